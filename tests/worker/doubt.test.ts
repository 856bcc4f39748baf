import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { APPROVE } from '../../worker/database/operator/approval.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import { PATCH_SETTING } from '../../worker/database/settings.ts';
import {
  ANN,
  BO,
  call,
  dumpDatabase,
  keyOf,
  makeWin,
  markBanned,
  NOW,
  operate,
  post,
  seedOf,
  send,
  store,
  table,
} from './fixtures.ts';

const HOLD = { HOLD: 'on' };
const STAFF = { name: 'Admin', country: 'TH' };
const FAST = { timeMs: 15_000 };

const hold = async (win) => (await send(win, HOLD)).body;
const approve = (winId) => operate(APPROVE, { winIds: JSON.stringify([winId]) });
const names = async () => (await table()).entries.map(({ name }) => name);
const replay = (winId) => call(`/api/wins/${winId}`, {}, HOLD);
const rename = async (player) => (await post('/api/players', player, HOLD)).body;
const set = (name, patch) =>
  env.DB.batch(prepareAll(env.DB, [PATCH_SETTING], { name, patch: JSON.stringify(patch) }));

test('a deployed site holds', () => expect(env.HOLD).toBe('on'));

describe.each([
  ['time', () => makeWin({ ...FAST, player: ANN })],
  ['name', () => makeWin({ player: STAFF })],
  [
    'rhythm',
    async () => {
      const win = await makeWin({ player: ANN, gapMs: 3_600_000, offline: true });
      return { ...win, times: win.times.map((_, at) => 500 * at) };
    },
  ],
])('a win with a doubtful %s', (_, make) => {
  test('is ranked and marked, and sending it again with holding on does not hold it', async () => {
    const win = await make();
    const { body } = await send(win);
    expect(body).not.toHaveProperty('held');
    expect(await hold(win)).toEqual(body);
    expect(await hold({ ...win, player: { ...win.player, country: 'SE' } })).toMatchObject({
      rank: { world: 1 },
    });
    expect((await table()).entries).toMatchObject([{ doubted: true, country: 'SE' }]);
    await approve(body.seed);
    expect((await table()).entries[0]).not.toHaveProperty('doubted');
  });

  test('is held, however often it is sent, until it is approved', async () => {
    const win = await make();
    const reply = await hold(win);
    expect(reply).toMatchObject({ held: true, player: win.player });
    expect(reply).not.toHaveProperty('rank');
    const before = await dumpDatabase();
    expect(await hold(win)).toEqual(reply);
    expect((await send(win)).body).toEqual(reply);
    expect(await dumpDatabase()).toEqual(before);
    expect(await names()).toEqual([]);
    const { body } = await replay(reply.seed);
    expect(body).toMatchObject({ held: true, actions: win.actions });
    for (const hidden of ['rank', 'name', 'country']) expect(body).not.toHaveProperty(hidden);

    await approve(reply.seed);
    expect(await hold(win)).toEqual({ ...reply, held: undefined, rank: { world: 1, country: 1 } });
    expect((await replay(reply.seed)).body).not.toHaveProperty('held');
    expect((await table('period=week')).entries).toMatchObject([win.player]);
  });
});

describe('with holding on', () => {
  test('a name’s other wins stand', async () => {
    const honest = await hold(await makeWin({ player: ANN }));
    await hold(await makeWin({ ...FAST, nth: 1, player: ANN }));
    expect((await table()).entries).toEqual([expect.objectContaining({ seed: honest.seed })]);
    expect((await table()).entries[0]).not.toHaveProperty('doubted');
  });

  test('a win is held before it has a name, and no name lets it in', async () => {
    const win = await makeWin(FAST);
    const { seed, held } = await hold(win);
    expect([held, (await replay(seed)).body.held]).toEqual([true, true]);
    for (const player of [ANN, BO, { ...BO, key: keyOf(1) }]) {
      expect(await hold({ ...win, player })).toMatchObject({
        held: true,
        player: { name: player.name },
      });
    }
    await rename({ ...ANN, key: keyOf(1) });
    expect(await names()).toEqual([]);
    await approve(seed);
    expect(await names()).toEqual(['Ann']);
  });

  test('a doubted rename leaves the old name showing, and can be taken back', async () => {
    const win = await makeWin({ player: ANN });
    const { seed } = await hold(win);
    const renamed = { ...win, player: STAFF };
    expect(await hold(renamed)).toMatchObject({ held: true, player: STAFF, shownAs: 'Ann' });
    expect((await replay(seed)).body).toMatchObject({ name: 'Ann', rank: 1 });
    expect(await hold(win)).toMatchObject({ player: ANN, rank: { world: 1 } });
    await approve(seed);
    expect(await names()).toEqual(['Ann']);
    await hold(renamed);
    await approve(seed);
    expect(await names()).toEqual(['Admin']);
  });

  test('so does a player’s, and their later wins stand under the old one', async () => {
    const key = keyOf(1);
    const { player, seed } = await hold(await makeWin({ player: { ...ANN, key } }));
    const lookUp = async () => (await call(`/api/players/${player.id}`)).body;
    expect(await rename({ ...STAFF, key })).toEqual({
      ...STAFF,
      id: player.id,
      held: true,
      naming: 0,
    });
    expect(await lookUp()).toEqual({ ...player, held: true });
    const later = await makeWin({ nth: 1, timeMs: 80_000, player: { ...STAFF, key } });
    expect(await hold(later)).toMatchObject({ player, rank: { world: 1 } });
    await approve(seed);
    expect([await lookUp(), await names()]).toEqual([{ ...STAFF, id: player.id }, ['Admin']]);
  });

  test('a better name frees a win that was held for its name', async () => {
    const plain = await makeWin({ player: STAFF });
    await hold(plain);
    await hold({ ...plain, player: ANN });
    await hold(await makeWin({ nth: 1, timeMs: 95_000, player: { ...STAFF, key: keyOf(1) } }));
    expect(await rename({ ...BO, key: keyOf(1) })).not.toHaveProperty('held');
    expect(await names()).toEqual(['Ann', 'Bo']);
  });

  test('an approved name is not held again, but a namesake’s key is', async () => {
    await approve((await hold(await makeWin({ player: STAFF }))).seed);
    expect(
      await hold(await makeWin({ nth: 1, player: { ...STAFF, name: 'ADMIN' } })),
    ).not.toHaveProperty('held');
    const namesake = await makeWin({ nth: 2, player: { ...STAFF, key: keyOf(1) } });
    const { held, player } = await hold(namesake);
    expect([held, (await call(`/api/players/${player.id}`, {}, HOLD)).body.held]).toEqual([
      true,
      true,
    ]);
  });

  test.each([
    ['withdrawn', (win) => hold({ ...win, player: undefined, withdraw: true })],
    ['erased', () => post('/api/players/erase', { key: keyOf(1) })],
    ['banned', () => markBanned('ann')],
  ])(
    'a held win that is %s is no longer read, and approval does not show it',
    async (_, takeOff) => {
      const win = await makeWin({ ...FAST, player: { ...ANN, key: keyOf(1) } });
      const { seed } = await hold(win);
      await takeOff(win);
      expect((await replay(seed)).status).not.toBe(200);
      await approve(seed);
      expect(await names()).toEqual([]);
    },
  );

  test('the operator’s floors and words apply', async () => {
    await set('floors', { klondike: 10 });
    await set('words', { casino: true });
    expect(await hold(await makeWin({ ...FAST, player: ANN }))).not.toHaveProperty('held');
    const player = { name: 'Best casino', country: 'TH' };
    expect(await hold(await makeWin({ nth: 1, player }))).toMatchObject({ held: true });
  });
});

