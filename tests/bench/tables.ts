// npm run bench -- tables [SIZE…]: the rows that D1 bills as the tables grow. See docs/scale.md.
import assert from 'node:assert/strict';
import { buildTargets } from '../../scripts/targets.js';
import { COUNTRIES } from '../../src/protocol/countries.ts';
import { dayOf, WEEK_MS, weekAround } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { REMOVED } from '../../worker/database/bans.ts';
import { readPage } from '../../worker/database/leaderboard-pages.ts';
import { ALL_TIME, WORLD } from '../../worker/database/leaderboards.ts';
import { makeBatch } from '../../worker/database/operator/changes.ts';
import { BAN, REMOVE } from '../../worker/database/operator/removals.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { erasePlayer, renamePlayer } from '../../worker/database/players.ts';
import { readPublicWin } from '../../worker/database/public-wins.ts';
import { readRanks } from '../../worker/database/ranks.ts';
import { readStanding } from '../../worker/database/standing.ts';
import { storeWin } from '../../worker/database/wins.ts';
import { bestsOf, inTableOrder } from './brute-force.ts';
import { insertWins } from './bulk-wins.ts';
import { measureChallenge } from './challenges.ts';
import { withEmptyDatabase } from './empty-database.ts';
import { drawName, drawPace, drawWin, random, randomHex, YEAR } from './population.ts';
import { timed, wholeGame } from './whole-games.ts';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1e4, 1e5, 1e6];
const BUDGETS = {
  pageRows: 200,
  rankRows: 1_000,
  friendsRows: 300,
  renameRowsWritten: 19,
  dayRowsWritten: 35,
  startRowsWritten: 6,
  finishRowsWritten: 6,
  standingsRows: 120,
};
const GAME = 'klondike';
const PAGE = 50;
const RANDOM_PLACES = 8;
/** The share of players who have a second win, often with another timing. */
const SECOND_WINS = 0.1;
const STORAGE_SAMPLE = 10_000;
const FRIENDS = 50;
const HEAVY_PLAYER = { wins: 5_000, weeks: 10 };
const SHORTEST_LOG = { actions: 'f', times: [0] };
const CONTEST = { game: GAME, period: ALL_TIME };
/** The one week whose tables are filled. It has a fifty-second of the wins. */
const WEEK = { kind: 'week', ...weekAround(YEAR.startsAt + YEAR.ms / 2) };
const TABLES = [ALL_TIME, WEEK].flatMap((period) =>
  [WORLD, COUNTRIES[0], COUNTRIES[1], COUNTRIES[200]].flatMap((region) =>
    [false, true].map((serverOnly) => ({ game: GAME, period, region, serverOnly })),
  ),
);

/** Every named win that is not removed: what the brute force counts from. */
let wins = [];
let names = 0;

