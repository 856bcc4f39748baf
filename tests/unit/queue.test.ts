// What an answer and the roster make of a win, and what its place is said to be.
import { describe, expect, test } from 'vitest';
import { placeOf } from '../../src/play/wins/places.ts';
import { describeWin } from '../../src/play/wins/win.ts';
import { UNSENT } from '../../src/storage/deal.ts';
import {
  EMPTY_ROSTER,
  newPlayer,
  withArrival,
  withErasure,
  withName,
  withPlayer,
} from '../../src/storage/roster.ts';
import { applyAnswer, assign, claimOf, followRoster } from '../../src/sync/delivery.ts';

const makePlayer = (key, name) => ({
  ...newPlayer(key, { name, country: 'TH' }),
  isWaiting: false,
});
const [ANN, BO, CY] = [makePlayer('a', 'Ann'), makePlayer('b', 'Bo'), makePlayer('c', 'Cy')];
const shown = ({ id, profile }) => ({ ...profile, id });

/** Ann is playing, in each but the last two. */
const ROSTER = { current: 'a', players: [ANN, BO] };
const BANNED = withPlayer(ROSTER, { ...ANN, problem: 'banned' });
const ERASED = withErasure(ROSTER, ANN);
const MERGED = withArrival(ROSTER, CY);

const of = (key) => ({ kind: 'player', key });
const waiting = (problem) => ({ kind: 'waiting', insists: false, ...(problem && { problem }) });
const refused = (problem) => ({ kind: 'refused', problem });
const ACCEPTED = { kind: 'accepted' };

const ok = (body) => ({ kind: 'ok', body: { seed: 's', player: shown(ANN), naming: 1, ...body } });
const error = (code, more) => ({ kind: 'error', code, retryAfterMs: 0, ...more });

const WIN = assign(UNSENT, 'a', false);
const RANKED = { ...WIN, status: ACCEPTED, reply: ok().body };
const UNNAMED = { ...RANKED, reply: ok({ player: undefined, naming: 0 }).body };
const DISPUTED = { ...WIN, status: refused('illegal-move') };

describe('an answer', () => {
  function apply(sent, answer, { now = sent, isPrompt = false, roster = ROSTER } = {}) {
    const exchange = { seed: 's', sent, claim: claimOf(sent, roster), answer, isPrompt };
    return applyAnswer(now, exchange, roster);
  }

  test.each([
    ['an echo', WIN, ok(), ACCEPTED],
    ['another seed', WIN, ok({ seed: 'other' }), waiting()],
    ['silence', WIN, { kind: 'silence' }, waiting()],
    ['a 503', WIN, error('unavailable'), waiting()],
    ['a 429', WIN, error('rate-limited'), waiting()],
    [
      'a 429 for the day',
      WIN,
      error('rate-limited', { retryAfterMs: 3_600_000 }),
      waiting('rate-limited'),
    ],
    ['an unknown ticket', WIN, error('bad-ticket'), waiting('bad-ticket')],
    ['a late clock-mismatch', WIN, error('clock-mismatch'), waiting('clock-mismatch')],
    ['an illegal move', WIN, error('illegal-move'), refused('illegal-move')],
    ['a bad name', WIN, error('bad-name'), waiting()],
    ['a banned name', WIN, error('removed', { subject: 'name' }), waiting()],
    ['a removal', RANKED, error('removed', { subject: 'win' }), refused('removed')],
    ['an echo, on a second try', DISPUTED, ok(), ACCEPTED],
    ['silence, on a second try', DISPUTED, { kind: 'silence' }, refused('illegal-move')],
    ['an unknown ticket, on a second try', DISPUTED, error('bad-ticket'), waiting('bad-ticket')],
  ])('%s', (_, sent, answer, status) => {
    const after = apply(sent, answer);
    expect([after.status, after.owner, after.tries]).toEqual([status, of('a'), 1]);
  });

  test('a prompt clock-mismatch refuses', () => {
    const { status } = apply(WIN, error('clock-mismatch'), { isPrompt: true });
    expect(status).toEqual(refused('clock-mismatch'));
  });

  test.each([
    [
      'a chosen win goes again',
      assign(WIN, 'a', true),
      BO,
      { owner: of('a'), naming: 91, status: { kind: 'waiting' } },
    ],
    ['any other follows it', WIN, BO, { owner: of('b'), naming: 90, status: ACCEPTED }],
    ['even to a stranger', RANKED, CY, { owner: { kind: 'stranger' }, naming: 90 }],
    ['or off the tables', RANKED, null, { owner: { kind: 'withdrawn' }, naming: 90 }],
  ])('with a later naming: %s', (_, sent, player, expected) => {
    const answer = ok({ player: player ? shown(player) : undefined, naming: 90 });
    expect(apply(sent, answer)).toMatchObject(expected);
  });

  test.each([
    ['a ranked win is taken off', RANKED, { kind: 'withdrawn' }],
    ['a new win is not', WIN, of('a')],
  ])('after an erasure elsewhere, %s', (_, sent, owner) => {
    expect(apply(sent, ok({ player: undefined })).owner).toEqual(owner);
  });

  test('about an earlier owner changes nothing', () => {
    const now = assign(WIN, 'b', true);
    expect(apply(WIN, ok(), { now })).toBe(now);
  });
});

