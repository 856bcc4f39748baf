import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { playerIdOf } from '../../src/protocol/players.ts';
import { identify } from '../../worker/database/player-facts.ts';
import {
  ANN,
  BO,
  call,
  dumpDatabase,
  keyOf,
  makeWin,
  markBanned,
  markRemoved,
  outcome,
  post,
  seedOf,
  send,
  store,
  table,
} from './fixtures.ts';

const key = keyOf(1);
const id = await playerIdOf(key);
const OWNER = { ...ANN, key };

const rename = (player, naming) => post('/api/players', { key, ...player, naming });
const erase = (naming) => post('/api/players/erase', { key, naming });
const owners = async (query = '') =>
  (await table(query)).entries.map((entry) => [entry.name, entry.id]);

test('an id is the same for ever', async () => {
  expect(await playerIdOf('0'.repeat(32))).toBe('d9659c9e38ebd1f2');
});

describe('a win with a key', () => {
  test('creates its player, who never merges with a name or another player', async () => {
    await send(await makeWin({ nth: 0, timeMs: 60_000, player: ANN }));
    await send(await makeWin({ nth: 1, timeMs: 70_000, player: { ...ANN, key: keyOf(2) } }));
    const { body } = await send(await makeWin({ nth: 2, player: OWNER }));

    expect(body.player).toEqual({ ...ANN, id });
    expect(body.rank).toEqual({ world: 3, country: 3 });
    expect((await table(`player=${id}`)).own).toMatchObject({ id, rank: 3 });
    expect((await call('/api/tables/klondike?name=Ann')).body.own.rank).toBe(1);
    expect((await call(`/api/tables/klondike?name=ID:${id}`)).body.own).toBeNull();
    expect((await call(`/api/wins/${body.seed}`)).body.id).toBe(id);
    expect((await call(`/api/players/${id}`)).body).toEqual({ ...ANN, id });
  });

  test('never renames a known player, and is told the name that stands', async () => {
    await rename(BO);
    const { body } = await send(await makeWin({ player: OWNER, naming: 9 }));
    expect(body).toMatchObject({ player: { ...BO, id }, rank: { world: 1, country: 1 } });
  });

  test('moves a stored win to its player, and the name’s next best moves up', async () => {
    const win = await makeWin({ timeMs: 60_000, player: ANN });
    await send(win);
    await send(await makeWin({ nth: 1, player: ANN }));
    await send({ ...win, player: OWNER });
    expect(await owners()).toEqual([
      ['Ann', id],
      ['Ann', undefined],
    ]);
  });

  test.each([
    [ANN, 1, id],
    [ANN, 2, id],
    [ANN, 3, undefined],
    [ANN, undefined, undefined],
    [BO, 2, undefined],
  ])(
    'at naming 2, sent again as %j with naming %s, has the id %s',
    async (player, naming, kept) => {
      const win = await makeWin({ player: OWNER, naming: 2 });
      await send(win);
      const { body } = await send({ ...win, player, naming });
      expect(body.player).toEqual({ ...player, id: kept });
    },
  );

  test('creates nobody if it is refused', async () => {
    const win = await makeWin();
    await send(win);
    const before = await dumpDatabase();
    const other = { ...win, times: win.times.with(0, 0), player: OWNER };
    expect(outcome(await send(other))).toBe('409 deal-already-won');
    const late = await makeWin({ nth: 1, gapMs: 60_000, player: OWNER });
    expect(outcome(await send(late))).toBe('422 clock-mismatch');
    expect(await dumpDatabase()).toEqual(before);
  });
});

describe('a rename', () => {
  test('reaches every table', async () => {
    for (let n = 1; n <= 120; n++) await store({ seed: seedOf(n), timeMs: n, player: OWNER });
    const { body } = await rename({ name: ' Bo ', country: 'se' });

    expect(body).toEqual({ ...BO, id, naming: 0 });
    expect(await table('country=TH')).toMatchObject({ entries: [], total: 0 });
    await markRemoved(seedOf(1));
    for (const query of ['', 'country=SE', 'period=week&country=SE&timing=server']) {
      expect((await table(query)).entries).toMatchObject([{ ...BO, id, timeMs: 2 }]);
    }
  });

  test.each([
    [1, ANN],
    [2, BO],
    [undefined, BO],
  ])('after naming 2, with naming %s, leaves %j', async (naming, player) => {
    await rename(ANN, 2);
    expect((await rename(BO, naming)).body).toEqual({ ...player, id, naming: 2 });
    expect((await rename(ANN, 1)).body).toEqual({ ...player, id, naming: 2 });
  });
});

