import { createExecutionContext, waitOnExecutionContext } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { nameKey } from '../../src/protocol/names.ts';
import { ALL_TIME } from '../../worker/database/leaderboards.ts';
import { makeBatch } from '../../worker/database/operator/changes.ts';
import { BAN, REMOVE } from '../../worker/database/operator/removals.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { READ_SETTINGS } from '../../worker/database/settings.ts';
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
  'banned_wins',
  'settings',
  'chosen',
];
/** A request in which the Worker has noticed nothing. */
export const UNDOUBTED = { holds: 0, playDoubts: 0, nameDoubts: 0, network: 0 };

/** A new host for each test keeps one test's cached pages from the next. */
let origin = '';

export async function emptyDatabase() {
  origin = `https://${crypto.randomUUID()}.test`;
  await env.DB.batch(TABLES.map((table) => env.DB.prepare(`DELETE FROM ${table}`)));
}

/** Without the count of new names, which time alone changes. */
export async function dumpDatabase() {
  const results = await env.DB.batch(
    TABLES.filter((table) => table !== 'new_names').map((table) =>
      env.DB.prepare(`SELECT * FROM ${table}`),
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
  const clock = { ok: true, timing, wonAt };
  const verdict = { timeMs, moves: 1, undos: 0, arrivedAt, clock };
  const win = { game, period, seed, winId, actions, times: [timeMs], ...verdict };
  return storeWin(db, win, { player, naming, withdraw }, { ...UNDOUBTED, ...more.scrutiny });
}

/** Runs one of the operator's changes. */
export function operate(change, values, db = env.DB) {
  return db.batch(prepareAll(db, makeBatch(change), values));
}

export function markRemoved(winId) {
  return operate(REMOVE, { winIds: JSON.stringify([winId]) });
}

export function markBanned(name) {
  return operate(BAN, { ban: nameKey(name) });
}

/** The real database, with every batch but the read of the settings passing through `around`. */
export function intercept(around) {
  let isSettings = false;
  const db = {
    prepare(sql) {
      isSettings = sql === READ_SETTINGS;
      return env.DB.prepare(sql);
    },
    batch(statements) {
      const run = (batch = statements) => env.DB.batch(batch);
      return isSettings ? run() : around(run, statements);
    },
    withSession: () => db,
  };
  return db;
}
