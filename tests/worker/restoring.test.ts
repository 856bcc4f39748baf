import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { weekOf } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { PRUNE_SOME } from '../../worker/database/operator/prune.ts';
import { prepareAll } from '../../worker/database/parameters.ts';
import {
  ANN,
  BO,
  bill,
  emptyDatabase,
  keyOf,
  makeWin,
  NOW,
  outcome,
  post,
  SECRET,
  seedOf,
  send,
  store,
  table,
} from './fixtures.ts';

const DAY_MS = 86_400_000;

describe('a win that the database has lost', () => {
  async function lose() {
    const win = await makeWin({ player: ANN });
    const reply = (await send(win)).body;
    const shown = await table(`period=${weekOf(NOW)}&timing=server`);
    await emptyDatabase();
    vi.setSystemTime(NOW + 30 * DAY_MS);
    return { again: { ...win, offline: true, wonAt: NOW + 999 }, reply, shown };
  }

  test('comes back by its receipt with its timing, date and week, after a new secret too', async () => {
    const { again, reply, shown } = await lose();
    const rotated = { TICKET_SECRETS: `${'n'.repeat(32)} ${SECRET}` };
    const { body } = await send({ ...again, receipt: reply.receipt }, rotated);
    expect(body).toEqual({ ...reply, receipt: expect.any(String) });
    expect(await table(`period=${weekOf(NOW)}&timing=server`)).toEqual(shown);
  });

  test.each([
    ['no receipt', () => ({})],
    ['an altered one', (receipt) => ({ receipt: receipt.replace('.18', '.17') })],
    ['a faster time', (receipt, { times }) => ({ receipt, times: times.map((ms) => ms >> 1) })],
    [
      'another deal',
      async (receipt) => ({ ...(await makeWin({ nth: 1, gapMs: DAY_MS })), receipt }),
    ],
  ])('is only device-timed with %s', async (_, change) => {
    const { again, reply } = await lose();
    const { body } = await send({ ...again, ...(await change(reply.receipt, again)) });
    expect(body.timing).toBe('device');
  });
});

describe('asking how things stand', () => {
  const ask = async (question, bindings) => (await post('/api/standing', question, bindings)).body;
  const asked = (number, more) => ({
    ...{ winId: seedOf(number), wonAt: NOW, naming: 0, isNamed: true },
    ...more,
  });

  test('gives each key’s player, erased or unknown, and writes nothing', async () => {
    const keys = [1, 2, 3].map(keyOf);
    const [named, erased] = await Promise.all(keys.map(playerIdOf));
    await post('/api/players', { ...ANN, key: keys[0], naming: 4 });
    await post('/api/players/erase', { key: keys[1], naming: 9 });
    const { result, written } = await bill((DB) => ask({ keys }, { DB }));
    expect([result.players, written]).toEqual([
      [{ ...ANN, id: named, naming: 4 }, { id: erased, naming: 9 }, null],
      0,
    ]);
  });

  test.each([
    ['that it lacks', undefined, {}, true],
    ['that it lacks, with no name', undefined, { isNamed: false }, true],
    ['that it has', { player: ANN }, {}, false],
    ['whose name it lacks', {}, { naming: 1 }, true],
    ['whose rename it lacks', { player: ANN }, { naming: 1 }, true],
    ['whose withdrawal it lacks', { player: ANN }, { naming: 1, isNamed: false }, true],
    ['that is off on both sides', { withdraw: true }, { naming: 1, isNamed: false }, false],
    ['that another device has renamed', { player: BO, naming: 2 }, { naming: 1 }, false],
  ])('about a win %s', async (_, stored, question, isLost) => {
    if (stored) await store({ seed: seedOf(1), timeMs: 1, ...stored });
    expect((await ask({ wins: [asked(1, question)] })).lost).toEqual(isLost ? [seedOf(1)] : []);
  });

  test.each([
    ['as it stands', {}, false],
    ['that has moved on', { naming: 0 }, true],
    ['that another key has taken with the same naming', { playerId: playerIdOf(keyOf(2)) }, true],
    ['whose latest naming it lacks', { naming: 2, playerId: playerIdOf(keyOf(2)) }, false],
  ])('says whether a win has changed: one %s', async (_, question, isChanged) => {
    await store({ seed: seedOf(1), timeMs: 1, player: { ...ANN, key: keyOf(1) }, naming: 1 });
    const win = asked(1, { naming: 1, playerId: playerIdOf(keyOf(1)), ...question });
    expect((await ask({ wins: [win] })).changed).toEqual(isChanged ? [seedOf(1)] : []);
  });

  test('does not call for a win that the operator has pruned', async () => {
    await store({ seed: seedOf(1), timeMs: 1 });
    await env.DB.batch(prepareAll(env.DB, PRUNE_SOME, { before: NOW + 1 }));
    const wins = [asked(1, { isNamed: false }), asked(2)];
    expect((await ask({ wins })).lost).toEqual([seedOf(2)]);
  });

  test('names the wins that arrived last, and those renamed last', async () => {
    const numbers = [5, 3, 6, 1, 4, 2];
    for (const number of numbers) await store({ seed: seedOf(number), timeMs: 1, player: ANN });
    await store({ seed: seedOf(3), timeMs: 1, player: BO });
    const { latest } = await ask({ wins: numbers.map((number) => asked(number)) });
    expect(latest).toEqual([2, 4, 3].map(seedOf));
  });

  test.each([
    [null],
    [{ keys: ['ann'] }],
    [{ keys: Array(51).fill(keyOf(1)) }],
    [{ wins: [asked(1, { winId: "' OR 1" })] }],
    [{ wins: Array(201).fill(asked(1)) }],
  ])('refuses a bad question (%#)', async (question) => {
    expect(outcome(await post('/api/standing', question))).toBe('400 bad-request');
  });
});
