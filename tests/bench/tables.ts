// npm run bench:tables [-- SIZE…]: the rows that D1 bills as the tables grow. See docs/scale.md.
import assert from 'node:assert/strict';
import { buildTargets } from '../../scripts/targets.js';
import { COUNTRIES } from '../../src/protocol/countries.ts';
import { weekAround } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { catchUpWeek } from '../../worker/database/catch-up.ts';
import { ADD_STEPS } from '../../worker/database/counts.ts';
import { readPage } from '../../worker/database/leaderboard-pages.ts';
import { ALL_TIME, makeContest, WORLD } from '../../worker/database/leaderboards.ts';
import { makeBatch } from '../../worker/database/operator/changes.ts';
import { BAN, REMOVE } from '../../worker/database/operator/removals.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { erasePlayer, renamePlayer } from '../../worker/database/players.ts';
import { readPublicWin } from '../../worker/database/public-wins.ts';
import { readRanks } from '../../worker/database/ranks.ts';
import { packLog } from '../../worker/database/replays.ts';
import { storeWin } from '../../worker/database/wins.ts';
import { bestsOf, inTableOrder } from './brute-force.ts';
import { withEmptyDatabase } from './empty-database.ts';
import { drawName, drawWin, random, randomHex, YEAR } from './population.ts';
import { timed, wholeGame } from './whole-games.ts';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1e4, 1e5, 1e6];
const BUDGETS = {
  pageRows: 200,
  rankRows: 1_000,
  friendsRows: 300,
  winRowsWritten: 60,
  slowerWinRowsWritten: 8,
};
const GAME = 'klondike';
const PAGE = 50;
const RANDOM_PLACES = 8;
const WINS_PER_INSERT = 10_000;
/** The share of names that have a second win, often for another country or with another timing. */
const SECOND_WINS = 0.1;
const STORAGE_SAMPLE = 10_000;
const FRIENDS = 50;
const CONTEST = { game: GAME, period: ALL_TIME };
/** The one week whose tables are filled. It has a fifty-second of the wins. */
const WEEK = { kind: 'week', ...weekAround(YEAR.startsAt + YEAR.ms / 2) };
const WEEKLY = makeContest({ game: GAME, period: WEEK });
const TABLES = [ALL_TIME, WEEK].flatMap((period) =>
  [WORLD, COUNTRIES[0], COUNTRIES[1], COUNTRIES[200]].flatMap((region) =>
    [false, true].map((serverOnly) => ({ game: GAME, period, region, serverOnly })),
  ),
);

const INSERT_WINS = `
  INSERT INTO wins
    (seed, name, name_key, country, time_ms, won_at, timing, game, moves, undos, replay, entered_as)
  SELECT value ->> 'seed', value ->> 'name', value ->> 'name', value ->> 'country',
    value ->> 'timeMs', value ->> 'wonAt', value ->> 'timing', '${GAME}', 1, 0, ?2,
    (value ->> 'country') || (value ->> 'name')
  FROM json_each(?1)`;

const ENTER_WINS = `
  INSERT INTO entries
  SELECT name_key, ?2, iif(column1, country, ''), column2, time_ms, won_at, seed
  FROM wins CROSS JOIN (VALUES (0, 0), (0, 1), (1, 0), (1, 1))
  WHERE wins.rowid > (SELECT max(rowid) FROM wins) - ?1 AND (NOT column2 OR timing = 'server')
    AND won_at >= ?3 AND won_at < ?4
  ON CONFLICT DO UPDATE SET time_ms = excluded.time_ms, won_at = excluded.won_at, seed = excluded.seed
  WHERE (excluded.time_ms, excluded.won_at, excluded.seed) < (time_ms, won_at, seed)`;

const COUNT_ENTRIES = `
  WITH steps AS (
    SELECT game, region, server_only, time_ms, count(*) AS step FROM entries
    WHERE game IN ('${GAME}', '${WEEKLY}') AND region = ?1 GROUP BY game, server_only, time_ms
  ) ${ADD_STEPS}`;

/** Every named win that is not removed: what the brute force counts from. */
let wins = [];
let names = 0;

/** In bulk, since a million batches of the Worker's would take hours. Gives the database's size. */
async function insert(db, newWins, replay) {
  for (let start = 0; start < newWins.length; start += WINS_PER_INSERT) {
    const some = newWins.slice(start, start + WINS_PER_INSERT);
    await db.batch([
      db.prepare(INSERT_WINS).bind(JSON.stringify(some), replay),
      db.prepare(ENTER_WINS).bind(some.length, GAME, 0, Number.MAX_SAFE_INTEGER),
      db.prepare(ENTER_WINS).bind(some.length, WEEKLY, WEEK.startsAt, WEEK.endsAt),
    ]);
  }
  await db.prepare('DELETE FROM counts').all();
  const count = db.prepare(COUNT_ENTRIES);
  const results = await db.batch([WORLD, ...COUNTRIES].map((region) => count.bind(region)));
  wins = wins.concat(newWins);
  return results.at(-1).meta.size_after;
}

