// Local sites for tests: starting one, and sending it wins.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { withLocalDatabase } from '../../cli/local-database.ts';
import { startServer } from '../../cli/server.ts';
import { signTicket } from '../../worker/tickets.ts';
import wonDeals from '../worker/won-deals.json';
import { makeFolder, start } from './fixtures.ts';

/** In this process, until the test ends. */
export async function openSite(dataDir = makeFolder(), settings = {}) {
  const server = await startServer({ port: 0, dataDir, assetsDir: makeFolder(), ...settings });
  onTestFinished(() => server.stop());
  return { ...server, dataDir };
}

/** The command itself, once it is ready. */
export async function serve(dataDir, args = [], options = {}) {
  const child = start(['serve', '--port', '0', '--data', dataDir, ...args], options);
  const [line] = await once(child.stdout, 'data');
  return { child, dataDir, url: String(line).match(/http\S+/)[0] };
}

export const readSecrets = (dataDir) => readFileSync(join(dataDir, 'ticket-secrets'), 'utf8');

/** A win that waited offline, by default with the site's only secret. */
export async function makeWin(
  site,
  { nth = 0, secret = '', issuedAt = Date.now() - 600_000 } = {},
) {
  const signer = secret || readSecrets(site.dataDir).trim();
  const { ticket } = await signTicket(signer, wonDeals.key, issuedAt);
  const win = wonDeals.wins[nth];
  const times = win.actions.split(' ').map((_, index) => index * 500);
  return { ...win, ticket, times, offline: true };
}

/** Sends such a win, and gives the status. */
export async function sendWin(site, options = {}) {
  const body = JSON.stringify(await makeWin(site, options));
  const response = await fetch(`${site.url}/api/wins`, { method: 'POST', body });
  await response.text();
  return response.status;
}

export const query = (dataDir, sql) =>
  withLocalDatabase(dataDir, async (db) => (await db.prepare(sql).all()).results);

export const countWins = async (dataDir) =>
  (await query(dataDir, 'SELECT count(*) AS wins FROM wins'))[0].wins;