describe('a flood of names', () => {
  const bring = async (number, name, more = {}) => {
    const { network = 1, arrivedAt = NOW, key } = more;
    const win = { seed: seedOf(number), timeMs: 60_000, arrivedAt, player: { ...ANN, name, key } };
    return (await store({ ...win, scrutiny: { holds: 1, network } })).reply.held ?? false;
  };
  const many = (count, each) => Promise.all(Array.from({ length: count }, (_, nth) => each(nth)));

  test.each([
    ['names', (nth) => bring(nth, `p${nth}`)],
    ['keys', (nth) => bring(nth, 'Ann', { key: keyOf(nth) })],
  ])('is held from the 21st of its %s, for a minute, on that network alone', async (_, each) => {
    expect((await many(30, each)).filter(Boolean)).toHaveLength(10);
    expect(await bring(100, 'Near', { network: 2 })).toBe(false);
    expect(await bring(101, 'Soon', { arrivedAt: NOW + 59_999 })).toBe(true);
    expect(await bring(102, 'Later', { arrivedAt: NOW + 60_000 })).toBe(false);
    expect(await bring(101, 'Soon', { arrivedAt: NOW + 200_000 })).toBe(true);
  });

  test('is not one name with many wins', async () => {
    expect(await many(40, (nth) => bring(nth, 'Ann'))).not.toContain(true);
  });

  test('goes by the address, and by the /64 of an IPv6 one', async () => {
    const win = await makeWin();
    const from = async (address, name) => {
      const body = JSON.stringify({ ...win, player: { ...ANN, name } });
      const init = { method: 'POST', body, headers: { 'CF-Connecting-IP': address } };
      return (await call('/api/wins', init, HOLD)).body.held;
    };
    for (let nth = 0; nth < 20; nth++) await from(`2001:db8:0:1::${nth}`, `p${nth}`);
    expect(await from('2001:db8:0:2::1', 'Near')).toBeUndefined();
    expect(await from('2001:0db8::1:a:b:c:d', 'Same')).toBe(true);
  });
});

describe('a report', () => {
  const report = (body, address = crypto.randomUUID(), bindings = {}) =>
    call(
      '/api/reports',
      { method: 'POST', body: JSON.stringify(body), headers: { 'CF-Connecting-IP': address } },
      bindings,
    );

  test('is counted, stores nothing of its sender, and hides nothing', async () => {
    const { seed: winId } = await hold(await makeWin({ player: ANN }));
    const [before, shown] = [await dumpDatabase(), await table()];
    for (const reason of ['time', 'time', 'name']) {
      expect((await report({ winId, reason })).body).toEqual({ winId, reason });
    }
    expect(await dumpDatabase()).toEqual([
      ...before,
      { seed: winId, reason: 'name', reports: 1 },
      { seed: winId, reason: 'time', reports: 2 },
    ]);
    expect(await table()).toEqual(shown);
  });

  test.each([
    [{ winId: seedOf(1), reason: 'time' }, 404],
    [{ winId: seedOf(1), reason: 'luck' }, 400],
    [{ winId: 'nonsense', reason: 'time' }, 400],
    [null, 400],
  ])('%j gets %i, and stores nothing', async (body, status) => {
    expect((await report(body)).status).toBe(status);
    expect(await dumpDatabase()).toEqual([]);
  });

  test('is limited, without using up the allowance for wins', async () => {
    const WIN_LIMIT = { limit: vi.fn() };
    // The limiter's minute may turn once meanwhile.
    const statuses = [];
    for (let nth = 0; nth < 62; nth++)
      statuses.push((await report(null, 'one', { WIN_LIMIT })).status);
    expect(statuses).toContain(429);
    expect(WIN_LIMIT.limit).not.toHaveBeenCalled();
  });
});