/** In order of both name and time, so that SQLite fills its indexes without jumping about. */
function drawWins(count) {
  const newNames = Array.from({ length: count }, () => drawName(names++)).sort();
  const firsts = newNames.map(() => drawWin()).sort(inTableOrder);
  firsts.forEach((win, index) => {
    win.name = newNames[index];
  });
  const seconds = firsts.filter(() => random() < SECOND_WINS).map(({ name }) => drawWin(name));
  return firsts.concat(seconds);
}

/** Runs the Worker's own code, and adds up what D1 says that it cost. */
async function bill(db, use) {
  const rows = { read: 0, written: 0 };
  const result = await use({
    prepare: (sql) => db.prepare(sql),
    async batch(statements) {
      const results = await db.batch(statements);
      for (const { meta } of results) {
        rows.read += meta.rows_read;
        rows.written += meta.rows_written;
      }
      return results;
    },
  });
  return { result, ...rows };
}

const UNDOUBTED = { holds: 1, playDoubts: 0, nameDoubts: 0, network: 0 };

/** As the app does: the win goes at once, and again with its player. */
async function send(db, win, log, contest = CONTEST) {
  const clock = { ok: true, timing: win.timing, wonAt: win.wonAt };
  const verdict = { moves: 1, undos: 0, arrivedAt: win.wonAt, clock };
  const verified = { winId: win.seed, ...win, ...log, ...contest, ...verdict };
  assert.ok((await storeWin(db, verified, {}, UNDOUBTED)).ok);
  const { reply } = await storeWin(db, verified, { player: win }, UNDOUBTED);
  assert.ok(await readRanks(db, contest, reply.player));
}

/** A server-timed win in the filled week, which is on eight tables. */
function drawBusyWin(name, timeMs) {
  const wonAt = WEEK.startsAt;
  return { ...drawWin(name), timeMs, wonAt, country: COUNTRIES[0], timing: 'server' };
}

/** Each kind of write, by the Worker's own batches, for one more name and a passing player. */
async function measureWrites(db, log) {
  const [name, other] = [drawName(names), `${drawName(names)}b`];
  const [first, slower, best] = [200_000, 300_000, 180_000].map((ms) => drawBusyWin(name, ms));
  // Faster than anyone, in a small country, so that every count that it needs is a new row.
  const record = { ...drawBusyWin(name, 20_000), country: COUNTRIES[200] };
  const renamed = { ...best, name: other, country: COUNTRIES[1] };
  const key = randomHex(32);
  const [owned, ownedSlower] = [210_000, 310_000].map((ms) => ({ ...drawBusyWin(name, ms), key }));
  const daily = { ...drawBusyWin(name, 200_000), key, winId: `d${randomHex(32)}` };
  const day = { game: GAME, period: { kind: 'day', day: 20_454 } };

  const sending = (win, contest) => (billed) => send(billed, win, log, contest);
  const running = (batch, values) => (billed) => billed.batch(prepareAll(billed, batch, values));

  const costs = {};
  for (const [what, use] of Object.entries({
    'win: first': sending(first),
    'win: repeated': sending(first),
    'win: not a best': sending(slower),
    'win: new best': sending(best),
    'win: world record': sending(record),
    remove: running(makeBatch(REMOVE), { winIds: JSON.stringify([record.seed]) }),
    rename: sending(renamed),
    ban: running(makeBatch(BAN), { ban: other }),
    'win: first with a key': sending(owned),
    'win: not a best, with a key': sending(ownedSlower),
    'win: daily': sending(daily, day),
    'player: new name': (billed) =>
      renamePlayer(billed, { ...owned, name: `${other}c` }, UNDOUBTED),
    'player: new country': (billed) =>
      renamePlayer(billed, { ...owned, country: COUNTRIES[1] }, UNDOUBTED),
    'player: erased': (billed) => erasePlayer(billed, { key }),
  })) {
    const { read, written } = await bill(db, use);
    costs[what] = { read, written };
  }
  wins.push(first, slower);
  names++;
  return costs;
}

/** Reads a table of players who are all on it, and erases them again. */
async function measureFriends(db, log) {
  const friendsWins = Array.from({ length: FRIENDS }, () => ({
    ...drawWin('friend'),
    key: randomHex(32),
  }));
  for (const win of friendsWins) await send(db, win, log);
  const idsOf = (some) => Promise.all(some.map(({ key }) => playerIdOf(key)));

  const query = { leaderboard: TABLES[0], limit: PAGE, friends: await idsOf(friendsWins) };
  const { result, read } = await bill(db, (billed) => readPage(billed, query));
  const shown = result.entries.map(({ id }) => id);
  assert.deepEqual(shown, await idsOf(friendsWins.toSorted(inTableOrder)));
  for (const { key } of friendsWins) await erasePlayer(db, { key });
  return read;
}

/** As the route does, which first looks whether a week has wins to catch up with. */
async function loadPage(db, query) {
  if (query.leaderboard.period === WEEK) await catchUpWeek(db, GAME, WEEK);
  return readPage(db, query);
}

