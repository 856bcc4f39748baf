// A running site, and an operator at its command line.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { withLocalDatabase } from '../../cli/local-database.ts';
import { startServer } from '../../cli/server.ts';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal as layOut } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { followHints } from '../../src/hint/guide.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import { signTicket } from '../../worker/tickets.ts';
import { playAsPerson } from '../human-play.ts';
import { makeFolder, parseLines, run } from './fixtures.ts';
import { mockCloudflare } from './mock-cloudflare.ts';

export const TICKET_KEY = '0123456789abcdef0123456789abcdef';
const WINS = await winByHints(8);

/** Not the solver's lines, which `review` would point out. */
async function winByHints(count) {
  const rules = rulesOf('klondike');
  const wins = [];
  for (let number = 0; wins.length < count; number++) {
    const steps = [
      ...followHints(rules, layOut(rules, await dealSeed(TICKET_KEY, rules.id, number))),
    ];
    const actions = steps.map(({ hint }) => makeAction(rules, hint)).join(' ');
    if (rules.isWon(steps.at(-1).position)) wins.push({ game: rules.id, deal: number, actions });
  }
  return wins;
}

/** With `isRemote`, commands reach its database through wrangler and a mock of Cloudflare. */
export async function openSite({ isRemote = false, dataDir = makeFolder(), ...settings } = {}) {
  const server = await startServer({
    port: 0,
    dataDir,
    assetsDir: makeFolder(),
    hold: true,
    ...settings,
  });
  onTestFinished(() => server.stop());
  const secret = readFileSync(join(dataDir, 'ticket-secrets'), 'utf8').trim().split('\n')[0];
  const { ticket } = await signTicket(secret, TICKET_KEY, Date.now() - 100 * 86_400_000);
  const unsent = [...WINS];

  const sql = (...statements) =>
    withLocalDatabase(dataDir, (db) => db.batch(statements.map((each) => db.prepare(each))));
  const remote = isRemote && {
    cwd: makeFolder(),
    env: await mockCloudflare({
      'GET /d1/database': () => [{ name: 'solitaire-th', uuid: 'id' }],
      'POST /d1/database/id/query': (body) => sql(...JSON.parse(body).sql.split(';')),
    }),
  };
  const command = (...args) =>
    remote ? run([...args, '--remote'], remote) : run([...args, '--data', dataDir]);

  async function api(path, body) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/api/${path}`, init);
    return { status: response.status, ...(await response.json()) };
  }

  /** What a command that must succeed prints. */
  async function operate(...args) {
    const { code, stdout, stderr } = await command(...args);
    expect(code, stderr).toBe(0);
    return stdout;
  }

  /** Opens a link of `sign-in` as the operator's page does, and gives that browser's requests. */
  async function openPage(link) {
    const send = (path, body, Cookie = '') =>
      fetch(`${server.url}/api/operator/${path}`, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: { Origin: server.url, Cookie },
      });
    const { headers } = await send('sign-in', { token: link.trim().split('#')[1] });
    return async (path, body) => {
      const response = await send(path, body, headers.get('Set-Cookie')?.split(';')[0]);
      return { status: response.status, ...(await response.json()) };
    };
  }

  return {
    url: server.url,
    dataDir,
    openPage,
    api,
    sql,
    command,
    operate,
    review: async (...args) => {
      const lines = await operate('review', '--json', ...args);
      return lines ? parseLines(lines) : [];
    },
    /** Sends the next win, or the one given, at a person's pace. */
    async win(name, { key, path = 'wins', actions: line, ...more } = {}) {
      const { game, deal, actions } = line ? { ...more, actions: line } : unsent.shift();
      const log = playAsPerson(rulesOf(game), actions.split(' '), deal, [1_500]);
      const player = name ? { name, country: 'TH', key } : undefined;
      const request = {
        game,
        deal,
        ticket,
        offline: true,
        ...(more.times ? { actions } : log),
        player,
        ...more,
      };
      return { ...(await api(path, request)), request };
    },
    names: async (query = '') =>
      (await api(`tables/klondike?name=&${query}`)).entries.map(({ name }) => name).sort(),
  };
}
