// The session's decisions, over real stores. IndexedDB itself is in the browser tests.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseAction } from '../../src/engine/notation.ts';
import { act } from '../../src/play/session/actions.ts';
import { keepsSeedSecret, statusOf } from '../../src/play/session/deals.ts';
import { backUp } from '../../src/storage/unload-backup.ts';
import { wonReplay } from '../vectors.ts';
import { chosen, daily, makeDevice, race, wordsOf } from './device.ts';

const MINUTE = 60_000;
const DAY = 1_440 * MINUTE;
const [A, B] = ['a'.repeat(32), 'b'.repeat(32)];

let [database, openTab] = [null, null];

/** Plays, and lets that be saved. */
async function play(game, words = 's') {
  act(game, ...words.split(' ').map((word) => parseAction(game.rules, word)));
  await vi.advanceTimersByTimeAsync(0);
  return game;
}

beforeEach(() => {
  vi.useFakeTimers();
  ({ database, openTab } = makeDevice());
});
afterEach(() => vi.useRealTimers());

test('every deal keeps a game of its own, and all are listed, the last played first', async () => {
  const deals = [{}, chosen(A), chosen(B), race(A), daily(A), daily(B, '2026-12-23')];
  const first = openTab();
  for (const [index, request] of deals.entries()) {
    const game = await first.open(request);
    game.resume();
    await play(game, 's '.repeat(index + 1).trim());
    first.session.leaveScreen();
    await vi.advanceTimersByTimeAsync(1_000);
  }

  const second = openTab();
  expect((await second.session.listOpen()).map(({ words }) => words.length)).toEqual([
    6, 5, 4, 3, 2, 1,
  ]);
  for (const [index, request] of deals.entries()) {
    expect(wordsOf(await second.open(request))).toHaveLength(index + 1);
  }
  expect(await second.list()).toHaveLength(deals.length);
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
      const game = await play(await openTab().open(chosen(seed)), awayMs === null ? actions : 's');
      vi.advanceTimersByTime(awayMs ?? 1);
      const again = await openTab().open({ ...chosen(seed), intent, shownId: game.deal.peek().id });
      expect(wordsOf(again)).toEqual(expected ? wordsOf(game) : []);
    },
  );
});

test.each([{}, chosen(A), daily(A), race(A)])(
  'a deal with no move made never comes back old: %j',
  async (request) => {
    (await openTab().open(request)).resume();
    await vi.advanceTimersByTimeAsync(20_000);
    expect((await openTab().open(request)).elapsedMs()).toBe(20_000);
    for (const awayMs of [2 * MINUTE, DAY]) {
      await vi.advanceTimersByTimeAsync(awayMs);
      const game = await openTab().open(request);
      expect([game.elapsedMs(), game.isUnderWay]).toEqual([0, true]);
    }
  },
);

test('a race that is run again has the same rival', async () => {
  const rival = { name: 'Mali', actions: 's', times: [1] };
  const game = await openTab().open(race(A));
  game.change({ rival });
  game.resume();
  await play(game);
  vi.advanceTimersByTime(MINUTE);
  const again = await openTab().open({ ...race(A), intent: 'new' });
  expect([again.deal.peek().rival, again.elapsedMs(), again.status.peek()]).toEqual([
    rival,
    0,
    'starting',
  ]);
});

test('a deal that is on its way replaces nothing once the player has gone', async () => {
  const { session, open } = openTab();
  await play(await open());
  const dealing = open({ intent: 'new' });
  session.leaveScreen();
  expect(await dealing).toBeNull();
  expect(wordsOf(await open())).toEqual(['s']);
});

test('a game that another tab begins while a new deal is on its way is not ended', async () => {
  const untouched = (await openTab().open()).deal.peek();
  const next = async () => {
    await play(await openTab().open());
    return { seed: A };
  };
  const { session, open } = openTab({ dealer: { next } });
  expect((await open({ intent: 'new' })).deal.peek().seed).toBe(A);
  expect(await session.listOpen()).toContainEqual(
    expect.objectContaining({ id: untouched.id, words: ['s'] }),
  );
});

test.each([
  [0, true],
  [3_000, false],
])('with faces that take %i ms to come, a deal claims to be live: %s', async (waitMs, fresh) => {
  const prepareFaces = () => vi.advanceTimersByTimeAsync(waitMs);
  const askedAt = Date.now();
  const dealer = { next: () => Promise.resolve({ seed: A, ticket: 't', deal: 0, askedAt }) };
  const game = await openTab({ prepareFaces, dealer }).open();
  expect(game.deal.peek().ticket.fresh).toBe(fresh);
});

