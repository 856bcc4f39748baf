import { env } from 'cloudflare:workers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ANN, call, intercept, makeWin, send } from './fixtures.ts';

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