describe('a win follows the roster', () => {
  const claim = ({ key, profile }, naming) => ({ player: { ...profile, key }, naming });
  const withdrawal = (naming) => ({ withdraw: true, naming });
  const underPlainName = { ...RANKED, reply: ok({ player: ANN.profile }).body };

  test.each([
    ['from nobody to whoever is playing', UNSENT, ROSTER, claim(ANN, 1)],
    ['from a plain name to its key', underPlainName, ROSTER, claim(ANN, 2)],
    ['into a merge', RANKED, MERGED, claim(CY, 2)],
    ['to a name that is no longer refused', UNNAMED, ROSTER, claim(ANN, 2)],
    ['once removed', { ...RANKED, status: refused('removed') }, MERGED, claim(CY, 2)],
    ['into an erasure, unsent', WIN, ERASED, withdrawal(1)],
    ['into an erasure, from a plain name', underPlainName, ERASED, withdrawal(2)],
    ['into an erasure, from a refused name', UNNAMED, ERASED, withdrawal(2)],
    ['into an erasure, after a merge', RANKED, withErasure(MERGED, CY), withdrawal(2)],
    ['to a refused name, with no claim', UNSENT, BANNED, {}],
  ])('%s', (_, delivery, roster, expected) => {
    const followed = followRoster(delivery, roster);
    expect([followed.status.kind, claimOf(followed, roster)]).toEqual(['waiting', expected]);
  });

  test.each([
    ['with nobody playing', UNSENT, EMPTY_ROSTER],
    ['to someone else', RANKED, { ...ROSTER, current: 'b' }],
    ['into an erasure that takes it off anyway', RANKED, ERASED],
    ['once taken off', { ...UNNAMED, owner: { kind: 'withdrawn' } }, ROSTER],
    ['from a stranger', { ...RANKED, owner: { kind: 'stranger' } }, MERGED],
    ['again to a refused name', UNNAMED, BANNED],
  ])('but not %s', (_, delivery, roster) => {
    expect(followRoster(delivery, roster)).toBe(delivery);
  });

  test('but stays refused, if it was for good', () => {
    expect(followRoster(DISPUTED, MERGED)).toMatchObject({
      owner: of('c'),
      status: DISPUTED.status,
    });
  });

  test('and is shown under its former player while the new name is refused', () => {
    const delivery = { ...RANKED, naming: 2, reply: ok({ player: shown(BO) }).body };
    expect(describeWin({ delivery }, BANNED)).toMatchObject({ state: 'ranked', owner: shown(BO) });
  });
});

