// What the queue makes of an answer or a name, and what a win's place is said to be.
import { describe, expect, test } from 'vitest';
import { placeOf } from '../../src/play/wins/places.ts';
import { applyReply } from '../../src/sync/apply-reply.ts';
import { rename, takesName } from '../../src/sync/naming.ts';

const ANN = { name: 'Ann', country: 'TH' };
const BO = { name: 'Bo', country: 'SE' };
const WIN = { seed: 'a', player: ANN, naming: 0, state: 'waiting', problem: null, tries: 0 };
const DISPUTED = { ...WIN, state: 'refused', problem: 'illegal-move' };

const ok = (body) => ({ kind: 'ok', body: { seed: 'a', player: ANN, ...body } });
const error = (code, subject) => ({ kind: 'error', code, subject, retryAfterMs: 0 });

describe('an answer', () => {
  test.each([
    ['an echo', WIN, ok(), 'ranked', null],
    ['an echo of no name', { ...WIN, player: null }, ok({ player: undefined }), 'needs-name', null],
    ['another seed', WIN, ok({ seed: 'b' }), 'waiting', null],
    ['another player', WIN, ok({ player: BO }), 'waiting', null],
    ['silence', WIN, { kind: 'silence' }, 'waiting', null],
    ['a 503', WIN, error('unavailable'), 'waiting', null],
    ['a 429', WIN, error('rate-limited'), 'waiting', null],
    ['an unknown ticket', WIN, error('bad-ticket'), 'waiting', 'bad-ticket'],
    ['a late clock-mismatch', WIN, error('clock-mismatch'), 'waiting', 'clock-mismatch'],
    ['an illegal move', WIN, error('illegal-move'), 'refused', 'illegal-move'],
    ['an echo, on a second try', DISPUTED, ok(), 'ranked', null],
    ['silence, on a second try', DISPUTED, { kind: 'silence' }, 'refused', 'illegal-move'],
    ['an unknown ticket, on a second try', DISPUTED, error('bad-ticket'), 'waiting', 'bad-ticket'],
  ])('%s', (_, sent, answer, state, problem) => {
    expect(applyReply(sent, sent, answer, false)).toMatchObject({ state, problem, tries: 1 });
  });

  test('a prompt clock-mismatch refuses', () => {
    expect(applyReply(WIN, WIN, error('clock-mismatch'), true).state).toBe('refused');
  });

  test('a bad name is taken off, and the win goes again', () => {
    expect(applyReply(WIN, WIN, error('bad-name'), false)).toMatchObject({
      state: 'waiting',
      player: null,
    });
  });

  test('a banned new name gives way to the old one, but a removed win keeps its new name', () => {
    const renamed = { ...WIN, player: BO, reply: ok().body };
    const back = applyReply(renamed, renamed, error('removed', 'name'), false);
    expect(back).toMatchObject({ state: 'waiting', player: ANN });
    expect(applyReply(back, back, error('removed', 'name'), false).state).toBe('refused');
    const removed = applyReply(renamed, renamed, error('removed', 'win'), false);
    expect(removed).toMatchObject({ state: 'refused', player: BO });
  });

  test.each([
    ['a rename goes again after it', { naming: 2 }, { state: 'waiting', player: ANN, naming: 91 }],
    ['a win that was never renamed follows it', {}, { state: 'ranked', player: BO, naming: 90 }],
    ['a win that was only asked about follows it', { naming: 2, state: 'ranked' }, { player: BO }],
  ])('with a later naming: %s', (_, change, expected) => {
    const sent = { ...WIN, ...change };
    expect(applyReply(sent, sent, ok({ player: BO, naming: 90 }), false)).toMatchObject(expected);
  });

  test.each([
    ['another name', { ...BO, id: 'k' }, 'ranked'],
    ['the name without its id', ANN, 'waiting'],
    ['no player', undefined, 'needs-name'],
  ])("to an owner's win, with %s", (_, player, state) => {
    const owned = { ...WIN, player: { ...ANN, id: 'k' } };
    expect(applyReply(owned, owned, ok({ player }), false).state).toBe(state);
  });

  test('about an earlier name changes nothing', () => {
    const renamed = rename(WIN, BO);
    expect(applyReply(renamed, WIN, ok(), false)).toBe(renamed);
  });
});

describe('a name', () => {
  test.each([
    ['an unnamed win', null, {}, true],
    ['a win under the former name', { name: 'ANN', country: 'JP' }, { former: ANN }, true],
    ['a win under a third name', { name: 'Cy', country: 'TH' }, { former: ANN }, false],
    ["the last player's win, when someone else is playing", ANN, {}, false],
    ['the win on the result card', ANN, { winId: 'a' }, true],
    ['a win that has it already', BO, { former: BO, winId: 'a' }, false],
    ["a namesake's owned win", { ...ANN, id: 'b' }, { former: ANN }, false],
  ])('and %s', (_, player, change, expected) => {
    expect(takesName({ ...WIN, player }, { player: BO, ...change })).toBe(expected);
  });

  test.each([
    ['ranked', null, 'waiting'],
    ['refused', 'removed', 'waiting'],
    ['refused', 'too-fast', 'refused'],
  ])('makes a win that was %s (%s) %s', (state, problem, expected) => {
    expect(rename({ ...WIN, state, problem }, BO)).toMatchObject({ player: BO, state: expected });
  });
});

describe('a place', () => {
  const best = { ...WIN, times: [60_000], reply: { rank: { world: 9, country: 4 } } };
  const slower = { ...best, seed: 'b', times: [72_000] };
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
