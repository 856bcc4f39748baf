import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { playerIdOf } from '../../src/protocol/players.ts';
import { readPage } from '../../worker/database/leaderboard-pages.ts';
import { ALL_TIME } from '../../worker/database/leaderboards.ts';
import { REBUILD_GAME } from '../../worker/database/operator/check.ts';
import { packLog, unpackLog } from '../../worker/database/packing.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { erasePlayer, renamePlayer } from '../../worker/database/players.ts';
import { readPublicWin } from '../../worker/database/public-wins.ts';
import { readRanks } from '../../worker/database/ranks.ts';
import { parseReplay } from '../../worker/database/replays.ts';
import { ANN, BO, bill, keyOf, NOW, scrutinyOf, seedOf, store } from './fixtures.ts';

describe('rows billed, with 5,000 names on each table', () => {
  const NAMES = 5_000;
  const table = { game: 'klondike', period: ALL_TIME, region: 'TH', serverOnly: true };

  /** Adds wins with the seeds from `first` on. The rest are SQL, in which `n` counts them. */
  function addWins({ first, timeMs, owner, name, country }) {
    const insert = `
      WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ${NAMES})
      INSERT INTO wins
        (seed, game, time_ms, won_at, arrived_at, timing, moves, undos, owner, name, country, replay)
      SELECT printf('%032x', n + ${first - 1}), 'klondike', ${timeMs}, n, n, 'server', 1, 0,
        ${owner}, ${name}, ${country}, CAST('1' AS BLOB)
      FROM numbers`;
    return env.DB.batch(prepareAll(env.DB, [insert, ...REBUILD_GAME], { game: 'klondike' }));
  }

  const plain = { owner: `'p' || n`, name: `'p' || n`, country: `'TH'` };
  beforeEach(() => addWins({ first: 1, timeMs: '60000 + n / 4 * 7', ...plain }));

  test('reading costs the same at either end', async () => {
    for (const skipped of [0, NAMES - 50]) {
      const after = {
        timeMs: 60_000 + Math.floor(skipped / 4) * 7,
        wonAt: skipped,
        winId: seedOf(skipped),
      };
      const page = await bill((db) => readPage(db, { leaderboard: table, limit: 50, after }));
      expect(page.result.entries[49]).toMatchObject({
        rank: skipped + 50,
        name: `p${skipped + 50}`,
      });
      expect(page.read).toBeLessThan(120);
    }

    const last = { name: `p${NAMES}`, country: 'TH' };
    const ranks = await bill((db) => readRanks(db, table, last));
    expect(ranks.result).toEqual({ world: NAMES, country: NAMES });
    expect(ranks.read).toBeLessThan(30);

    const replay = await bill((db) => readPublicWin(db, seedOf(NAMES), { now: NOW }));
    expect(replay.result.win.rank).toBe(NAMES);
    expect(replay.read).toBeLessThan(40);
  });

  test('fifty friends cost a few rows each', async () => {
    const keys = Array.from({ length: 50 }, (_, number) => keyOf(number));
    for (const [number, key] of keys.entries()) {
      await store({ seed: seedOf(9_000 + number), timeMs: 90_000, player: { ...ANN, key } });
    }
    const friends = await Promise.all(keys.map(playerIdOf));
    const page = await bill((db) => readPage(db, { leaderboard: table, limit: 50, friends }));
    expect(page.result.total).toBe(50);
    expect(page.read).toBeLessThanOrEqual(300);
  });

  test('a player’s rename, change of country and erasure do not grow with their wins', async () => {
    const key = keyOf(1);
    await store({ seed: seedOf(9_001), timeMs: 65_000, player: { ...ANN, key } });
    const owner = '(SELECT owner FROM players)';
    await addWins({ first: 10_000, timeMs: '70000 + n', owner, name: 'NULL', country: 'NULL' });
    const steps = [
      ['a new name', (db) => renamePlayer(db, { ...ANN, name: 'Bo', key }, scrutinyOf()), 5],
      ['a new country', (db) => renamePlayer(db, { ...BO, key }, scrutinyOf()), 26],
      ['an erasure', (db) => erasePlayer(db, { key }, scrutinyOf()), 20],
    ];
    for (const [what, use, mostWritten] of steps) {
      const { result, read, written } = await bill(use);
      expect.soft(result.ok, what).toBe(true);
      expect.soft(written, what).toBeLessThanOrEqual(mostWritten);
      expect.soft(read, what).toBeLessThan(600);
    }
  });

  test('writing touches only what changes', async () => {
    const steps = [
      ['a first win', { seed: seedOf(9_001), timeMs: 65_000, player: ANN }, 19],
      ['its repeat', { seed: seedOf(9_001), timeMs: 65_000, player: ANN }, 0],
      ['a slower win', { seed: seedOf(9_002), timeMs: 67_000, player: ANN }, 3],
      ['a new best', { seed: seedOf(9_003), timeMs: 61_000, player: ANN }, 25],
      ['its rename', { seed: seedOf(9_003), timeMs: 61_000, player: BO }, 40],
    ];
    for (const [what, win, mostWritten] of steps) {
      const { read, written } = await bill((db) => store(win, db));
      expect.soft(written, what).toBeLessThanOrEqual(mostWritten);
      expect.soft(read, what).toBeLessThan(600);
    }
  });
});

