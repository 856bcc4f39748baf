import { env } from 'cloudflare:workers';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { LeaderboardPageSchema, PublicWinSchema } from '../../src/protocol/leaderboards.ts';
import { ANN, BO, call, intercept, makeWin, NOW, seedOf, send, store, table } from './fixtures.ts';

const rows = (page) => page.entries.map(({ rank, name, timeMs }) => `${rank} ${name} ${timeMs}`);

/** Stores a win under a name of its own. */
function enter(number, timeMs, more = {}) {
  const player = { name: `P${number}`, country: 'TH' };
  return store({ seed: seedOf(number), timeMs, player, ...more });
}

describe('a table', () => {
  test('starts empty', async () => {
    const { body } = await call('/api/tables/spider4');
    expect(body).toEqual({ entries: [], total: 0, next: null });
  });

  test('shows exactly an entry’s fields', async () => {
    await enter(1, 500);
    const entry = {
      rank: 1,
      name: 'P1',
      country: 'TH',
      timeMs: 500,
      moves: 1,
      undos: 0,
      timing: 'server',
      wonAt: NOW,
      seed: seedOf(1),
    };
    const { body } = await call('/api/tables/klondike?name=%20p1');
    expect(body).toEqual({ entries: [entry], total: 1, next: null, own: entry });
    expect(v.is(LeaderboardPageSchema, body)).toBe(true);
  });

  test('orders by time, then by date, then by seed', async () => {
    await enter(1, 501, { wonAt: 1 });
    await enter(2, 500, { wonAt: 3 });
    await enter(4, 500, { wonAt: 2 });
    await enter(3, 500, { wonAt: 2 });
    expect(rows(await table())).toEqual(['1 P3 500', '2 P4 500', '3 P2 500', '4 P1 501']);
  });

  test.each([
    ['', ['1 Ann 100']],
    ['timing=server', ['1 ann 300']],
    ['country=th', ['1 ANN 200']],
    ['country=TH&timing=server', ['1 aNN 400']],
    ['country=JP', []],
  ])('filters by "%s" before it takes a name’s best', async (query, expected) => {
    await enter(1, 100, { player: { name: 'Ann', country: 'SE' }, timing: 'device' });
    await enter(2, 200, { player: { name: 'ANN', country: 'TH' }, timing: 'device' });
    await enter(3, 300, { player: { name: 'ann', country: 'SE' } });
    await enter(4, 400, { player: { name: 'aNN', country: 'TH' } });
    expect(rows(await table(query))).toEqual(expected);
  });

  test('breaks ties in choosing a name’s next best too', async () => {
    await enter(1, 100, { player: ANN });
    await enter(2, 500, { player: ANN, wonAt: 3 });
    await enter(4, 500, { player: ANN, wonAt: 2 });
    await enter(3, 500, { player: ANN, wonAt: 2 });
    await enter(1, 100, { player: BO });
    expect((await table()).entries.map((entry) => entry.seed)).toEqual([seedOf(1), seedOf(3)]);
  });

  test('gives 50 entries unless asked, and never over 100', async () => {
    await Promise.all(Array.from({ length: 101 }, (_, number) => enter(number, 500)));
    expect((await table()).entries).toHaveLength(50);
    expect((await table('limit=1000')).entries).toHaveLength(100);
  });

  test('ranks a later page as the table stands now', async () => {
    await Promise.all([enter(1, 100), enter(2, 200)]);
    const { next } = await table('limit=1');
    await enter(3, 50);
    const page = await table(`limit=1&after=${next}`);
    expect(rows(page)).toEqual(['3 P2 200']);
    expect(page).toMatchObject({ total: 3, next: null });
  });

  test.each(['Nobody', 'x', '', "'; DROP TABLE wins"])('has no row for "%s"', async (name) => {
    await enter(1, 100);
    const { body } = await call(`/api/tables/klondike?name=${encodeURIComponent(name)}`);
    expect(body.own).toBeNull();
  });

  test.each(['™', 'T\u200eM', `tm${'\u200b'.repeat(25)}`])('finds Tm as %j', async (name) => {
    await send(await makeWin({ player: { name: 'Tm', country: 'TH' } }));
    expect((await table(`name=${encodeURIComponent(name)}`)).own.name).toBe('Tm');
  });

  test('is cached for 5 s, but not by browsers, and never with a name', async () => {
    const put = vi.spyOn(caches.default, 'put');
    const fresh = await call('/api/tables/klondike');
    await enter(1, 100);
    const cached = await call('/api/tables/klondike?limit=50&other=1');

    expect(cached.body.total).toBe(0);
    expect(put.mock.calls[0][1].headers.get('Cache-Control')).toBe('max-age=5');
    for (const { headers } of [fresh, cached])
      expect(headers.get('Cache-Control')).toBe('no-store');
    for (const query of ['name=P1', 'country=TH', 'timing=server', 'limit=5']) {
      expect((await call(`/api/tables/klondike?${query}`)).body.total).toBe(1);
    }
  });

  test.each([
    ['', 'first-unconstrained'],
    ['name=Ann', 'first-primary'],
  ])('with "%s" is read from %s', async (query, constraint) => {
    const withSession = vi.fn((first) => env.DB.withSession(first));
    await call(`/api/tables/klondike?${query}`, {}, { DB: { withSession } });
    expect(withSession.mock.calls).toEqual([[constraint]]);
  });
});

