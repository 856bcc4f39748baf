import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { weekAround } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { catchUpWeek } from '../../worker/database/catch-up.ts';
import { ADD_STEPS } from '../../worker/database/counts.ts';
import { readPage } from '../../worker/database/leaderboard-pages.ts';
import { ALL_TIME } from '../../worker/database/leaderboards.ts';
import { erasePlayer, renamePlayer } from '../../worker/database/players.ts';
import { readPublicWin } from '../../worker/database/public-wins.ts';
import { readRanks } from '../../worker/database/ranks.ts';
import { packLog, unpackLog } from '../../worker/database/replays.ts';
import { firstRelease } from './first-release.ts';
import { ANN, BO, intercept, keyOf, NOW, seedOf, store, UNDOUBTED } from './fixtures.ts';

describe('rows billed, with 5,000 names on each table', () => {
  const NAMES = 5_000;
  const table = { game: 'klondike', period: ALL_TIME, region: 'TH', serverOnly: true };

  beforeEach(() =>
    env.DB.batch(
      [
        `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ${NAMES})
         INSERT INTO wins (seed, game, time_ms, won_at, timing, moves, undos, name, name_key, country, replay)
         SELECT printf('%032x', n), 'klondike', 60000 + n / 4 * 7, 1, 'server', 1, 0,
           'p' || n, 'p' || n, 'TH', '1'
         FROM numbers`,
        `INSERT INTO entries SELECT name_key, game, column1, column2, time_ms, won_at, seed
         FROM wins, (VALUES ('', 0), ('', 1), ('TH', 0), ('TH', 1))`,
        `WITH steps AS (SELECT *, 1 AS step FROM entries) ${ADD_STEPS}`,
      ].map((sql) => env.DB.prepare(sql)),
    ),
  );

  async function bill(use) {
    const rows = { read: 0, written: 0 };
    const db = intercept(async (run) => {
      const results = await run();
      for (const { meta } of results) {
        rows.read += meta.rows_read;
        rows.written += meta.rows_written;
      }
      return results;
    });
    const result = await use(db);
    return { result, ...rows };
  }

  test('reading costs the same at either end', async () => {
    for (const skipped of [0, NAMES - 50]) {
      const after = {
        timeMs: 60_000 + Math.floor(skipped / 4) * 7,
        wonAt: 1,
        winId: seedOf(skipped),
      };
      const page = await bill((db) => readPage(db, { leaderboard: table, limit: 50, after }));
      expect(page.result.entries[49]).toMatchObject({
        rank: skipped + 50,
        name: `p${skipped + 50}`,
      });
      expect(page.read).toBeLessThan(130);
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

  test('a player’s rename and erasure read only that player’s rows', async () => {
    const key = keyOf(1);
    await store({ seed: seedOf(9_001), timeMs: 65_000, player: { ...ANN, key } });
    expect((await bill((db) => renamePlayer(db, { ...BO, key }, UNDOUBTED))).read).toBeLessThan(
      400,
    );
    expect((await bill((db) => erasePlayer(db, { key }))).read).toBeLessThan(400);
  });

  test('a week that is far behind catches up a thousand wins at a time', async () => {
    const period = { kind: 'week', ...weekAround(1) };
    for (const total of [1_000, 2_000]) {
      const { read } = await bill((db) => catchUpWeek(db, 'klondike', period));
      const page = await readPage(env.DB, { leaderboard: { ...table, period }, limit: 1 });
      expect(page.total).toBe(total);
      expect(read).toBeLessThan(500 * 1_000);
    }
  });

  test('catching up with one win reads no other’s rows', async () => {
    const win = { seed: seedOf(9_001), game: 'klondike', timeMs: 1, timing: 'server', wonAt: NOW };
    await firstRelease.store({ ...win, player: ANN });
    const { read, written } = await bill((db) => catchUpWeek(db, 'klondike', weekAround(NOW)));
    expect(written).toBeGreaterThan(0);
    expect(read).toBeLessThan(500);
  });

  test('writing touches only what changes', async () => {
    const steps = [
      ['a first win', { seed: seedOf(9_001), timeMs: 65_000, player: ANN }, 48],
      ['its repeat', { seed: seedOf(9_001), timeMs: 65_000, player: ANN }, 0],
      ['a slower win', { seed: seedOf(9_002), timeMs: 67_000, player: ANN }, 8],
      ['a new best', { seed: seedOf(9_003), timeMs: 61_000, player: ANN }, 50],
      ['its rename', { seed: seedOf(9_003), timeMs: 61_000, player: BO }, 74],
    ];
    for (const [what, win, mostWritten] of steps) {
      const { read, written } = await bill((db) => store(win, db));
      expect.soft(written, what).toBeLessThanOrEqual(mostWritten);
      expect.soft(read, what).toBeLessThan(600);
    }
  });
});

describe('a packed replay', () => {
  test('keeps the form that is already in databases', () => {
    const log = { actions: 's u f w3 25x13 SH', times: [0, 31, 63, 63, 1_087, 3_600_000] };
    expect(packLog(log)).toMatchInlineSnapshot(`"1AABfCgBwIA6oEggBqLhy6tD"`);
  });

  test('unpacks to what was packed', () => {
    const pile = fc.constantFrom(...'0123456789abcdwCDHS');
    const move = fc
      .tuple(pile, pile, fc.integer({ min: 1, max: 13 }))
      .map(([from, to, count]) => from + to + (count > 1 ? `x${count}` : ''));
    const action = fc.tuple(fc.oneof(move, fc.constantFrom(...'suf')), fc.nat(3_600_000));
    const property = fc.property(fc.array(action, { minLength: 1 }), (list) => {
      const times = list.map(([, time]) => time).sort((a, b) => a - b);
      const log = { actions: list.map(([word]) => word).join(' '), times };
      expect(unpackLog(packLog(log))).toEqual(log);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
