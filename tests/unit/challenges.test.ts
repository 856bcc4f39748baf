// Whose turn it is in a challenge, and what becomes of a run that is sent or carried in a file.
import { describe, expect, test } from 'vitest';
import { standingIn } from '../../src/play/challenges/standing.ts';
import { isUnsentRun, summarise } from '../../src/storage/deal.ts';
import { flatten } from '../../src/storage/file/flatten.ts';
import { unflatten } from '../../src/storage/file/unflatten.ts';
import { EMPTY_ROSTER, newPlayer, withArrival } from '../../src/storage/roster.ts';
import { sendRun } from '../../src/sync/runs.ts';
import { makeDevice } from './device.ts';

const DAY = 86_400_000;
const ID = 'c'.repeat(24);
const [ANN, BO] = ['a', 'b'].map((digit) =>
  newPlayer(digit.repeat(32), { name: digit.repeat(3), country: 'TH' }),
);
const ROSTER = { current: ANN.key, players: [ANN] };

const WON = { kind: 'won', timeMs: 9_000, wonAt: 1, day: 0, moves: 1 };
const GIVEN_UP = { kind: 'left', ranOut: false };
const RAN_OUT = { kind: 'left', ranOut: true };

const runOf = (deal, outcome, more) => ({
  ...{ id: `${ID}-${deal + 1}`, game: 'golf', seed: `${deal}`.repeat(32), dealtAt: Date.now() },
  origin: { kind: 'challenge', challenge: ID, deal, deals: 3, key: ANN.key, beganElsewhere: false },
  ...{ mode: { kind: 'challenge' }, help: null, isBegun: true, delivery: null, ticket: null },
  ...{ words: ['s'], times: [9_000], outcome, ...more },
});

function challengeWith(states, closesInMs = DAY) {
  const entries = states ? [{ id: ANN.id, runs: states.map((state) => ({ state })) }] : [];
  return { id: ID, deals: 3, closesAt: Date.now() + closesInMs, entries };
}

describe('the player’s turn', () => {
  test.each([
    ['a newcomer', null, [], DAY, 0],
    ['a newcomer who is late', null, [], -DAY, null],
    ['an entrant, a day after it closed', ['won'], [], -DAY, 1],
    ['an entrant, eight days after', ['won'], [], -8 * DAY, null],
    ['a run on another device', ['lost', 'playing'], [], DAY, 1],
    ['a win that the server has yet to see', ['playing'], [runOf(0, WON)], DAY, 1],
    ['a run out of time', ['playing'], [runOf(0, RAN_OUT)], DAY, 1],
    ['all played', ['won', 'lost', 'won'], [], DAY, null],
  ])('%s', (_, states, runs, closesInMs, turn) => {
    const standing = standingIn(challengeWith(states, closesInMs), ROSTER, runs.map(summarise));
    expect(standing.turn).toBe(turn);
  });

  test('a recovery code gives no second try', () => {
    const merged = withArrival(ROSTER, BO);
    expect(standingIn(challengeWith(['won']), merged, [])).toMatchObject({
      entrant: { key: ANN.key },
      turn: 1,
    });
  });
});

describe('a run that is sent', () => {
  const error = (code) => ({ kind: 'error', code });

  test.each([
    ['an answer', { kind: 'ok', body: { state: 'won' } }, 0, 'taken'],
    ['silence', { kind: 'silence' }, 30, undefined],
    ['a 429', error('rate-limited'), 30, undefined],
    ['a server that was restored', error('not-found'), 13, undefined],
    ['a challenge that was pruned', error('not-found'), 15, 'not-found'],
    ['a clock that ran fast', error('clock-mismatch'), 0, undefined],
    ['another device’s run', error('already-played'), 0, 'already-played'],
  ])('after %s', async (_, answer, daysOld, verdict) => {
    const { deals } = makeDevice().openTab();
    const run = runOf(0, WON, { dealtAt: Date.now() - daysOld * DAY });
    await deals.save(run);
    await sendRun({ deals, api: { request: async () => answer } }, run.id);
    expect((await deals.find(run.id)).verdict).toBe(verdict);
  });
});

test('a file keeps which runs wait to be sent', () => {
  const deals = [
    runOf(0, WON, { verdict: 'taken' }),
    runOf(1, WON),
    runOf(2, GIVEN_UP),
    runOf(3, RAN_OUT),
  ];
  const empty = { roster: EMPTY_ROSTER, friends: [], challenges: [], deals: [] };
  const carried = unflatten(flatten({ ...empty, roster: ROSTER, deals }), empty).deals;
  expect(carried).toEqual(deals);
  expect(carried.map(isUnsentRun)).toEqual([false, true, true, false]);
});
