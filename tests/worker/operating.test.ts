import { env } from 'cloudflare:workers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addressOf } from '../../worker/rate-limit.ts';
import { signTicket } from '../../worker/tickets.ts';
import {
  ANN,
  bill,
  call,
  intercept,
  interceptWrites,
  makeWin,
  NOW,
  SECRET,
  send,
} from './fixtures.ts';
import wonDeals from './won-deals.json';

/** Gives a function that reads the log so far. */
function watchLog() {
  const lines = [];
  for (const level of ['log', 'error']) {
    vi.spyOn(console, level).mockImplementation((line) => lines.push(line));
  }
  return () => lines.map((line) => JSON.parse(line));
}

describe('the health route', () => {
  test('says ok when a win could be stored', async () => {
    expect(await call('/api/health')).toMatchObject({ status: 200, body: { ok: true } });
  });

  test('answers 503 without a secret, and the log says why', async () => {
    const log = watchLog();
    expect((await call('/api/health', {}, { TICKET_SECRETS: '' })).status).toBe(503);
    expect(log()[0].error).toContain('TICKET_SECRETS');
  });

  test('answers 503 when the database lacks a table', async () => {
    watchLog();
    await env.DB.exec('ALTER TABLE counts RENAME TO hidden');
    onTestFinished(() => env.DB.exec('ALTER TABLE hidden RENAME TO counts'));
    expect((await call('/api/health')).body.error.code).toBe('unavailable');
  });

  test('gives the version, and what is failing', async () => {
    watchLog();
    expect((await call('/api/health', {}, { VERSION: 'v' })).body).toEqual({
      ok: true,
      version: 'v',
    });
    const { status, headers, body } = await call(
      '/api/health',
      {},
      { VERSION: 'v', TICKET_SECRETS: 'short' },
    );
    expect([status, headers.get('Retry-After')]).toEqual([503, '5']);
    expect(body).toMatchObject({ error: { code: 'unavailable' }, failing: 'secret', version: 'v' });
  });

  test('answers 503 for an hour, in every data centre, once a request has met damage', async () => {
    watchLog();
    const failWith = (message) => ({
      DB: interceptWrites(() => Promise.reject(new Error(message))),
    });
    await send(await makeWin(), failWith('D1 is overloaded'));
    expect((await call('/api/health')).status).toBe(200);
    await send(await makeWin(), failWith('database disk image is malformed: SQLITE_CORRUPT'));
    const cache = vi.spyOn(caches.default, 'match');
    expect(await call('/api/health')).toMatchObject({ status: 503, body: { failing: 'database' } });
    expect(cache).not.toHaveBeenCalled();
    vi.setSystemTime(NOW + 3_600_000);
    expect((await call('/api/health')).status).toBe(200);
  });

  describe('when the database has no room', () => {
    /** D1 lets nobody set its size, so this refuses any large row as SQLite would. */
    async function fill() {
      watchLog();
      const refuse = (table, when) =>
        env.DB.prepare(`CREATE TRIGGER full_${table} BEFORE INSERT ON ${table} WHEN ${when}
          BEGIN SELECT raise(ABORT, 'database or disk is full: SQLITE_FULL'); END`);
      await env.DB.batch([refuse('wins', 'TRUE'), refuse('settings', 'length(new.value) > 4096')]);
      onTestFinished(makeRoom);
    }
    const makeRoom = () =>
      env.DB.exec('DROP TRIGGER IF EXISTS full_wins; DROP TRIGGER IF EXISTS full_settings');
    const askOften = (DB = env.DB) =>
      Promise.all(Array.from({ length: 50 }, () => call('/api/health', {}, { DB })));

    test('answers 503 until there is some', async () => {
      expect((await call('/api/health')).status).toBe(200);
      await fill();
      for (const reply of await askOften()) expect(reply.body.failing).toBe('database');
      await makeRoom();
      expect((await call('/api/health')).status).toBe(200);
    });

    test.each([
      ['a win has failed', async () => expect((await send(await makeWin())).status).toBe(503)],
      ['five minutes have passed', () => vi.setSystemTime(NOW + 300_000)],
    ])('writes little however often it is asked, and still notices once %s', async (_, happen) => {
      expect((await bill(askOften)).written).toBe(30);
      await fill();
      await happen();
      expect((await call('/api/health')).status).toBe(503);
    });
  });
});

