import { createExecutionContext, waitOnExecutionContext } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { nameKey } from '../../src/protocol/names.ts';
import { REMOVED } from '../../worker/database/bans.ts';
import { ALL_TIME } from '../../worker/database/leaderboards.ts';
import { makeBatch } from '../../worker/database/operator/changes.ts';
import { BAN, REMOVE } from '../../worker/database/operator/removals.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { storeWin } from '../../worker/database/wins.ts';
import worker from '../../worker/index.ts';
import { signTicket } from '../../worker/tickets.ts';
// Deals of one ticket key, with the actions that a search found to win them.
import wonDeals from './won-deals.json';

export const NOW = 1_800_000_000_000;
export const SECRET = 'a-secret-for-tests-that-is-long-enough';
export const ANN = { name: 'Ann', country: 'TH' };
export const BO = { name: 'Bo', country: 'SE' };

const TABLES = [
  'wins',
  'entries',
  'counts',
  'bans',
  'players',
  'held_names',
  'new_names',
  'reports',
  'removals',
  'replay_parts',
  'allowances',
  'settings',
  'chosen',
  'challenges',
  'challenge_entries',
  'challenge_replays',
  'operator_tokens',
  'decisions',
];
/** The migration makes it, and no test changes it. */
const allButPassKey = (table) =>
  table === 'settings' ? `settings WHERE name != 'passKey'` : table;

/** What the Worker is to make of a request: by default, nothing. */
export function scrutinyOf({ holds = false, playDoubts = 0, nameDoubts = 0, ...sender } = {}) {
  const doubts = { doubtName: () => nameDoubts, doubtPlay: async () => playDoubts };
  return { holds, network: 0, now: NOW, ...sender, ...doubts };
}

/** A new host for each test keeps one test's cached pages from the next. */
let origin = '';
export const ownOrigin = () => origin;

export async function emptyDatabase() {
  origin = `https://${crypto.randomUUID()}.test`;
  await env.DB.batch(TABLES.map((table) => env.DB.prepare(`DELETE FROM ${allButPassKey(table)}`)));
}

/** Without the counts of new names and of what was spent, which time alone changes. */
export async function dumpDatabase() {
  const results = await env.DB.batch(
    TABLES.filter((table) => !['new_names', 'allowances'].includes(table)).map((table) =>
      env.DB.prepare(`SELECT * FROM ${allButPassKey(table)}`),
    ),
  );
  return results.flatMap((result) => result.results);
}

/** Sends a request through the whole Worker, with its real bindings unless others are given. */
export async function call(path, init = {}, bindings = {}) {
  const context = createExecutionContext();
  const request = new Request(origin + path, init);
  const response = await worker.fetch(
    request,
    { ...env, TICKET_SECRETS: SECRET, HOLD: 'off', ...bindings },
    context,
  );
  const body = await response.json();
  await waitOnExecutionContext(context);
  return { status: response.status, headers: response.headers, body };
}

export function post(path, body, bindings = {}) {
  return call(path, { method: 'POST', body: JSON.stringify(body) }, bindings);
}

export function send(win, bindings = {}) {
  return post('/api/wins', win, bindings);
}

/** Reads a table past the cache. */
export async function table(query = '', game = 'klondike') {
  return (await call(`/api/tables/${game}?${query}&name=`)).body;
}

/** A request for an honest win, whose ticket was issued `timeMs + gapMs` ago. */
export async function makeWin({
  game = 'klondike',
  nth = 0,
  timeMs = 90_000,
  gapMs = 0,
  ...more
} = {}) {
  const { deal, actions } = wonDeals.wins.filter((win) => win.game === game)[nth];
  const { ticket } = await signTicket(SECRET, wonDeals.key, Date.now() - timeMs - gapMs);
  return { ticket, game, deal, actions, times: spreadTimes(actions, timeMs), ...more };
}

/** Unevenly, as a person plays: the gaps go as 1, 2, 3, 1, 2, 3. */
export function spreadTimes(actions, timeMs) {
  let sum = 0;
  const beats = actions.split(' ').map((_, index) => (sum += 1 + (index % 3)));
  return beats.map((beat) => Math.round((timeMs * beat) / sum));
}

/** A player's key. */
export function keyOf(number) {
  return number.toString(16).padStart(32, 'a');
}

export function seedOf(number) {
  return number.toString(16).padStart(32, '0');
}

/** Stores a win as if it had been verified, for tests that need more wins than there are deals. */
export function store({ seed, timeMs, player, ...more }, db = env.DB) {
  const { game = 'klondike', period = ALL_TIME, winId = seed, actions = 'f' } = more;
  const { timing = 'server', wonAt = NOW, arrivedAt = wonAt, naming, withdraw } = more;
  const clock = { ok: true, timing, wonAt, arrivedAt };
  const verdict = { timeMs, moves: 1, undos: 0, clock };
  const win = { game, period, seed, winId, actions, times: more.times ?? [timeMs], ...verdict };
  return storeWin(
    db,
    win,
    { player, naming, withdraw },
    scrutinyOf({ now: arrivedAt, ...more.scrutiny }),
  );
}

/** Runs one of the operator's changes. */
export function operate(change, values, db = env.DB) {
  return db.batch(prepareAll(db, makeBatch(change), values));
}

export function markRemoved(winId) {
  return operate(REMOVE, { winIds: JSON.stringify([winId]), cause: REMOVED });
}

export function markBanned(name) {
  return operate(BAN, { ban: nameKey(name) });
}

/** The real database, with every batch passing through `around`. */
export function intercept(around) {
  const db = {
    prepare: (sql) => env.DB.prepare(sql),
    batch: (statements) => around((batch = statements) => env.DB.batch(batch), statements),
    withSession: () => db,
  };
  return db;
}

/** The same for the batches that store or change something, which all begin with their guard. */
export function interceptWrites(around) {
  const guards = new Set();
  const db = intercept((run, statements) =>
    guards.has(statements[0]) ? around(run, statements) : run(),
  );
  db.prepare = (sql) => ({
    bind(...values) {
      const statement = env.DB.prepare(sql).bind(...values);
      if (sql.startsWith('INSERT INTO conflicts')) guards.add(statement);
      return statement;
    },
  });
  return db;
}

/** Adds up the rows that D1 bills for what `use` does with the database. */
export async function bill(use) {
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

export function outcome({ status, body }) {
  return `${status} ${body.error?.code ?? 'ok'}`;
}