/** In order of both name and time, so that SQLite fills its indexes without jumping about. */
function drawWins(count) {
  const newNames = Array.from({ length: count }, () => drawName(names++)).sort();
  const firsts = newNames.map(() => drawWin()).sort(inTableOrder);
  firsts.forEach((win, index) => {
    Object.assign(win, { name: newNames[index], id: randomHex(16) });
  });
  const seconds = firsts
    .filter(() => random() < SECOND_WINS)
    .map(({ name, id, country }) => ({ ...drawWin(name), id, country }));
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

/** From a network of its own, so that no name is held as one of a flood. */
function undoubted() {
  const sender = { network: Math.floor(random() * 2 ** 20), now: WEEK.startsAt };
  return { ...sender, holds: true, doubtName: () => 0, doubtPlay: async () => 0 };
}

/** The dearer way, which the app takes only until it has a name: at once, and again with the player. */
async function send(db, win, log, contest = CONTEST) {
  const clock = { ok: true, timing: win.timing, wonAt: win.wonAt, arrivedAt: win.wonAt };
  const verdict = { moves: 1, undos: 0, clock };
  const verified = { winId: win.seed, ...win, ...log, ...contest, ...verdict };
  assert.ok((await storeWin(db, verified, {}, undoubted())).ok);
  const { reply } = await storeWin(db, verified, { player: win }, undoubted());
  assert.ok(await readRanks(db, contest, reply.player));
}

/** A server-timed win in the filled week, which is on eight tables. */
function drawBusyWin(name, timeMs) {
  const wonAt = WEEK.startsAt;
  return { ...drawWin(name), timeMs, wonAt, country: COUNTRIES[0], timing: 'server' };
}

async function billEach(db, uses) {
  const costs = {};
  for (const [what, use] of Object.entries(uses)) {
    const { read, written } = await bill(db, use);
    costs[what] = { read, written };
  }
  return costs;
}

/** Each kind of write, by the Worker's own batches, for a passing player and a passing name. */
function measureWrites(db, log) {
  const [name, key] = [`${drawName(names)}p`, randomHex(32)];
  const owned = (timeMs, more) => ({ ...drawBusyWin(name, timeMs), key, ...more });
  const first = owned(200_000);
  const nextWeek = { wonAt: WEEK.endsAt };
  // Faster than anyone, in a small country, so that every count that it needs is a new row.
  const record = { ...drawBusyWin(name, 20_000), country: COUNTRIES[200] };
  const plain = drawBusyWin(name, 210_000);
  const day = { game: GAME, period: { kind: 'day', day: dayOf(WEEK.startsAt) } };

  const sending = (win, contest) => (billed) => send(billed, win, log, contest);
  const running = (batch, values) => (billed) => billed.batch(prepareAll(billed, batch, values));
  const asked = [first].map(({ seed, wonAt }) => ({
    winId: seed,
    wonAt,
    naming: 0,
    isNamed: true,
  }));
  return billEach(db, {
    'win: first': sending(first),
    'win: repeated': sending(first),
    'win: betters nothing': sending(owned(300_000)),
    'win: new best': sending(owned(180_000)),
    'win: first of a week': sending(owned(260_000, nextWeek)),
    'win: best of a week': sending(owned(240_000, nextWeek)),
    'win: daily': sending(owned(200_000, { winId: `d${randomHex(32)}` }), day),
    launch: (billed) => readStanding(billed, { keys: [key], wins: Array(4).fill(asked[0]) }, true),
    'places of a win': async (billed) => {
      const own = { kind: 'player', id: await playerIdOf(key) };
      for (const leaderboard of [TABLES[0], TABLES[2]]) {
        await readPage(billed, { leaderboard, limit: 1, own });
      }
    },
    'player: erased': (billed) => erasePlayer(billed, { key }, undoubted()),
    'plain name: world record': sending(record),
    remove: running(makeBatch(REMOVE), { winIds: JSON.stringify([record.seed]), cause: REMOVED }),
    'plain name: first': sending(plain),
    'plain name: renamed': sending({ ...plain, name: `${name}b`, country: COUNTRIES[1] }),
    ban: running(makeBatch(BAN), { ban: `${name}b` }),
  });
}

/** A day of the player whom docs/scale.md describes. */
function dayOfPlay(costs, pageRows) {
  const ofAWeek = (kind) =>
    Math.max(costs['win: first of a week'][kind], costs['win: best of a week'][kind]);
  const ofWins = (kind) =>
    costs['win: daily'][kind] +
    2 * 0.1 * (costs['win: first'][kind] + costs['win: new best'][kind]) +
    2 * (0.3 * ofAWeek(kind) + 0.5 * costs['win: betters nothing'][kind]);
  const looking = 5 * costs.launch.read + 3 * costs['places of a win'].read + 3 * pageRows;
  return {
    dayRowsRead: Math.round(ofWins('read') + looking),
    dayRowsWritten: Math.round(10 * ofWins('written')) / 10,
  };
}

/** Changes to a player with thousands of wins, of which a few show. */
async function measureHeavyPlayer(db) {
  const player = { name: 'Heavy', country: COUNTRIES[0], key: randomHex(32) };
  const { reply } = await renamePlayer(db, player, undoubted());
  const theirWins = Array.from({ length: HEAVY_PLAYER.wins }, (_, nth) => ({
    ...drawWin(player.name),
    id: reply.id,
    wonAt: WEEK.startsAt + (nth % HEAVY_PLAYER.weeks) * WEEK_MS,
  }));
  await insertWins(db, theirWins, [SHORTEST_LOG]);
  const { results } = await db.prepare('SELECT count(*) AS shown FROM entries').all();
  console.log(`\nA player with ${theirWins.length} wins, and ${results[0].shown} entries`);
  const renaming = (change) => (billed) =>
    renamePlayer(billed, { ...player, ...change }, undoubted());
  return billEach(db, {
    'new name': renaming({ name: 'Heavier' }),
    'new country': renaming({ country: COUNTRIES[1] }),
    erased: (billed) => erasePlayer(billed, player, undoubted()),
  });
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
  for (const { key } of friendsWins) await erasePlayer(db, { key }, undoubted());
  return read;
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
      const page = await bill(db, (billed) => readPage(billed, query));
      const expected = bests.slice(place, place + PAGE).map((_, index) => entryAt(place + index));
      assert.deepEqual(page.result.entries, expected);
      assert.equal(page.result.total, bests.length);
      assert.equal(page.result.next === null, place + PAGE >= bests.length);
      note('pageRows', page.read);

      // A player's rank is what it adds to the page's bill.
      const { id, seed } = bests[place];
      const own = { kind: 'player', id };
      const named = await bill(db, (billed) => readPage(billed, { ...query, own }));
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

/** What a win adds to the file, indexes and all. A day adds three, in two contests new to the player. */
async function measureStorage(db, logs) {
  const sample = () => drawWins(STORAGE_SAMPLE).slice(0, STORAGE_SAMPLE);
  const inWeek = (wins) => wins.map((win) => ({ ...win, wonAt: WEEK.startsAt }));
  const firsts = inWeek(sample());
  const slower = firsts.map((win) => ({ ...win, seed: drawWin().seed, timeMs: win.timeMs + 1 }));
  await insertWins(db, inWeek(sample()), logs);
  // The players' own rows are not a day's doing.
  const before = await insertWins(db, [], logs, firsts);
  const withFirsts = await insertWins(db, firsts, logs);
  const withSlower = await insertWins(db, slower, logs);
  const firstWinBytes = Math.round((withFirsts - before) / STORAGE_SAMPLE);
  const laterWinBytes = Math.round((withSlower - withFirsts) / STORAGE_SAMPLE);
  return { firstWinBytes, laterWinBytes, dayBytes: firstWinBytes + 2 * laterWinBytes };
}

async function measureSizes(db, log) {
  [wins, names] = [[], 0];
  let summary = {};
  for (const size of SIZES) {
    // The replays are short, which changes no count of rows.
    const added = drawWins(size - names);
    await insertWins(db, added, [SHORTEST_LOG]);
    wins = wins.concat(added);
    const writes = await measureWrites(db, log);
    const { pageRows, rankRows, ...more } = await measureReads(db);
    const reads = { pageRows, rankRows, friendsRows: await measureFriends(db, log) };
    summary = { names, ...reads, ...dayOfPlay(writes, pageRows + rankRows) };

    console.log(`\n${names} players, ${wins.length} wins, after ${Math.round(process.uptime())} s`);
    console.table({ 'most read': { ...reads, ...more } });
    console.table(writes);
  }
  // Last, among the most players and after a ban.
  const costs = await measureChallenge(db, bill, undoubted);
  console.log('\nA full challenge');
  console.table(costs);
  return {
    ...summary,
    startRowsWritten: Math.max(costs.start.written, costs['start, by a new player'].written),
    finishRowsWritten: costs.finish.written,
    standingsRows: costs.standings.read,
  };
}

assert.ok(
  SIZES.every((size, index) => Number.isInteger(size) && size > (SIZES[index - 1] ?? 0)),
  'The sizes must be whole numbers, in rising order.',
);
await buildTargets(['worker']);
const { words } = wholeGame(GAME);
const log = timed(words, 240_000);
const unevenLogs = Array.from({ length: 20 }, () => ({ ...log, times: drawPace(words.length) }));

console.table({
  'even pace': await withEmptyDatabase((db) => measureStorage(db, [log])),
  'uneven pace': await withEmptyDatabase((db) => measureStorage(db, unevenLogs)),
});
const heavy = await withEmptyDatabase(measureHeavyPlayer);
console.table(heavy);
const summary = {
  ...(await withEmptyDatabase((db) => measureSizes(db, log))),
  renameRowsWritten: heavy['new name'].written,
};
console.log(JSON.stringify(summary));
if (Object.entries(BUDGETS).some(([figure, most]) => summary[figure] > most)) process.exitCode = 1;