describe('an erasure', () => {
  test('empties every table, and forgets the name and country even of a removed win', async () => {
    await store({ seed: seedOf(1), timeMs: 1, player: BO });
    for (const n of [1, 2]) await store({ seed: seedOf(n), timeMs: n, player: OWNER });
    await markRemoved(seedOf(2));
    expect((await erase()).body).toEqual({ id, naming: 0, erased: true });

    for (const query of ['', 'period=week']) expect((await table(query)).total).toBe(0);
    for (const path of [`players/${id}`, `wins/${seedOf(1)}`]) {
      expect(outcome(await call(`/api/${path}`))).toBe('404 not-found');
    }
    const facts = (await dumpDatabase()).filter((row) => !row.children);
    expect(JSON.stringify(facts)).not.toMatch(/:"(Ann|ann|Bo|bo|TH|SE)/);
  });

  test('leaves wins unnamed until the player is named again, even if it came first', async () => {
    await erase(2);
    const win = await makeWin({ player: OWNER, naming: 5 });
    const { status, body } = await send(win);
    expect([status, body.player, body.rank]).toEqual([200, undefined, undefined]);
    for (const naming of [1, 2])
      expect((await rename(ANN, naming)).body).toEqual({ id, naming: 2 });

    await rename(BO, 3);
    expect(await owners()).toEqual([]);
    await send(win);
    expect((await erase(2)).body).toEqual({ id, naming: 3, erased: false });
    expect(await owners()).toEqual([['Bo', id]]);
  });

  test('takes effect at the naming that stands, and brings no win back with a new name', async () => {
    await send(await makeWin({ player: OWNER }));
    await rename(BO, 7);
    expect((await erase(7)).body).toEqual({ id, naming: 7, erased: true });
    expect((await erase(1)).body).toEqual({ id, naming: 7, erased: true });
    await rename(ANN, 8);
    await markRemoved((await send(await makeWin({ nth: 1, player: OWNER }))).body.seed);
    expect(await owners()).toEqual([]);
  });
});

describe('a withdrawal', () => {
  test.each([ANN, OWNER])('takes %j off one win, and the next best moves up', async (player) => {
    const win = await makeWin({ timeMs: 60_000 });
    await send({ ...win, player });
    await send(await makeWin({ nth: 1, player }));
    const { body } = await send({ ...win, withdraw: true });
    expect([body.timeMs, body.player, body.rank]).toEqual([60_000, undefined, undefined]);
    for (const query of ['', 'period=week']) {
      expect((await table(query)).entries).toMatchObject([{ timeMs: 90_000 }]);
    }
  });

  test('is ordered by naming, even if it overtakes the win', async () => {
    const win = await makeWin();
    await send({ ...win, withdraw: true, naming: 2 });
    expect((await send({ ...win, player: ANN, naming: 1 })).body.player).toBeUndefined();
    await send({ ...win, player: ANN, naming: 3 });
    expect((await send({ ...win, withdraw: true, naming: 2 })).body.player).toEqual(ANN);
  });
});

describe('a banned name', () => {
  test('takes its players’ wins off, and refuses more until they have another', async () => {
    await send(await makeWin({ player: OWNER }));
    await markBanned('ANN');
    expect(await owners('period=week')).toEqual([]);
    const next = await makeWin({ nth: 1, player: { ...BO, key } });
    expect(outcome(await send(next))).toBe('410 removed');
    await rename(BO);
    expect((await send({ ...next, player: OWNER })).body.player).toEqual({ ...BO, id });
  });

  test('is given to no player, new or known', async () => {
    await markBanned('Bo');
    expect(outcome(await rename(BO))).toBe('410 removed');
    expect(outcome(await send(await makeWin({ player: { ...BO, key } })))).toBe('410 removed');
    expect(await dumpDatabase()).toHaveLength(1);
    await rename(ANN);
    expect(outcome(await rename(BO))).toBe('410 removed');
    expect((await call(`/api/players/${id}`)).body.name).toBe('Ann');
  });
});

describe('a key', () => {
  test('is never stored, and neither it nor its hash is in a reply or the log', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const win = await makeWin({ player: OWNER });
    const replies = [
      await send(win),
      await rename(BO),
      await rename({ ...BO, key: `${key}0` }),
      await call(`/api/players/${key}`),
      await call(`/api/tables/klondike?player=${key}`),
      await table(`players=${id}`),
      await erase(),
    ];
    const seen = JSON.stringify([replies, log.mock.calls]);
    expect(log).toHaveBeenCalledTimes(replies.length);
    expect(seen).not.toContain(key);
    expect(seen).not.toContain((await identify(key)).keyHash);
    expect(JSON.stringify(await dumpDatabase())).not.toContain(key);
  });

  test('that only shares a player’s id can change nothing of theirs', async () => {
    await send(await makeWin({ player: OWNER }));
    await env.DB.prepare("UPDATE players SET key_hash = 'of another key'").run();
    await rename(BO);
    await erase();
    await send(await makeWin({ nth: 1, timeMs: 60_000, player: OWNER }));
    expect((await table()).entries).toMatchObject([{ ...ANN, id, timeMs: 90_000 }]);
  });
});

