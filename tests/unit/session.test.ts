// The session's decisions, over real stores. IndexedDB itself is in the browser tests.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadRules } from '../../src/engine/load-rules.ts';
import { parseAction } from '../../src/engine/notation.ts';
import { act } from '../../src/play/session/actions.ts';
import { clearSpentSlots } from '../../src/play/session/chores.ts';
import { leaveForNewDeal, unfinishedGames } from '../../src/play/session/unfinished.ts';
import { wonReplay } from '../vectors.ts';
import { listDeals, makeDevice } from './device.ts';

const MINUTE = 60_000;
const DAY = 1_440 * MINUTE;
const [A, B] = ['a'.repeat(32), 'b'.repeat(32)];

let gameStore = null;
let dealStore = null;
let openTab = null;

const wordsOf = (game) => game.saved.peek().words;
const countDeals = async () => (await dealStore.list()).length;

beforeEach(() => {
  vi.useFakeTimers();
  ({ gameStore, dealStore, openTab } = makeDevice());
});
afterEach(() => vi.useRealTimers());

test('every deal keeps a game of its own, and all are listed, the last played first', async () => {
  const deals = [
    undefined,
    { seed: A },
    { seed: B },
    { seed: A, query: '?race' },
    { seed: A, daily: '2026-12-25' },
    { seed: B, daily: '2026-12-23' },
  ];
  const first = openTab();
  for (const [index, chosen] of deals.entries()) {
    const game = await first.open(chosen);
    game.resume();
    act(game, ...Array(index + 1).fill('stock'));
    vi.advanceTimersByTime(1_000);
  }
  const second = openTab();
  const listed = await unfinishedGames(second.session);
  expect(listed.map(({ words }) => words.length)).toEqual([6, 5, 4, 3, 2, 1]);
  for (const [index, chosen] of deals.entries()) {
    expect(wordsOf(await second.open(chosen))).toHaveLength(index + 1);
  }
  expect(await countDeals()).toBe(deals.length);
});

test('a chosen deal is found in the slot that older builds share, and another leaves it there', async () => {
  const { saved } = await openTab().open({ seed: A });
  await gameStore.change(saved.peek().slot, () => undefined);
  await gameStore.save({ ...saved.peek(), slot: 'klondike/chosen', words: ['s'], times: [1] });
  const { open } = openTab();
  expect(wordsOf(await open({ seed: B }))).toEqual([]);
  expect(wordsOf(await open({ seed: A }))).toEqual(['s']);
});

describe.each([
  ['in progress', 0, { new: false, continue: true, resume: true, return: true }],
  ['out of time', 61 * MINUTE, { new: false, continue: false, resume: true, return: true }],
  ['won', null, { new: false, continue: false, resume: false, return: true }],
])('a game that is %s', (_, awayMs, comesBack) => {
  test.each(Object.entries(comesBack))(
    'opened with "%s" comes back: %s',
    async (intent, expected) => {
      const { seed, actions } = wonReplay('klondike');
      const game = await openTab().open({ seed });
      const words = awayMs === null ? actions.split(' ') : ['s'];
      act(game, ...words.map((word) => parseAction(game.rules, word)));
      vi.advanceTimersByTime(awayMs ?? 1);
      expect(wordsOf(await openTab().open({ seed }, intent))).toEqual(expected ? words : []);
    },
  );
});

test('a race that is run again has the same rival', async () => {
  const race = { seed: A, query: '?race' };
  const rival = { name: 'Mali', actions: 's', times: [1] };
  (await openTab().open(race)).setRival(rival);
  vi.advanceTimersByTime(61 * MINUTE);
  const again = await openTab().open(race, 'continue');
  expect(again.saved.peek()).toMatchObject({ rival, clock: { elapsedMs: 0 } });
});

test('a deal that is on its way replaces nothing once the player has gone', async () => {
  const { session, open } = openTab();
  act(await open(), 'stock');
  const dealing = open(undefined, 'new');
  session.leaveScreen();
  expect(await dealing).toBeNull();
  expect(wordsOf(await open())).toEqual(['s']);
});

test.each([
  [0, true],
  [3_000, false],
])('with rules that take %i ms to come, a deal claims to be live: %s', async (waitMs, fresh) => {
  const slowly = async (game) => {
    const rules = await loadRules(game);
    await vi.advanceTimersByTimeAsync(waitMs);
    return rules;
  };
  await loadRules('klondike');
  const dealer = { next: () => Promise.resolve({ seed: A, ticket: 't', deal: 0, askedAt }) };
  const askedAt = Date.now();
  const game = await openTab({ loadRules: slowly, dealer }).open();
  expect(game.saved.peek().standing.fresh).toBe(fresh);
});

test('New deal from a chosen deal leaves it, and goes back to a game that has begun', async () => {
  const { session, open } = openTab();
  const main = await open();
  expect(await leaveForNewDeal(session, await open({ seed: A }))).toMatchObject({ intent: 'new' });
  act(main, 'stock');
  expect(await leaveForNewDeal(session, await open({ seed: B }))).toMatchObject({
    intent: 'continue',
  });
  expect(await unfinishedGames(session)).toMatchObject([{ slot: 'klondike' }]);
});

test('a ranked seed is listed only once no change of clock can bring its game back', async () => {
  await openTab().open();
  const tab = openTab();
  const { open } = tab;
  const list = () => listDeals(tab);
  expect(await list()).toMatchObject([{ outcome: 'in-progress', isSecret: true }]);
  vi.setSystemTime(Date.now() + DAY);
  expect(await list()).toMatchObject([{ outcome: 'time-up', isSecret: false }]);
  vi.setSystemTime(Date.now() - DAY);
  expect((await open()).status.peek()).toBe('time-up');
});

test('old slots are cleared, but never one with a game that has begun', async () => {
  const { open } = openTab();
  await open();
  await open({ seed: A });
  act(await open({ seed: B }), 'stock');
  vi.advanceTimersByTime(31 * DAY);
  await clearSpentSlots(openTab());
  expect((await gameStore.list()).map(({ slot }) => slot)).toEqual(['klondike', `klondike/${B}`]);
  expect(await countDeals()).toBe(3);
});

test('a deal is recorded as begun from its first move', async () => {
  const game = await openTab().open();
  expect(await dealStore.list()).toMatchObject([{ untouched: true }]);
  act(game, 'stock');
  expect((await dealStore.list())[0]).not.toHaveProperty('untouched');
});
