import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { dayOf } from '../../src/protocol/periods.ts';
import { FORGOTTEN } from '../../worker/database/bans.ts';
import { FIND_WRONG_COUNTS, FIND_WRONG_ENTRIES } from '../../worker/database/operator/check.ts';
import { forgetting, REMOVE } from '../../worker/database/operator/removals.ts';
import { DOUBTS } from '../../worker/doubt/reasons.ts';
import { DAY_MS, HOUR_MS, idOf, open, playerOf, wait } from './challenging.ts';
import {
  ANN,
  BO,
  call,
  dumpDatabase,
  markBanned,
  NOW,
  operate,
  post,
  seedOf,
  store,
  table,
} from './fixtures.ts';
import { ask, HOLD, signIn } from './operating-page.ts';

const ADMIN = playerOf(1, 'Admin');
const CY = playerOf(2, 'Cy');
const RHYTHM = { playDoubts: DOUBTS['machine-rhythm'] };
const STAFF = { nameDoubts: DOUBTS['staff-name'] };

const names = async () => (await table()).entries.map(({ name }) => name);
const win = (nth, player, doubts = {}, more = {}) =>
  store({
    seed: seedOf(nth),
    timeMs: 60_000 + nth,
    player,
    scrutiny: { holds: true, ...doubts },
    ...more,
  });
const report = (nth) => post('/api/reports', { winId: seedOf(nth), reason: 'time' });
const rename = (player, name, country = 'SE') =>
  post('/api/players', { ...player, name, country }, HOLD);

/** In no order, and without the notes for `repeat` or the counts, which `expectSound` checks. */
async function rows() {
  const all = (await dumpDatabase()).filter((row) => !('line' in row || 'children' in row));
  return all.map((row) => JSON.stringify(row)).sort();
}

async function expectSound() {
  const found = await env.DB.batch(
    [FIND_WRONG_ENTRIES, FIND_WRONG_COUNTS].map((sql) => env.DB.prepare(sql)),
  );
  expect(found.flatMap(({ results }) => results)).toEqual([]);
}

test('the queue has the most suspect first, with the day’s figures', async () => {
  await win(1, ANN, {}, { wonAt: NOW - DAY_MS });
  await report(1);
  await win(2, ADMIN, STAFF, { wonAt: NOW - 3 * HOUR_MS });
  await win(3, BO, RHYTHM);
  await win(4, CY);
  const queue = await (await signIn()).queue();
  expect(queue).toMatchObject({
    winsToday: 3,
    oldestHeldAt: NOW - 3 * HOUR_MS,
    names: { total: 0 },
  });
  expect(queue.databaseBytes).toBeGreaterThan(100_000);
  expect(queue.wins.items).toMatchObject([
    { name: 'Bo', reasons: ['machine-rhythm'], held: true, heldAt: NOW },
    { name: 'Admin', reasons: ['staff-name'], held: true, playerId: idOf(ADMIN) },
    { name: 'Ann', reasons: ['reported-time'], held: false, replay: `/replay/${seedOf(1)}` },
  ]);
  const opened = await call(queue.wins.items[1].replay.replace('replay', 'api/wins'), {}, HOLD);
  expect(opened.body.name).toBe('Admin');
});

test('the leaders are each table’s top ten, highest first, until they are approved', async () => {
  for (let nth = 1; nth <= 11; nth++) await win(nth, { name: `P${nth}`, country: 'TH' });
  const period = { kind: 'day', day: dayOf(NOW) };
  await win(20, BO, {}, { game: 'golf', period, winId: `d${seedOf(20)}`, timing: 'device' });
  const operator = await signIn();
  await operator.decide({ to: 'approve', winId: seedOf(2), name: 'P2' });
  const { items, total } = await operator.leaders();
  expect([total, items.map(({ name }) => name).join()]).toEqual([
    10,
    'P1,Bo,P3,P4,P5,P6,P7,P8,P9,P10',
  ]);
  expect(items.slice(0, 3).map(({ place }) => place)).toEqual([
    { rank: 1, period: 'all-time', isServerOnly: false },
    { rank: 1, period: 'day', isServerOnly: false },
    { rank: 3, period: 'all-time', isServerOnly: false },
  ]);
});

const approval = (nth, name) => ({ to: 'approve', winId: seedOf(nth), name });

describe.each([
  ['approving a held win', approval(1, 'Ann'), ['Ann', 'Bo'], () => win(1, ANN, RHYTHM)],
  ['approving an unnamed win', approval(1, null), ['Bo'], () => win(1, undefined, RHYTHM)],
  ['approving a reported win', approval(9, 'Bo'), ['Bo'], () => report(9)],
  [
    'approving a name, which lets in two wins of three',
    approval(2, 'Admin'),
    ['Admin', 'Bo'],
    async () => {
      await win(1, ADMIN, { ...STAFF, ...RHYTHM });
      for (const nth of [2, 3]) await win(nth, ADMIN, STAFF);
    },
  ],
  [
    'approving a player’s new name and country',
    approval(1, 'spam.com'),
    ['spam.com', 'Bo'],
    () => win(1, CY).then(() => rename(CY, 'spam.com')),
  ],
  [
    'approving a plain name’s rename',
    approval(1, 'Admin'),
    ['Admin', 'Bo'],
    () => win(1, ANN).then(() => win(1, { name: 'Admin', country: 'SE' }, STAFF)),
  ],
  ['removing a win', { to: 'remove', winId: seedOf(9) }, [], () => {}],
  ['banning a name', { to: 'ban', name: 'BO' }, ['Cy'], () => win(1, CY)],
  ['banning a player', { to: 'ban', playerId: idOf(CY) }, ['Bo'], () => win(1, CY)],
])('%s', (_, decision, shown, prepare) => {
  test('takes effect, and Undo puts back every row', async () => {
    await win(9, BO);
    await prepare();
    const { decide } = await signIn();
    const before = await rows();
    for (const _again of [1, 2]) {
      const { undo } = (await decide(decision)).body;
      expect(await names()).toEqual(shown);
      expect(await rows()).not.toEqual(before);
      await expectSound();
      expect((await decide(undo)).status).toBe(200);
      expect(await rows()).toEqual(before);
      await expectSound();
    }
  });
});

