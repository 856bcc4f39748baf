import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { playerIdOf } from '../../src/protocol/players.ts';
import { FORGOTTEN } from '../../worker/database/bans.ts';
import { BAN, forgetting, REMOVE, RESTORE } from '../../worker/database/operator/removals.ts';
import { passOf } from '../../worker/database/replays.ts';
import { PASS_KEY } from '../../worker/database/settings.ts';
import {
  ANN,
  BO,
  call,
  dumpDatabase,
  keyOf,
  makeWin,
  markBanned,
  markRemoved,
  operate,
  post,
  send,
  table,
} from './fixtures.ts';

const HOLD = { HOLD: 'on' };
const key = keyOf(1);
const id = await playerIdOf(key);
const STAFF = { name: 'Admin', country: 'TH' };

const names = async () => (await table()).entries.map(({ name }) => name);
const byId = (change, winId, cause = null) =>
  operate(change, { winIds: JSON.stringify([winId]), cause });

/** Everything that someone with the ids, and no key, can read. */
async function readPublic(winId, bindings = HOLD) {
  const paths = [
    `players/${id}`,
    `wins/${winId}`,
    `wins/${winId}?pass=`,
    `tables/klondike?player=${id}`,
  ];
  return JSON.stringify(await Promise.all(paths.map((path) => call(`/api/${path}`, {}, bindings))));
}

describe('a held name', () => {
  test.each([
    ['a plain name', STAFF],
    ['a player’s first', { ...STAFF, key }],
  ])('that is %s is shown to its sender and the operator alone', async (_, player) => {
    const { body } = await send(await makeWin({ player }), HOLD);
    expect(body).toMatchObject({ held: true, player: STAFF });
    for (const bindings of [HOLD, {}])
      expect(await readPublic(body.seed, bindings)).not.toContain('Admin');

    const pass = await passOf(
      await env.DB.prepare(`SELECT ${PASS_KEY} AS k`).first('k'),
      body.seed,
    );
    expect((await call(`/api/wins/${body.seed}?pass=${pass}`)).body).toMatchObject(STAFF);
  });

  test.each([
    ['first name', undefined, { id, held: true }],
    ['rename', ANN, { ...ANN, id, held: true }],
  ])(
    'that is a player’s %s is given for their key, and not for their id',
    async (_, before, shown) => {
      if (before) await post('/api/players', { ...before, key }, HOLD);
      await post('/api/players', { ...STAFF, key }, HOLD);
      expect((await call(`/api/players/${id}`, {}, HOLD)).body).toEqual(shown);
      const { players } = (await post('/api/standing', { keys: [key] }, HOLD)).body;
      expect(players).toEqual([{ ...STAFF, id, held: true, naming: 0 }]);
    },
  );
});

test.each([
  ['name', 'ann'],
  ['player', `ID:${id}`],
])('a banned %s is shown to nobody', async (_, ban) => {
  const { seed } = (await send(await makeWin({ player: { ...ANN, key } }))).body;
  expect(await readPublic(seed)).toContain('Ann');
  await operate(BAN, { ban });
  expect(await readPublic(seed)).not.toContain('Ann');
});

describe('a removed win', () => {
  const removed = { error: { code: 'removed', subject: 'win' } };

  test.each([
    ['renamed', { player: BO }, ['Bo']],
    ['moved to a key', { player: { ...BO, key } }, ['Bo']],
    ['withdrawn', { player: undefined, withdraw: true }, []],
  ])('that is %s comes back so', async (_, change, shown) => {
    const win = await makeWin({ player: ANN });
    const { seed } = (await send(win)).body;
    await markRemoved(seed);
    expect((await send({ ...win, ...change, naming: 1 })).body).toMatchObject(removed);
    expect(await names()).toEqual([]);
    await byId(RESTORE, seed);
    expect(await names()).toEqual(shown);
  });

  test('takes no banned name, and its sender is told which is at fault', async () => {
    const win = await makeWin({ player: ANN });
    const { seed } = (await send(win)).body;
    await Promise.all([markRemoved(seed), markBanned('Bo')]);
    expect((await send({ ...win, player: BO })).body.error.subject).toBe('name');
    await byId(RESTORE, seed);
    expect(await names()).toEqual(['Ann']);
  });

  test.each([
    ['a plain name', ANN, {}],
    ['a player', { ...ANN, key }, {}],
    ['a held name', STAFF, HOLD],
    ['a held player', { ...STAFF, key }, HOLD],
  ])('can be made to forget %s, even if it is sent again', async (_, player, bindings) => {
    const win = await makeWin({ player });
    await byId(forgetting(REMOVE), (await send(win, bindings)).body.seed, FORGOTTEN);
    expect((await send({ ...win, naming: 1 }, bindings)).body).toMatchObject(removed);
    const facts = (await dumpDatabase()).filter((row) => !row.children);
    expect(JSON.stringify(facts)).not.toMatch(/"(ann|admin|TH)"/i);
  });

  test('that is forgotten leaves a player who has other wins', async () => {
    const player = { ...ANN, key };
    const { seed } = (await send(await makeWin({ timeMs: 60_000, player }))).body;
    await send(await makeWin({ nth: 1, player }));
    await byId(forgetting(REMOVE), seed, FORGOTTEN);
    await byId(RESTORE, seed);
    expect((await table()).entries).toMatchObject([{ ...ANN, timeMs: 90_000 }]);
  });
});
