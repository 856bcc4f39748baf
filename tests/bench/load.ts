// npm run check -- load [ROUNDS]: many players at once, on a server of its own. See docs/scale.md.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withLocalDatabase } from '../../cli/local-database.ts';
import { startServer } from '../../cli/server.ts';
import { buildTargets } from '../../scripts/targets.js';
import { signTicket } from '../../worker/tickets.ts';
import { honestWins } from '../honest-wins.ts';
import { bestsOf, inTableOrder } from './brute-force.ts';
import { random } from './population.ts';

const ROUNDS = Number(process.argv[2] ?? 150);
/** A ticket's 10,000 deals hold more than 3,000 that are quickly won. */
const MAX_ROUNDS = 600;
/** Each has over twenty requests in flight. */
const PLAYERS = 4;
const WINS_PER_ROUND = 4;
/** No round starts after the first, and no request outlasts the second. */
const LIMITS = { runMs: 120_000, requestMs: 60_000 };
const KEY = '0123456789abcdef0123456789abcdef';
const COUNTRIES = ['TH', 'SE', 'BR'];
const CONTESTED_NAMES = ['ann', 'bo', 'น้ำ'];
const OTHER_NAMES = Array.from({ length: 200 }, (_, index) => `player ${index}`);
const TABLES = ['', ...COUNTRIES].flatMap((region) =>
  [false, true].map((serverOnly) => ({ region, serverOnly })),
);

const pick = (list) => list[Math.floor(random() * list.length)];

/** Every request's route, status and time. */
const requests = [];
/** What the players were told, by seed. */
const accepted = new Map();

/** One player, with an address of its own for the rate limiter. */
function connect(url, number) {
  // The server drops an idle connection after 5 s, which a busy client may notice too late.
  const headers = { 'X-Forwarded-For': `192.0.2.${number}`, Connection: 'close' };
  return async (route, path, init) => {
    const startedAt = performance.now();
    const signal = AbortSignal.timeout(LIMITS.requestMs);
    const response = await fetch(`${url}/api/${path}`, { ...init, headers, signal });
    const body = await response.json();
    requests.push({ route, status: response.status, ms: performance.now() - startedAt });
    return { status: response.status, body };
  };
}

function tablePath({ region, serverOnly }, more) {
  const filters = { country: region, timing: serverOnly ? 'server' : '', ...more };
  return `tables/klondike?${new URLSearchParams(filters)}`;
}

/** Sends a win four times at once: unnamed, named twice over, and renamed. */
async function race(call, secret, win, name) {
  const timeMs = win.times.at(-1);
  const lateMs = pick([0, 0, 60_000]);
  const { ticket } = await signTicket(secret, KEY, Date.now() - timeMs - lateMs);
  const first = { player: { name, country: pick(COUNTRIES) }, naming: 1 };
  const renamed = { player: { name: pick(OTHER_NAMES), country: pick(COUNTRIES) }, naming: 2 };
  const last = pick([first, renamed]);

  const replies = await Promise.all(
    [{}, last, first, first].map((more) => {
      const body = JSON.stringify({ ...win, ticket, offline: true, ...more });
      return call('POST wins', 'wins', { method: 'POST', body });
    }),
  );
  for (const { status, body } of replies) assert.equal(status, 200, JSON.stringify(body));
  const { timing } = replies[0].body;
  assert.ok(replies.every(({ body }) => body.timing === timing));
  accepted.set(win.seed, { seed: win.seed, timeMs, timing, ...last.player });
}

/** However busy the table, one page of it is in order, with no name twice and no rank missing. */
async function browse(call, more) {
  const { status, body } = await call('GET tables', tablePath(pick(TABLES), more));
  assert.equal(status, 200);
  const { entries, total } = body;
  assert.deepEqual(entries, bestsOf(entries.toSorted(inTableOrder), {}));
  assert.ok(entries.every(({ rank }, index) => rank === index + 1));
  assert.equal(entries.length, Math.min(total, 50));
  if (entries.length > 0) await call('GET wins', `wins/${pick(entries).seed}`);
}

