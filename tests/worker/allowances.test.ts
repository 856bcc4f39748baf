import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { dayOf, instantOf } from '../../src/protocol/periods.ts';
import { hashText } from '../../src/protocol/tickets.ts';
import { ROWS_A_DAY, SITE_ROWS_A_DAY } from '../../worker/database/allowances.ts';
import { ANN, BO, bill, call, keyOf, makeWin, NOW, outcome, table } from './fixtures.ts';

const TOMORROW = instantOf(dayOf(NOW) + 1);
const key = keyOf(1);

function postFrom(address, path, body, bindings) {
  const headers = { 'CF-Connecting-IP': address };
  return call(`/api/${path}`, { method: 'POST', body: JSON.stringify(body), headers }, bindings);
}
const post = (...request) => postFrom('192.0.2.1', ...request);

describe.each([
  ['a player', async () => (country) => ['players', { ...ANN, country, key }]],
  [
    'a win',
    async () => {
      const win = await makeWin({ offline: true });
      return (country) => ['wins', { ...win, player: { ...ANN, country } }];
    },
  ],
])('%s', (_, prepare) => {
  test('changes country five times a day, from any address, and then waits', async () => {
    const moveTo = await prepare();
    const statuses = [];
    for (const [nth, country] of ['TH', 'SE', 'TH', 'SE', 'TH', 'SE', 'TH'].entries()) {
      statuses.push((await postFrom(`192.0.2.${nth}`, ...moveTo(country))).status);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 429]);

    const refused = await bill((DB) => post(...moveTo('TH'), { DB }));
    expect([outcome(refused.result), refused.written]).toEqual(['429 rate-limited', 0]);
    expect(Number(refused.result.headers.get('Retry-After'))).toBe((TOMORROW - NOW) / 1_000);
    expect((await post(...moveTo('SE'))).status).toBe(200);
    vi.setSystemTime(TOMORROW);
    expect((await post(...moveTo('TH'))).status).toBe(200);
  });
});

describe('an address', () => {
  const spendAllBut = (rows) =>
    env.DB.prepare(`UPDATE allowances SET spent = ${ROWS_A_DAY - rows}`).run();

  test.each([
    ['renames of a win', (nth, win) => ['wins', { ...win, player: { ...ANN, name: `p${nth}` } }]],
    ['renames of a player', (nth) => ['players', { ...ANN, name: `p${nth}`, key }]],
    ['new players', (nth) => ['players', { ...ANN, key: keyOf(nth + 2) }]],
    ['erasures of nobody', (nth) => ['players/erase', { key: keyOf(nth + 2) }]],
    ['withdrawals', (naming, win) => ['wins', { ...win, withdraw: true, naming }]],
    ['reports', (_, __, winId) => ['reports', { winId, reason: 'time' }]],
  ])('writes no more than its allowance by %s', async (_, makeRequest) => {
    const win = await makeWin();
    const { seed } = (await post('wins', { ...win, player: BO })).body;
    await post('players', { ...ANN, key });
    await spendAllBut(50);
    const REPORT_LIMIT = env.WIN_LIMIT;
    const { result, written } = await bill(async (DB) => {
      const statuses = [];
      for (let nth = 0; nth < 60; nth++) {
        statuses.push((await post(...makeRequest(nth, win, seed), { DB, REPORT_LIMIT })).status);
      }
      return statuses;
    });
    expect([result[0], result.at(-1)]).toEqual([200, 429]);
    // The last change that it begins is not cut short.
    expect(written).toBeLessThan(50 + 30);
  });

  test('that has spent it still delivers wins, names them, and takes names off', async () => {
    const [plain, later] = [await makeWin({ player: BO }), await makeWin({ nth: 1 })];
    await post('wins', plain);
    await post('players', { ...ANN, key });
    await spendAllBut(0);
    expect(outcome(await post('wins', { ...plain, player: ANN }))).toBe('429 rate-limited');

    expect((await post('wins', plain)).body.player).toEqual(BO);
    await post('wins', later);
    await post('wins', { ...later, player: { ...ANN, key } });
    await post(
      'wins',
      await makeWin({ nth: 2, player: { name: 'Cy', country: 'JP', key: keyOf(2) } }),
    );
    expect((await table()).total).toBe(3);
    await post('wins', { ...plain, player: undefined, withdraw: true });
    expect((await post('players/erase', { key })).body.erased).toBe(true);
    expect((await table()).entries).toMatchObject([{ name: 'Cy' }]);
  });

  test('spends only its own, and has it back the next day', async () => {
    await post('players', { ...ANN, key });
    await spendAllBut(0);
    expect((await post('players', { ...ANN, name: 'Bo', key })).status).toBe(429);
    expect((await postFrom('192.0.2.2', 'players', { ...ANN, name: 'Cy', key })).status).toBe(200);
    vi.setSystemTime(TOMORROW);
    expect((await post('players', { ...ANN, name: 'Bo', key })).status).toBe(200);
    const { results } = await env.DB.prepare('SELECT DISTINCT day FROM allowances').all();
    expect(results).toEqual([{ day: dayOf(TOMORROW) }]);
  });

  test('is stored as a hash that depends on the secret and the day', async () => {
    const networks = new Set([Number.parseInt((await hashText('192.0.2.1')).slice(0, 5), 16)]);
    const secrets = ['a'.repeat(32), 'b'.repeat(32), 'b'.repeat(32)];
    for (const [nth, TICKET_SECRETS] of secrets.entries()) {
      if (nth === 2) vi.setSystemTime(TOMORROW);
      await post('players', { ...ANN, key: keyOf(nth) }, { TICKET_SECRETS });
      const { results } = await env.DB.prepare(
        "SELECT spender FROM allowances WHERE spender != 'site'",
      ).all();
      for (const { spender } of results) networks.add(Number(spender.split(' ')[1]));
    }
    expect(networks.size).toBe(4);
  });
});

test('many addresses together leave the rest of the day’s quota for wins', async () => {
  await post('players', { ...ANN, key });
  await env.DB.prepare(
    `UPDATE allowances SET spent = ${SITE_ROWS_A_DAY - 20} WHERE spender = 'site'`,
  ).run();
  const statuses = [];
  for (let nth = 0; nth < 10; nth++) {
    statuses.push(
      (await postFrom(`198.51.100.${nth}`, 'players', { ...ANN, name: `p${nth}`, key })).status,
    );
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
  const win = await makeWin({ player: { ...BO, key: keyOf(2) } });
  expect((await postFrom('198.51.100.99', 'wins', win)).body.player).toMatchObject(BO);
});