/** The place of the entry with the most ahead of it in its own millisecond: the dearest to rank. */
function deepestTie(bests) {
  let deepest = { place: 0, ties: 0 };
  let ties = 0;
  bests.forEach((win, place) => {
    ties = win.timeMs === bests[place - 1]?.timeMs ? ties + 1 : 0;
    if (ties > deepest.ties) deepest = { place, ties };
  });
  return deepest;
}

async function measureReads(db) {
  const worst = { pageRows: 0, rankRows: 0, replayRows: 0, ties: 0 };
  const note = (figure, value) => {
    worst[figure] = Math.max(worst[figure], value);
  };
  wins.sort(inTableOrder);
  const weeksWins = wins.filter(({ wonAt }) => wonAt >= WEEK.startsAt && wonAt < WEEK.endsAt);

  for (const table of TABLES) {
    const bests = bestsOf(table.period === WEEK ? weeksWins : wins, table);
    if (bests.length === 0) continue;
    const entryAt = (place) => ({ ...bests[place], rank: place + 1, moves: 1, undos: 0 });
    const tie = deepestTie(bests);
    note('ties', tie.ties);
    const ends = [0, Math.max(bests.length - PAGE, 0), bests.length - 1];
    const others = Array.from({ length: RANDOM_PLACES }, () => Math.floor(random() * bests.length));

    for (const place of [...ends, tie.place, ...others]) {
      const before = bests[place - 1];
      const after = before && { timeMs: before.timeMs, wonAt: before.wonAt, winId: before.seed };
      const query = { leaderboard: table, limit: PAGE, after };
      const page = await bill(db, (billed) => loadPage(billed, query));
      const expected = bests.slice(place, place + PAGE).map((_, index) => entryAt(place + index));
      assert.deepEqual(page.result.entries, expected);
      assert.equal(page.result.total, bests.length);
      assert.equal(page.result.next === null, place + PAGE >= bests.length);
      note('pageRows', page.read);

      // A name's rank is what it adds to the page's bill.
      const { name, seed } = bests[place];
      const own = { kind: 'name', name };
      const named = await bill(db, (billed) => loadPage(billed, { ...query, own }));
      assert.deepEqual(named.result.own, entryAt(place));
      note('rankRows', named.read - page.read);

      if (table !== TABLES[0]) continue;
      const replay = await bill(db, (billed) => readPublicWin(billed, seed, { now: Date.now() }));
      assert.equal(replay.result.win.rank, place + 1);
      note('replayRows', replay.read);
    }
  }
  return worst;
}

/** What a win adds to the file, indexes and all, with a real replay at a person's pace. */
async function measureStorage(db, log) {
  const replay = packLog(log);
  const drawInWeek = () => ({ ...drawWin(drawName(names++)), wonAt: WEEK.startsAt });
  const sample = () => Array.from({ length: STORAGE_SAMPLE }, drawInWeek);
  const before = await insert(db, sample(), replay);
  const firsts = sample();
  const withFirsts = await insert(db, firsts, replay);
  const slower = firsts.map((win) => ({ ...win, seed: drawWin().seed, timeMs: win.timeMs + 1 }));
  const withSlower = await insert(db, slower, replay);
  return {
    actions: log.times.length,
    jsonBytes: JSON.stringify(log).length,
    packedBytes: replay.length,
    firstWinBytes: Math.round((withFirsts - before) / STORAGE_SAMPLE),
    laterWinBytes: Math.round((withSlower - withFirsts) / STORAGE_SAMPLE),
  };
}

async function measureSizes(db, log) {
  [wins, names] = [[], 0];
  let summary = {};
  for (const size of SIZES) {
    // One name is left for the writes. The replays are short, which changes no count of rows.
    await insert(db, drawWins(size - names - 1), packLog({ actions: 'f', times: [0] }));
    const writes = await measureWrites(db, log);
    const { pageRows, rankRows, ...more } = await measureReads(db);
    const friendsRows = await measureFriends(db, log);
    const mostWritten = (start) =>
      Math.max(
        ...Object.entries(writes).map(([what, cost]) =>
          what.startsWith(start) ? cost.written : 0,
        ),
      );
    const reads = { pageRows, rankRows, friendsRows };
    const [winRowsWritten, slowerWinRowsWritten] = ['win', 'win: not a best'].map(mostWritten);
    summary = { names, ...reads, winRowsWritten, slowerWinRowsWritten };

    console.log(`\n${names} names, ${wins.length} wins, after ${Math.round(process.uptime())} s`);
    console.table({ 'most read': { ...reads, ...more } });
    console.table(writes);
  }
  return summary;
}

assert.ok(
  SIZES.every((size, index) => Number.isInteger(size) && size > (SIZES[index - 1] ?? 0)),
  'The sizes must be whole numbers, in rising order.',
);
await buildTargets(['worker']);
const log = timed(wholeGame(GAME).words, 240_000);

console.table({ storage: await withEmptyDatabase((db) => measureStorage(db, log)) });
const summary = await withEmptyDatabase((db) => measureSizes(db, log));
console.log(JSON.stringify(summary));
if (Object.entries(BUDGETS).some(([figure, most]) => summary[figure] > most)) process.exitCode = 1;