test('New deal from a chosen deal leaves it, and goes back to a game that has begun', async () => {
  const { session, open } = openTab();
  const main = await open();
  expect(await session.leaveForNewDeal(await open(chosen(A)), false)).toBe('new');
  await play(main);
  expect(await session.leaveForNewDeal(await open(chosen(B)), false)).toBe('continue');
  expect(await session.listOpen()).toMatchObject([{ origin: { kind: 'new' } }]);
});

test('a deal that an old tab puts in the same slot ends no game that has begun', async () => {
  const { session, deals, open } = openTab();
  const first = (await play(await open())).deal.peek();
  const addDeal = (id, words) => {
    vi.setSystemTime(Date.now() + 1_000);
    const outcome = { ...first.outcome, seenAt: Date.now() };
    const times = words.map(() => 0);
    return deals.save({ ...first, id, outcome, words, times, isBegun: words.length > 0 });
  };
  const idOnScreen = async (request) => (await open(request)).deal.peek().id;

  await addDeal('untouched', []);
  expect(await idOnScreen()).toBe(first.id);
  await addDeal('begun', ['s']);
  expect(await idOnScreen()).toBe('begun');
  expect(await idOnScreen({ intent: await session.leaveForNewDeal(await open(), false) })).toBe(
    first.id,
  );
});

test('a game takes no move from New deal on, until the player turns back to it', async () => {
  const { session, open } = openTab();
  const game = await open();
  const leaving = session.leaveForNewDeal(game, false);
  expect(wordsOf(await play(game))).toEqual([]);
  await leaving;
  expect(wordsOf(await play(game))).toEqual([]);
  expect(await open()).toBe(game);
  expect(wordsOf(await play(game))).toEqual(['s']);
});

test('a page that closes straight after New deal comes back to the new one', async () => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  await play(await openTab().open());
  // No write of the closing page's gets through.
  database.isFull = true;
  const closing = openTab({ soon() {} });
  const dealt = (await closing.open({ intent: 'new' })).deal.peek();
  await vi.advanceTimersByTimeAsync(0);
  backUp(closing.deals.held);
  database.isFull = false;
  expect(await openTab().session.listOpen()).toMatchObject([{ id: dealt.id }]);
  vi.unstubAllGlobals();
});

test('a ranked seed is listed only once no change of clock can bring its game back', async () => {
  await play(await openTab().open());
  const { session, open, list } = openTab();
  async function describeDeal() {
    await session.settleOverdue();
    const [deal] = await list();
    return [statusOf(deal), keepsSeedSecret(deal)];
  }
  expect(await describeDeal()).toEqual(['in-progress', true]);
  vi.setSystemTime(Date.now() + DAY);
  expect(await describeDeal()).toEqual(['time-up', false]);
  vi.setSystemTime(Date.now() - DAY);
  expect((await open()).status.peek()).toBe('time-up');
});

test('a tab that slept through a win in another cannot write over it', async () => {
  const { seed, actions } = wonReplay('klondike');
  const asleep = await openTab().open(chosen(seed));
  const tab = openTab();
  await play(await tab.open(chosen(seed)), actions);
  await play(asleep, 's u '.repeat(200).trim());
  expect(await tab.list()).toMatchObject([{ outcome: { kind: 'won' } }]);
});

test('what a full disk refuses is played on from memory, and saved once there is room', async () => {
  const { session, open, list } = openTab();
  const game = await open();
  database.isFull = true;
  await play(game, 's s');
  expect(session.isSavingFailing.peek()).toBe(true);
  expect(await list()).toMatchObject([{ actionCount: 2 }]);
  expect(await openTab().list()).not.toMatchObject([{ actionCount: 2 }]);
  database.isFull = false;
  await play(await open(chosen(A)));
  expect(session.isSavingFailing.peek()).toBe(false);
  expect(wordsOf(await openTab().open())).toEqual(['s', 's']);
});

test('the list of deals is the records’, however often it is packed', async () => {
  const [tab, other] = [openTab(), openTab()];
  const ids = [];
  for (let count = 1; count <= 230; count++) {
    vi.advanceTimersByTime(1_000);
    ids.unshift((await play(await tab.open({ intent: 'new' }))).deal.peek().id);
    if (count % 23 > 0) continue;
    const listed = await (count % 2 ? tab : other).list();
    expect(listed.map((deal) => [deal.id, statusOf(deal)])).toEqual(
      ids.map((id, age) => [id, age === 0 ? 'in-progress' : 'left']),
    );
  }
  const count = (reader) => reader.objectStore('dealSummaries').count();
  expect(await database.transact([], 'readonly', count)).toBeLessThan(101);
});