describe('a replay', () => {
  test('comes with its entry, and nothing else', async () => {
    await enter(1, 100);
    const win = await makeWin({ player: BO });
    const { seed } = (await send(win)).body;
    const { body } = await call(`/api/wins/${seed}`);
    const { game, actions, times } = win;
    expect(body).toEqual({ ...(await table()).entries[1], game, actions, times });
    expect(v.is(PublicWinSchema, body)).toBe(true);
  });

  test.each([
    ['unnamed', { player: undefined }, 404],
    ['beaten on every table', { player: ANN, timing: 'device' }, 404],
    ['best only among server-timed wins', { player: ANN }, 200],
    ['best only in its country', { player: { ...ANN, country: 'JP' }, timing: 'device' }, 200],
  ])('of a win that is %s: %j gives %i', async (_, win, status) => {
    await enter(1, 100, { player: ANN, timing: 'device' });
    await enter(2, 200, win);
    expect((await call(`/api/wins/${seedOf(2)}`)).status).toBe(status);
  });
});

test.each([
  ['GET', '/api/tables/klondike?country=XX', 400, 'bad-country'],
  ['GET', '/api/tables/klondike?timing=device', 400, 'bad-request'],
  ['GET', '/api/tables/klondike?limit=0', 400, 'bad-request'],
  ['GET', '/api/tables/klondike?limit=1.5', 400, 'bad-request'],
  ['GET', '/api/tables/klondike?after=%E0%A4%A', 400, 'bad-request'],
  ['GET', '/api/tables/constructor', 404, 'not-found'],
  ['GET', '/api/tables/%E0%A4%A', 404, 'not-found'],
  ['GET', '/api/wins/ms-1', 404, 'not-found'],
  ['GET', `/api/wins/${seedOf(1)}`, 404, 'not-found'],
  ['GET', '/api/tickets', 404, 'not-found'],
  ['DELETE', '/api/tables/klondike', 404, 'not-found'],
  ['GET', '/api', 404, 'not-found'],
])('%s %s is %i %s', async (method, path, status, code) => {
  expect(await call(path, { method })).toMatchObject({ status, body: { error: { code } } });
});

test.each(['/api/tables/klondike', `/api/wins/${seedOf(1)}`])(
  '%s without D1 is 503',
  async (path) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const DB = intercept(() => Promise.reject(new Error('D1_ERROR')));
    expect((await call(path, {}, { DB })).status).toBe(503);
  },
);