describe('secrets', () => {
  const SHORT = 's'.repeat(31);
  const LONG_WORD = 'w'.repeat(32);

  async function statusWith(secret, bindings) {
    const { ticket } = await signTicket(secret, wonDeals.key, Date.now() - 600_000);
    return (await send(await makeWin({ ticket, offline: true }), bindings)).status;
  }

  test.each([
    `# rotated ${LONG_WORD}\n${SECRET}\n${SHORT}`,
    `${SHORT},${SECRET} # rotated ${LONG_WORD}`,
  ])('with %j, only the sound one signs and verifies', async (TICKET_SECRETS) => {
    const bindings = { TICKET_SECRETS };
    const { body } = await call('/api/tickets', { method: 'POST' }, bindings);
    expect(body).toEqual(await signTicket(SECRET, body.key, body.issuedAt));
    expect(await statusWith(SECRET, bindings)).toBe(200);
    for (const word of ['#', 'rotated', LONG_WORD, SHORT]) {
      expect(await statusWith(word, bindings)).toBe(403);
    }
  });

  test('with short ones alone, tickets and wins are told "later"', async () => {
    watchLog();
    const bindings = { TICKET_SECRETS: SHORT };
    expect((await call('/api/tickets', { method: 'POST' }, bindings)).status).toBe(503);
    for (const secret of [SHORT, SECRET]) expect(await statusWith(secret, bindings)).toBe(503);
  });
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:0DB8::1:0:0:0:7', '2001:db8:0:1::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
])('the address %s is limited as %s', (address, key) => {
  const headers = { 'CF-Connecting-IP': address };
  expect(addressOf(new Request('https://site.test', { headers }))).toBe(key);
});

test('a win of an unknown game is told which word is wrong', async () => {
  const { body } = await send({ ...(await makeWin()), game: 'FreeCell' });
  expect(body.error).toEqual({
    code: 'bad-request',
    message: expect.stringContaining('"FreeCell"'),
  });
});

test('the log has a line for each request, and nothing that was sent', async () => {
  const log = watchLog();
  const win = await makeWin({ player: ANN });
  const headers = { 'CF-Connecting-IP': '192.0.2.1' };
  await call('/api/tickets', { method: 'POST', headers });
  await call('/api/wins', { method: 'POST', headers, body: JSON.stringify(win) });
  await send({ ...win, ticket: `${win.ticket}0` });
  await call('/api/tables/klondike?name=Ann');
  await call(`/api/${win.ticket}`);
  await send(win, { DB: intercept(() => Promise.reject(new Error('D1 is down'))) });

  const request = { event: 'request', ms: expect.any(Number) };
  expect(log()).toEqual([
    { ...request, method: 'POST', route: '/api/tickets', status: 200 },
    { ...request, method: 'POST', route: '/api/wins', status: 200 },
    { ...request, method: 'POST', route: '/api/wins', status: 403, code: 'bad-ticket' },
    { ...request, method: 'GET', route: '/api/tables/:game', status: 200 },
    { ...request, method: 'GET', route: '/api/*', status: 404, code: 'not-found' },
    { event: 'failure', during: 'write', error: 'Error: D1 is down' },
    { event: 'failure', during: 'write', error: 'Error: D1 is down' },
    { event: 'failure', during: 'request', error: 'Error: D1 is down' },
    { ...request, method: 'POST', route: '/api/wins', status: 503, code: 'unavailable' },
  ]);
});
