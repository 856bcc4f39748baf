import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { GAME_IDS } from '../../src/engine/games.ts';
import { MOST_ENTRIES } from '../../src/protocol/challenges.ts';
import { PROGRESS_STEPS } from '../../src/protocol/leaders.ts';
import { firstWin } from '../honest-wins.ts';
import { ann, bo, cy, make, open, partOf, playerOf, SEEDS, wait, winOf } from './challenging.ts';
import {
  bill,
  interceptWrites,
  keyOf,
  markBanned,
  outcome,
  seedOf,
  spreadTimes,
} from './fixtures.ts';

const many = (length, ask) => Promise.all(Array.from({ length }, (_, nth) => ask(nth)));
const countOf = (table) => env.DB.prepare(`SELECT count(*) AS n FROM ${table}`).first('n');
const tally = (replies, expected) => replies.filter((reply) => outcome(reply) === expected).length;
const differentBodies = (replies) => new Set(replies.map(({ body }) => JSON.stringify(body))).size;

describe('many requests at once', () => {
  test('make one challenge, one player and one entry', async () => {
    const made = await many(12, () => make());
    const { start } = await open();
    const started = await many(12, () => start(bo));
    for (const replies of [made, started]) {
      expect([tally(replies, '200 ok'), differentBodies(replies)]).toEqual([12, 1]);
    }
    const counts = await Promise.all(['challenges', 'players', 'challenge_entries'].map(countOf));
    expect(counts).toEqual([1, 2, 1]);
  });

  test('store one run', async () => {
    const { start, finish, watch } = await open();
    await start(bo);
    wait(90_000);
    const replies = await many(12, (nth) => finish(bo, winOf(0, 90_000 - (nth % 4))));
    expect([tally(replies, '200 ok'), tally(replies, '409 already-played')]).toEqual([3, 9]);
    const { timeMs } = replies.find(({ status }) => status === 200).body;
    expect((await watch(bo, bo)).body).toMatchObject(winOf(0, timeMs));
  });

  test('lose neither a late finish nor the next start', async () => {
    const { start, finish, read } = await open({ seeds: SEEDS });
    await start(bo);
    wait(3_600_000);
    await Promise.all([finish(bo, winOf()), start(bo, 1)]);
    expect((await read()).entries[0].runs).toMatchObject([{ state: 'won' }, { state: 'playing' }]);
  });

  test('make one rematch', async () => {
    const { id: after, start, read } = await open();
    await many(8, (nth) => start(playerOf(nth)));
    const replies = await many(8, (nth) =>
      make({ after, player: playerOf(nth), seeds: [seedOf(nth)] }),
    );
    const { next } = await read();
    expect(replies.map(({ body }) => body)).toEqual(Array(8).fill({ id: next }));
    expect(await countOf('challenges')).toBe(2);
  });

  test('let in 50 players, who can then go on', async () => {
    const { start, finish, read } = await open({ seeds: SEEDS });
    await start(ann);
    const replies = await many(MOST_ENTRIES + 5, (nth) => start(playerOf(10 + nth)));
    expect([tally(replies, '200 ok'), tally(replies, '409 challenge-full')]).toEqual([49, 6]);
    expect((await read()).entries).toHaveLength(MOST_ENTRIES);
    expect(await countOf('players')).toBe(MOST_ENTRIES);
    await finish(ann, partOf(0));
    expect(outcome(await start(ann, 1))).toBe('200 ok');
  });
});

test('a start that cannot be stored gives no seed', async () => {
  const { start } = await open();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const DB = interceptWrites(() => Promise.reject(new Error('D1 is overloaded')));
  expect(outcome(await start(bo, 0, { DB }))).toBe('503 unavailable');
});

describe('rows', () => {
  test('a start and a finish write at most 6, and the standings of 50 read at most 120', async () => {
    const { start, finish, read } = await open({ seeds: SEEDS }, { HOLD: 'on' });
    for (const name of ['Aa', 'Player 3x', 'Zz']) await markBanned(name);
    for (let nth = 0; nth < MOST_ENTRIES; nth++) {
      const started = await bill((DB) => start(playerOf(nth), 0, { DB }));
      wait(90_000);
      const finished = await bill((DB) => finish(playerOf(nth), winOf(), 0, { DB }));
      expect(finished.result.body.state).toBe('won');
      expect(Math.max(started.written, finished.written)).toBeLessThanOrEqual(6);
    }
    for (let nth = 10; nth < 15; nth++) await markBanned(`Player ${nth}`);
    const standings = await bill((DB) => read({ DB }));
    expect(standings.result.entries).toHaveLength(MOST_ENTRIES);
    expect(standings.read).toBeLessThanOrEqual(120);
  });

  test('the longest replay comes back whole, from at most 6 that an export can hold', async () => {
    const { start, finish, watch } = await open();
    await start(bo);
    let timeMs = 0;
    const gaps = crypto.getRandomValues(new Uint16Array(20_000));
    const times = Array.from(gaps, (gapMs) => (timeMs += 6 * gapMs + (gapMs % 5)));
    const log = { actions: 's u '.repeat(10_000).trim(), times };
    const { written } = await bill((DB) => finish(bo, log, 0, { DB }));
    expect(written).toBeLessThanOrEqual(6);
    expect(await countOf('challenge_replays')).toBeGreaterThan(1);
    expect(await countOf('challenge_replays WHERE length(bytes) > 40000')).toBe(0);
    expect((await watch(bo, bo)).body).toMatchObject(log);
  });
});

test.each(GAME_IDS)('a challenge of %s is played, traced and read back', async (game) => {
  const { seed, actions } = await firstWin(keyOf('a'), game);
  const log = { actions, times: spreadTimes(actions, 600_000) };
  const { play, start, watch } = await open({ game, seeds: [seed] });
  expect((await play(bo, log)).body).toMatchObject({ state: 'won', timing: 'server' });
  expect((await watch(bo, bo)).body).toEqual({ game, seed, ...log });
  const [{ progress }] = (await start(cy)).body.rivals;
  expect(progress).toHaveLength(PROGRESS_STEPS);
  expect(progress[0]).toBeLessThan(progress.at(-1));
});