async function playRounds(url, secret, wins) {
  const endsAt = Date.now() + LIMITS.runMs;
  const play = async (_, number) => {
    const call = connect(url, number + 1);
    while (wins.length > 0 && Date.now() < endsAt) {
      const name = pick(CONTESTED_NAMES);
      const round = wins.splice(0, WINS_PER_ROUND);
      await Promise.all([
        ...round.map(() => call('POST tickets', 'tickets', { method: 'POST' })),
        ...round.map((win) => race(call, secret, win, name)),
        browse(call, {}),
        browse(call, { name }),
      ]);
    }
  };
  await Promise.all(Array.from({ length: PLAYERS }, play));
}

async function readTable(call, table) {
  const entries = [];
  for (let after = ''; after !== null; ) {
    // With `name`, so that no page is stale.
    const { body: page } = await call('GET tables', tablePath(table, { after, name: '' }));
    // These wins are a script's, and so are doubted.
    entries.push(...page.entries.map(({ doubted, ...entry }) => ({ ...entry, total: page.total })));
    after = page.next;
  }
  return entries;
}

/** The stored wins must be those that were accepted, and each table must follow from them. */
async function checkTables(dataDir, tables) {
  const sql = `
    SELECT seed, time_ms AS timeMs, timing, name, country, won_at AS wonAt, moves, undos FROM wins`;
  const { results: wins } = await withLocalDatabase(dataDir, (db) => db.prepare(sql).all());
  const stored = wins.map(({ wonAt, moves, undos, ...win }) => [win.seed, win]);
  assert.deepEqual(new Map(stored), accepted);

  wins.sort(inTableOrder);
  TABLES.forEach((table, index) => {
    const bests = bestsOf(wins, table);
    const expected = bests.map((win, place) => ({ ...win, rank: place + 1, total: bests.length }));
    assert.deepEqual(tables[index], expected);
  });
}

function report(seconds) {
  const routes = [...new Set(requests.map(({ route }) => route))].map((route) => {
    const times = requests.filter((each) => each.route === route).map(({ ms }) => Math.round(ms));
    times.sort((a, b) => a - b);
    const at = (share) => times[Math.floor(times.length * share)];
    return [route, { requests: times.length, medianMs: at(0.5), p99Ms: at(0.99) }];
  });
  console.table(Object.fromEntries(routes));
  // A replay is 404 if its name has done better since the page was read.
  const unexpected = requests.filter(
    ({ route, status }) => status !== 200 && !(route === 'GET wins' && status === 404),
  );
  assert.deepEqual(unexpected, []);
  const summary = {
    requests: requests.length,
    wins: accepted.size,
    serverErrors: requests.filter(({ status }) => status >= 500).length,
    tablesChecked: TABLES.length,
    perSecond: Math.round(requests.length / seconds),
  };
  console.log(JSON.stringify(summary));
}

assert.ok(ROUNDS >= 1 && ROUNDS <= MAX_ROUNDS, `Give 1 to ${MAX_ROUNDS} rounds.`);
await buildTargets(['worker']);
// Ever faster, so that most wins are a new best, and in threes, so that they tie.
const timeOf = (nth) => 300_000 - Math.floor(nth / 3) * 250;
const wins = await honestWins(KEY, ROUNDS * WINS_PER_ROUND, timeOf);

const scratch = mkdtempSync(join(tmpdir(), 'solitaire-th-load-'));
const dataDir = join(scratch, 'data');
const assetsDir = mkdtempSync(join(scratch, 'assets-'));
const server = await startServer({ port: 0, dataDir, assetsDir, trustProxy: true, hold: false });
try {
  const secret = readFileSync(join(dataDir, 'ticket-secrets'), 'utf8').trim();
  const startedAt = performance.now();
  await playRounds(server.url, secret, wins);
  const seconds = (performance.now() - startedAt) / 1_000;

  const tables = await Promise.all(TABLES.map((table) => readTable(connect(server.url, 0), table)));
  await server.stop();
  await checkTables(dataDir, tables);
  report(seconds);
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true, force: true });
}
