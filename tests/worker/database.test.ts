import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { nameKey } from '../../src/protocol/names.ts';
import { ADD_STEPS } from '../../worker/database/counts.ts';
import { parseCursor } from '../../worker/database/cursors.ts';
import { readPage, readRanks } from '../../worker/database/leaderboards.ts';
import { readPublicWin } from '../../worker/database/public-wins.ts';
import { packLog, unpackLog } from '../../worker/database/replays.ts';
import {
  ANN,
  BO,
  emptyDatabase,
  intercept,
  markBanned,
  markRemoved,
  seedOf,
  store,
} from './fixtures.ts';

describe('every table equals a recomputation from the wins', () => {
  const NAMES = ['Ann', 'ANN', 'Bo', 'Cy', 'Di'];
  const DEALS = 14;
  const TABLES = ['klondike', 'spider1'].flatMap((game) =>
    ['', 'TH', 'SE'].flatMap((region) =>
      [false, true].map((serverOnly) => ({ game, region, serverOnly })),
    ),
  );

  // Few values of everything, so that ties, repeats and the edges of spans are common.
  const deal = fc.record({
    game: fc.constantFrom('klondike', 'klondike', 'klondike', 'spider1'),
    timeMs: fc.constantFrom(0, 1_999, 2_000, 2_001, 60_000, 60_000, 3_600_000),
    wonAt: fc.constantFrom(1, 2),
    timing: fc.constantFrom('server', 'device'),
  });
  const player = fc.record({
    name: fc.constantFrom(...NAMES),
    country: fc.constantFrom('TH', 'SE'),
  });
  const step = fc.record({
    index: fc.nat(DEALS - 1),
    kind: fc.constantFrom('remove', 'remove', 'ban', 'other replay', ...Array(24).fill('send')),
    player: fc.option(player, { nil: undefined }),
    naming: fc.option(fc.nat(3), { nil: undefined, freq: 2 }),
  });
  const deals = fc.array(deal, { minLength: DEALS, maxLength: DEALS });
  const rounds = fc.array(fc.array(step, { minLength: 6 }), { minLength: 6, maxLength: 6 });

  function recompute(wins, { game, region, serverOnly }) {
    const sorted = wins
      .filter((win) => win.game === game && win.name && !win.removed)
      .filter((win) => !region || win.country === region)
      .filter((win) => !serverOnly || win.timing === 'server')
      .sort((a, b) => a.time_ms - b.time_ms || a.won_at - b.won_at || (a.seed < b.seed ? -1 : 1));
    return sorted
      .filter((win) => win === sorted.find((other) => nameKey(other.name) === nameKey(win.name)))
      .map(({ name, country, seed }, index) => ({ rank: index + 1, name, country, seed }));
  }

  /** Walks the table a row at a time, asking for each row's name on the way. */
  async function expectTable(table, expected) {
    let next = '';
    for (const entry of expected) {
      const after = parseCursor(next) ?? undefined;
      const page = await readPage(env.DB, {
        leaderboard: table,
        limit: 1,
        after,
        name: entry.name,
      });
      expect(page).toMatchObject({ entries: [entry], own: entry, total: expected.length });
      next = page.next;
    }
    if (expected.length > 0) expect(next).toBeNull();
    else
      expect(await readPage(env.DB, { leaderboard: table, limit: 1 })).toMatchObject({
        entries: [],
        total: 0,
      });
  }

  test('after rounds of simultaneous wins, renames, removals and bans', async () => {
    const property = fc.asyncProperty(deals, rounds, async (deals, rounds) => {
      await emptyDatabase();
      const take = ({ index, kind, ...request }) => {
        const seed = seedOf(index);
        if (kind === 'remove') return markRemoved(seed);
        if (kind === 'ban') return markBanned(NAMES[index % NAMES.length]);
        return store({ ...deals[index], ...request, seed, actions: kind === 'send' ? 'f' : 's' });
      };
      for (const round of rounds) await Promise.all(round.map(take));

      const wins = (await env.DB.prepare('SELECT * FROM wins').all()).results;
      for (const table of TABLES) await expectTable(table, recompute(wins, table));
    });
    await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
  });
});

describe('rows billed, with 5,000 names on each table', () => {
  const NAMES = 5_000;
  const table = { game: 'klondike', region: 'TH', serverOnly: true };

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
        seed: seedOf(skipped),
      };
      const page = await bill((db) => readPage(db, { leaderboard: table, limit: 50, after }));
      expect(page.result.entries[49]).toMatchObject({
        rank: skipped + 50,
        name: `p${skipped + 50}`,
      });
      expect(page.read).toBeLessThan(130);
    }

    const last = { name: `p${NAMES}`, country: 'TH' };
    const ranks = await bill((db) => readRanks(db, 'klondike', last));
    expect(ranks.result).toEqual({ world: NAMES, country: NAMES });
    expect(ranks.read).toBeLessThan(30);

    const replay = await bill((db) => readPublicWin(db, seedOf(NAMES)));
    expect(replay.result.win.rank).toBe(NAMES);
    expect(replay.read).toBeLessThan(30);
  });

  test('writing touches only what changes', async () => {
    const steps = [
      ['a first win', { seed: seedOf(9_001), timeMs: 65_000, player: ANN }, 20],
      ['its repeat', { seed: seedOf(9_001), timeMs: 65_000, player: ANN }, 0],
      ['a slower win', { seed: seedOf(9_002), timeMs: 67_000, player: ANN }, 4],
      ['a new best', { seed: seedOf(9_003), timeMs: 61_000, player: ANN }, 24],
      ['its rename', { seed: seedOf(9_003), timeMs: 61_000, player: BO }, 36],
    ];
    for (const [what, win, mostWritten] of steps) {
      const { read, written } = await bill((db) => store(win, db));
      expect.soft(written, what).toBeLessThanOrEqual(mostWritten);
      expect.soft(read, what).toBeLessThan(250);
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