describe('a bad request changes nothing', () => {
  test.each([
    ['players', null, '400 bad-request'],
    ['players', ANN, '400 bad-request'],
    ['players', { ...OWNER, key: key.toUpperCase() }, '400 bad-request'],
    ['players', { ...OWNER, key: id }, '400 bad-request'],
    ['players', { ...OWNER, naming: 1.5 }, '400 bad-request'],
    ['players', { ...OWNER, name: 'A' }, '400 bad-name'],
    ['players', { ...OWNER, country: 'XX' }, '400 bad-country'],
    ['players/erase', undefined, '400 bad-request'],
    ['players/erase', { key: [key] }, '400 bad-request'],
    ['players/erase', { key, naming: -1 }, '400 bad-request'],
  ])('to %s with %j is %s', async (route, body, expected) => {
    expect(outcome(await post(`/api/${route}`, body))).toBe(expected);
    expect(await dumpDatabase()).toEqual([]);
  });

  test.each([
    { player: { ...ANN, key: '' } },
    { player: { ...ANN, key: null } },
    { player: ANN, withdraw: true },
    { withdraw: 'true' },
  ])('in a win with %j', async (fields) => {
    expect(outcome(await send(await makeWin(fields)))).toBe('400 bad-request');
    expect(await dumpDatabase()).toEqual([]);
  });

  test.each(['players', 'players/erase', 'daily/golf/2027-01-15'])(
    'to %s that is too large, or one too many',
    async (route) => {
      const large = await post(`/api/${route}`, { ...OWNER, pad: ' '.repeat(512 * 1024) });
      expect(outcome(large)).toBe('413 too-large');
      const WIN_LIMIT = { limit: async () => ({ success: false }) };
      expect(outcome(await post(`/api/${route}`, OWNER, { WIN_LIMIT }))).toBe('429 rate-limited');
      expect(await dumpDatabase()).toEqual([]);
    },
  );
});

describe('friends', () => {
  test('are ranked among themselves, a page at a time', async () => {
    for (const n of [1, 2, 3, 4]) {
      await store({ seed: seedOf(n), timeMs: n, player: { ...ANN, key: keyOf(n) } });
    }
    const [second, fourth, absent] = await Promise.all([2, 4, 5].map(keyOf).map(playerIdOf));
    const query = `players=${fourth},${absent},${second},${second}&limit=1`;

    const first = await table(`${query}&player=${fourth}`);
    expect(first).toMatchObject({ entries: [{ id: second, rank: 1 }], total: 2, own: { rank: 2 } });
    const last = await table(`${query}&player=${id}&after=${first.next}`);
    expect(last).toMatchObject({ entries: [{ id: fourth, rank: 2 }], next: null, own: null });
    expect((await call('/api/tables/klondike')).body.total).toBe(4);
    expect((await call(`/api/tables/klondike?${query}`)).body.total).toBe(2);
    expect((await call('/api/tables/klondike?players=')).body.total).toBe(0);
  });

  test.each([
    [50, 200],
    [51, 400],
  ])('%i of them get %i', async (count, status) => {
    const ids = Array.from({ length: count }, (_, n) => seedOf(n).slice(16));
    expect((await call(`/api/tables/golf?players=${ids}`)).status).toBe(status);
  });
});

test('a player’s bests are their row in each game, and go when they are erased', async () => {
  const bests = async (of = id) => (await call(`/api/players/${of}/bests`)).body.bests;
  await store({ seed: seedOf(1), timeMs: 70_000, player: OWNER });
  await store({ seed: seedOf(2), timeMs: 60_000, player: OWNER });
  await store({ seed: seedOf(3), timeMs: 90_000, player: OWNER, game: 'golf' });
  await store({ seed: seedOf(4), timeMs: 50_000, player: ANN });
  expect(await bests()).toMatchObject([
    { game: 'klondike', timeMs: 60_000, seed: seedOf(2) },
    { game: 'golf', timeMs: 90_000, seed: seedOf(3) },
  ]);
  await erase();
  expect([await bests(), await bests('0'.repeat(16))]).toEqual([[], []]);
  expect((await call('/api/players/nobody/bests')).status).toBe(404);
});