describe('a packed replay', () => {
  const hexOf = (text) => [...text].map((each) => each.charCodeAt(0).toString(16)).join('');

  test.each([
    [hexOf('1AABfCgBwIA6oEggBqLhy6tD'), 's u f w3 25x13 SH', [0, 31, 63, 63, 1_087, 3_600_000]],
    [hexOf('2s -7C AABfAgB'), 's -7C s', [0, 31, 63]],
    [
      '0300132b56285548532837563032ad30345608f6000000086390576060700400000b636060606079c500026600',
      's u f w3 25x13 SH',
      [0, 31, 63, 63, 1_087, 3_600_000],
    ],
  ])('is read from the form that databases hold: %s', async (hex, actions, times) => {
    expect(await parseReplay(hex)).toEqual({ actions, times });
  });

  test('of a later form is not misread', async () => {
    await expect(parseReplay('0400')).rejects.toThrow('unknown form');
  });

  test('of the most actions, each unlike the others, is stored in rows that an export can hold', async () => {
    const words = fc.sample(fc.stringMatching(/^[0-9a-z]{4}$/), { seed: 1, numRuns: 20_000 });
    let timeMs = 0;
    const gaps = fc.sample(fc.noBias(fc.nat(300)), { seed: 1, numRuns: 20_000 });
    const log = { actions: words.join(' '), times: gaps.map((gapMs) => (timeMs += gapMs)) };
    await store({ seed: seedOf(1), timeMs, player: ANN, ...log });
    expect((await readPublicWin(env.DB, seedOf(1), { now: NOW })).win).toMatchObject(log);
    const lengths =
      'SELECT length(replay) AS n FROM wins UNION ALL SELECT length(bytes) FROM replay_parts';
    const { results } = await env.DB.prepare(lengths).all();
    expect(results.length).toBeGreaterThan(1);
    expect(Math.max(...results.map(({ n }) => n))).toBe(40_000);
  });

  test('unpacks to what was packed', async () => {
    const pile = fc.constantFrom(...'0123456789abcdwCDHS');
    const move = fc
      .tuple(pile, pile, fc.integer({ min: 1, max: 13 }))
      .map(([from, to, count]) => from + to + (count > 1 ? `x${count}` : ''));
    const action = fc.tuple(fc.oneof(move, fc.constantFrom(...'suf')), fc.nat(3_600_000));
    const property = fc.asyncProperty(fc.array(action, { minLength: 1 }), async (list) => {
      const times = list.map(([, time]) => time).sort((a, b) => a - b);
      const log = { actions: list.map(([word]) => word).join(' '), times };
      expect(await unpackLog(await packLog(log))).toEqual(log);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
