// The queue and the roster together, in orders that the simulation seldom finds.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Profile } from '../../src/play/wins/profile.ts';
import { UNSENT } from '../../src/storage/deal.ts';
import { newPlayer, withPlayer } from '../../src/storage/roster.ts';
import { connect } from '../../src/sync/connect.ts';
import { assign } from '../../src/sync/delivery.ts';
import { WinQueue } from '../../src/sync/queue.ts';
import { memoryDatabase } from './memory-database.ts';

const as = (name) => ({ name, country: 'TH' });
const ANN = { ...newPlayer('a', as('Ann')), isWaiting: false };

beforeEach(() =>
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  ),
);
afterEach(() => vi.unstubAllGlobals());

async function openTab(database) {
  const connection = connect(database);
  const queue = new WinQueue(connection);
  const profile = new Profile(queue, () => {});
  await profile.load();
  const saveWin = (id, delivery) =>
    connection.deals.save({
      ...{ id, game: 'golf', seed: id, dealtAt: 0, help: null, isBegun: true, ticket: null },
      ...{ origin: { kind: 'new' }, mode: { kind: 'ranked' }, words: [], times: [], delivery },
      outcome: { kind: 'won', timeMs: 1, wonAt: 0, day: 0, moves: 1 },
    });
  const ownerOf = async (id) => (await connection.deals.find(id)).delivery.owner;
  return { database, wins: queue.wins, players: queue.players, profile, saveWin, ownerOf };
}

async function playAs(player) {
  const tab = await openTab(memoryDatabase());
  await tab.wins.roster.change(() => ({ current: player.key, players: [player] }));
  await tab.profile.load();
  return tab;
}

test('a win that goes to a new player while the queue is read stays with them', async () => {
  const { wins, saveWin, ownerOf } = await playAs(ANN);
  await saveWin('won', UNSENT);
  const read = wins.roster.read.bind(wins.roster);
  vi.spyOn(wins.roster, 'read').mockImplementationOnce(async () => {
    const before = await read();
    await wins.roster.change((roster) => withPlayer(roster, newPlayer('b', as('Bo'))));
    await wins.change(['won'], (delivery) => assign(delivery, 'b', true));
    return before;
  });
  await wins.followRoster();
  expect(await ownerOf('won')).toEqual({ kind: 'player', key: 'b' });
});

test('a rename that a full disk put off does not rename whoever plays next', async () => {
  const { database, wins, profile } = await playAs(ANN);
  database.isFull = true;
  await profile.name(as('Annie'));
  database.isFull = false;
  await (await openTab(database)).profile.name(as('Bo'), { isSomeoneElse: true });
  const { players } = await wins.roster.read();
  expect(players.map((player) => player.profile.name)).toEqual(['Annie', 'Bo']);
});

test.each([
  ['another device’s rename is no refusal', null, null],
  ['a held name was turned down', 'held', 'refused'],
])('if another name stands at the same naming, %s', async (_, problem, expected) => {
  const asked = { ...ANN, problem };
  const { wins, players } = await playAs(asked);
  await players.follow(asked, { id: ANN.id, naming: ANN.naming, ...as('Bo') });
  expect((await wins.roster.read()).players).toMatchObject([
    { profile: as('Bo'), problem: expected },
  ]);
});

test('an erasure elsewhere frees for the next name only the wins that were never ranked', async () => {
  const { players, saveWin, ownerOf } = await playAs(ANN);
  const unsent = assign(UNSENT, 'a', false);
  const reply = {
    seed: 'old',
    timing: 'device',
    timeMs: 1,
    moves: 1,
    undos: 0,
    player: { ...as('Ann'), id: ANN.id },
  };
  await saveWin('old', { ...unsent, status: { kind: 'accepted' }, reply });
  await saveWin('new', unsent);
  await players.follow(ANN, { id: ANN.id, naming: 1_000_001 });
  expect([await ownerOf('old'), await ownerOf('new')]).toEqual([unsent.owner, { kind: 'nobody' }]);
});