describe('the roster', () => {
  /** Each player as `key:name`, with `*` for whoever is playing and `>key` for a merge. */
  const spell = ({ current, players }) =>
    players
      .map(({ key, profile, mergedInto }) => {
        const marks = `${key === current ? '*' : ''}${mergedInto ? `>${mergedInto}` : ''}`;
        return `${key}:${profile?.name ?? '-'}${marks}`;
      })
      .join(' ');
  const name = (roster, typed, isSomeoneElse) =>
    withName(roster, { name: typed, country: 'TH' }, { isSomeoneElse, spareKey: 'n' });

  test.each([
    ['a first name', name(EMPTY_ROSTER, 'Di'), 'n:Di*'],
    ['a rename', name(ROSTER, 'Di'), 'a:Di* b:Bo'],
    ['someone else', name(ROSTER, 'Di', true), 'a:Ann b:Bo n:Di*'],
    ['a kept name, in any spelling', name(ROSTER, 'BO'), 'a:Ann b:BO*'],
    ['an erased name', name(ERASED, 'Ann'), 'a:- b:Bo n:Ann*'],
    ['a code', MERGED, 'a:Ann>c b:Bo c:Cy*'],
    ['the code of someone else', withArrival(ROSTER, CY, true), 'a:Ann b:Bo c:Cy*'],
    ['the code of a namesake', withArrival(ROSTER, makePlayer('c', 'bo')), 'a:Ann>c b:Bo>c c:bo*'],
    ['a second merge', withArrival(MERGED, makePlayer('d', 'Di')), 'a:Ann>d b:Bo c:Cy>d d:Di*'],
    ['an erasure after a merge', withErasure(MERGED, CY), 'a:->c b:Bo c:-*'],
  ])('after %s', (_, roster, expected) => {
    expect(spell(roster)).toBe(expected);
  });

  test.each([
    ['is not sent again', ROSTER, false],
    ['is sent again if it was refused', BANNED, true],
  ])('saving the same name: it %s', (_, roster, isWaiting) => {
    expect(name(roster, 'Ann').players[0]).toMatchObject({ isWaiting, problem: null });
  });
});

describe('a place', () => {
  const makeWin = (seed, timeMs) => ({
    ...{ id: seed, seed, origin: { kind: 'new' }, outcome: { timeMs } },
    delivery: { reply: { rank: { world: 9, country: 4 } } },
  });
  const [best, slower] = [makeWin('a', 60_000), makeWin('b', 72_000)];
  const row = (seed, rank, timeMs = 60_000) => ({ seed, rank, timeMs });
  const own = { world: row('a', 7), country: row('a', 2) };

  test.each([
    ['of the best win', best, own, { kind: 'placed', world: 7, country: 2 }],
    ['as last seen', best, { ...own, seenAt: 5 }, { kind: 'placed', world: 7, seenAt: 5 }],
    ['of a slower win', slower, own, { kind: 'off-best', byMs: 12_000 }],
    [
      'of a slower win, once the best',
      slower,
      { world: row('b', 9), seenAt: 5 },
      { kind: 'off-best' },
    ],
    ['in its country alone', slower, { ...own, country: row('b', 1) }, { world: null, country: 1 }],
    ['behind a namesake', best, { world: row('z', 1, 50_000) }, { kind: 'outrun', byMs: 10_000 }],
    ['of a win taken off', best, { world: null, country: null }, { kind: 'taken-off' }],
    ['never looked up', best, null, { kind: 'when-sent', world: 9, country: 4 }],
    ['looked up before the win', best, { world: null, seenAt: 5 }, { kind: 'when-sent' }],
    ['being looked up', best, undefined, { kind: 'unknown' }],
  ])('%s', (_, win, rows, expected) => {
    expect(placeOf(win, best, rows)).toMatchObject(expected);
  });
});

test('a win that cannot move to a refused name shows the latest name of the player who has it', () => {
  const renamed = { ...BO, profile: { name: 'Bodil', country: 'SE' } };
  const delivery = { ...RANKED, reply: ok({ player: shown(BO) }).body };
  expect(describeWin({ delivery }, withPlayer(BANNED, renamed)).owner).toEqual(shown(renamed));
});