test('a name that the operator has not seen is not approved', async () => {
  await win(1, CY);
  await report(1);
  const { decide, queue } = await signIn();
  wait(HOUR_MS);
  await rename(CY, 'spam.com');
  expect((await decide(approval(1, 'Cy'))).body.error.message).toContain('has changed');
  expect(await names()).toEqual(['Cy']);
  expect((await queue()).wins.items).toMatchObject([
    { name: 'spam.com', shownAs: 'Cy', heldAt: NOW + HOUR_MS },
  ]);
});

test.each([
  ['been erased', () => post('/api/players/erase', { key: ADMIN.key })],
  ['taken another name', () => rename(ADMIN, 'Di')],
  ['won again', () => win(2, ADMIN)],
])('an approval is not undone once its player has %s', async (_, change) => {
  await win(1, ADMIN, STAFF);
  const { decide } = await signIn();
  const { undo } = (await decide(approval(1, 'Admin'))).body;
  await change();
  const before = await rows();
  expect((await decide(undo)).body.error.message).toContain('the approval stands');
  expect(await rows()).toEqual(before);
});

test('an undoing that was altered writes nothing', async () => {
  await win(1, ANN, RHYTHM);
  const { decide } = await signIn();
  const { undo } = (await decide(approval(1, 'Ann'))).body;
  const before = await rows();
  expect((await decide({ ...undo, rows: undo.rows.replace('Ann', 'Eve') })).status).toBe(400);
  expect(await rows()).toEqual(before);
});

test('the held name of someone who has only played challenges is listed, and can be approved', async () => {
  const { read } = await open({ player: ADMIN }, HOLD);
  const { decide, queue } = await signIn();
  const playerId = idOf(ADMIN);
  expect(await queue()).toMatchObject({
    names: { items: [{ playerId, name: 'Admin', reasons: ['staff-name'] }] },
    oldestHeldAt: NOW,
  });
  expect((await decide({ to: 'approve', playerId, name: 'Ann' })).status).toBe(400);
  const { undo } = (await decide({ to: 'approve', playerId, name: 'Admin' })).body;
  expect([(await read()).by.name, (await queue()).names.total]).toEqual(['Admin', 0]);
  await decide(undo);
  expect((await read()).by.name).toBeUndefined();
  await decide({ to: 'ban', playerId });
  expect((await queue()).names.total).toBe(0);
});

test('an Undo brings back no name that has since been banned or erased', async () => {
  const { decide } = await signIn();
  const approveRename = async (player, name) => {
    await rename(player, name);
    return (await decide({ to: 'approve', playerId: idOf(player), name })).body.undo;
  };
  await rename(CY, 'Cy');
  const toBanned = await approveRename(CY, 'spam.com');
  await decide({ to: 'ban', name: 'Cy' });

  await rename(ADMIN, 'Di');
  const toErased = await approveRename(ADMIN, 'Admin');
  await post('/api/players/erase', { key: ADMIN.key });
  await approveRename({ ...ADMIN, naming: 5 }, 'Admin');

  const before = await rows();
  for (const undo of [toBanned, toErased]) expect((await decide(undo)).status).toBe(400);
  expect(await rows()).toEqual(before);
});

test('a new report does not stop an Undo', async () => {
  await win(1, ANN, RHYTHM);
  const { decide } = await signIn();
  const { undo } = (await decide(approval(1, 'Ann'))).body;
  await report(1);
  await decide(undo);
  expect(await names()).toEqual([]);
});

test('a decision that is out of date takes back nothing that was decided elsewhere', async () => {
  for (const [nth, player] of [ANN, BO, CY].entries()) await win(nth, player);
  const { decide, Cookie } = await signIn();
  const { undo } = (await decide({ to: 'remove', winId: seedOf(0) })).body;
  await operate(forgetting(REMOVE), { winIds: JSON.stringify([seedOf(0)]), cause: FORGOTTEN });
  await markBanned('Bo');
  const before = await dumpDatabase();
  for (const decision of [undo, { to: 'remove', winId: seedOf(0) }, { to: 'ban', name: 'Bo' }])
    expect((await decide(decision)).body.error.message).toContain('has changed meanwhile');
  expect(await dumpDatabase()).toEqual(before);

  const { body } = await ask('standings', { winIds: [0, 1, 2].map(seedOf) }, { Cookie });
  expect(Object.values(body)).toEqual(['removed', 'banned', 'public']);
});
