import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withLocalDatabase } from '../../cli/local-database.ts';
import { startServer } from '../../cli/server.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { makeDate, today, weekOf } from '../../src/protocol/periods.ts';
import { signTicket } from '../../worker/tickets.ts';
import { honestWins } from '../honest-wins.ts';
import released from '../samples/1/d1.json';
import { restoreD1 } from '../samples/d1.ts';
import { makeFolder, run } from './fixtures.ts';
import { mockCloudflare } from './mock-cloudflare.ts';

const KEY = '0123456789abcdef0123456789abcdef';
const NO_SEED = '0'.repeat(32);

describe('beside a running server', { timeout: 120_000 }, () => {
  const dataDir = makeFolder();
  let server = null;
  let ticket = '';
  let unsent = [];

  beforeAll(async () => {
    server = await startServer({ port: 0, dataDir, assetsDir: makeFolder() });
    const secret = readFileSync(join(dataDir, 'ticket-secrets'), 'utf8').trim();
    ({ ticket } = await signTicket(secret, KEY, Date.now() - 600_000));
    unsent = await honestWins(KEY, 13);
  });
  afterAll(() => server.stop());

  /** Sends that win, or a new one that is slower than any before it. */
  async function send(name, country, win = unsent.shift()) {
    const body = JSON.stringify({ ...win, ticket, offline: true, player: { name, country } });
    const { status } = await fetch(`${server.url}/api/wins`, { method: 'POST', body });
    return { ...win, status };
  }

  async function expectTable(country, wins) {
    const response = await fetch(`${server.url}/api/tables/klondike?country=${country}&name=`);
    const entries = wins.map(({ seed }, index) => ({ seed, rank: index + 1 }));
    expect(await response.json()).toMatchObject({ entries, total: wins.length });
  }

  test('remove takes a win off for good, and the next best moves up', async () => {
    const [best, rival, next] = [
      await send('Ann', 'TH'),
      await send('Bo', 'TH'),
      await send('Ann', 'TH'),
    ];
    expect(await run(['remove', best.seed, '--data', dataDir])).toEqual({
      code: 0,
      stdout: `Removed the klondike win ${best.seed} by Ann.\n`,
      stderr: '',
    });
    expect((await send('Cy', 'TH', best)).status).toBe(410);
    expect((await fetch(`${server.url}/api/wins/${best.seed}`)).status).toBe(410);
    await expectTable('TH', [rival, next]);
  });

  test('ban takes every spelling off, and keeps the name out', async () => {
    const [first, , other] = [
      await send('-h', 'SE'),
      await send('-H', 'SE'),
      await send('Di', 'SE'),
    ];
    const { stdout } = await run(['ban', '--data', dataDir, '--', '-h']);
    expect(stdout).toBe('Banned -h, with 2 wins.\n');
    expect((await send('-Ｈ', 'SE')).status).toBe(410);
    expect((await send('Eve', 'SE', first)).status).toBe(410);
    await expectTable('SE', [other]);
  });

  test('remove and ban reach a player’s rows, on a day’s table and a week’s', async () => {
    const player = { name: 'Gus', country: 'BR', key: KEY };
    const post = async (path, win) => {
      const body = JSON.stringify({ ...win, ticket, offline: true, player });
      return (await fetch(`${server.url}/api/${path}`, { method: 'POST', body })).json();
    };
    const total = async (path) => (await (await fetch(`${server.url}/api/${path}`)).json()).total;

    const day = today();
    const solved = await run(['solve', 'golf', await dailySeed('golf', day), '--ms', '30000']);
    const { actions } = JSON.parse(solved.stdout);
    const times = actions.split(' ').map((_, index) => 1_000 * index);
    const daily = `daily/golf/${makeDate(day)}`;
    const { winId } = await post(daily, { game: 'golf', deal: 0, actions, times });
    const { stdout } = await run(['remove', winId, '--data', dataDir]);
    expect(stdout).toBe(`Removed the golf win ${winId} of ${makeDate(day)} by Gus.\n`);
    expect(await total(`${daily}?name=`)).toBe(0);

    const wonAt = Date.now();
    await post('wins', { ...unsent.shift(), wonAt });
    const weekly = `tables/klondike?period=${weekOf(wonAt)}&country=BR&name=`;
    expect(await total(weekly)).toBe(1);
    expect((await run(['ban', 'gus', '--data', dataDir])).stdout).toContain('with 2 wins');
    expect(await total(weekly)).toBe(0);
  });

  test('remove says when there is no such win', async () => {
    const result = await run(['remove', NO_SEED, '--data', dataDir]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('No win has') });
  });

  test('--remote sends SQL that does the same, whatever is in the name', async () => {
    const name = `น้ำ'; -- $& ?1 "`;
    const [banned, removed, kept] = [
      await send(name, 'JP'),
      await send('Fay', 'JP'),
      await send('Fay', 'JP'),
    ];
    await expectTable('JP', [banned, removed]);

    await withLocalDatabase(dataDir, async (db) => {
      const env = await mockCloudflare({
        'GET /d1/database': () => [{ name: 'solitaire-th', uuid: 'id' }],
        'POST /d1/database/id/query'(body) {
          const statements = JSON.parse(body).sql.split(';');
          return db.batch(statements.map((sql) => db.prepare(sql)));
        },
      });
      const options = { env, cwd: makeFolder() };
      expect(await run(['ban', name, '--remote'], options)).toMatchObject({
        stdout: `Banned ${name}, with 1 win.\n`,
      });
      expect(await run(['remove', removed.seed, '--remote'], options)).toMatchObject({ code: 0 });
    });
    await expectTable('JP', [kept]);
  });
});

test('--remote passes on what Cloudflare refuses', async () => {
  const env = await mockCloudflare({ 'GET /d1/database': () => [] });
  const result = await run(['ban', 'Ann', '--remote'], { env, cwd: makeFolder() });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("Couldn't find DB") });
});

test('ban works on a folder that only the first release has served', async () => {
  const dataDir = makeFolder();
  await restoreD1(dataDir, released);
  const result = await run(['ban', 'มะลิ', '--data', dataDir]);
  expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/with [1-9]\d* wins?/) });
});

test('a mistyped folder is not taken for an empty database', async () => {
  const cwd = makeFolder();
  const result = await run(['ban', 'Ann', '--data', 'typo'], { cwd });
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('no database in typo') });
  expect(existsSync(join(cwd, 'typo'))).toBe(false);
});

test.each([
  [['remove', NO_SEED]],
  [['remove', 'ms-1', '--data', '.']],
  [['ban', 'Ann', '--data', '.', '--remote']],
  [['ban', 'Ann', 'Lee', '--data', '.']],
  [['ban', 'A', '--data', '.']],
])('%j is a usage error', async (args) => {
  expect(await run(args, { env: await mockCloudflare({}) })).toMatchObject({ code: 2, stdout: '' });
});
