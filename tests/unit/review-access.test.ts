// Which games may be reviewed, what is kept of them, and playing on from one.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseAction } from '../../src/engine/notation.ts';
import { findEnded, giveUp } from '../../src/play/review/ended-games.ts';
import { preparePlayOn } from '../../src/play/review/play-on.ts';
import { Reviews } from '../../src/play/review/reviews.ts';
import { acceptCoach, act } from '../../src/play/session/actions.ts';
import { clearSpentSlots } from '../../src/play/session/chores.ts';
import { dealId } from '../../src/play/session/saved-games.ts';
import { leaveForNewDeal } from '../../src/play/session/unfinished.ts';
import { wonReplay } from '../vectors.ts';
import { listDeals, makeDevice } from './device.ts';

const DAY = 86_400_000;
const seed = 'a'.repeat(32);
const daily = { seed, daily: '2026-12-25' };

let device = null;
let tab = null;

beforeEach(() => {
  vi.useFakeTimers();
  device = makeDevice();
  tab = device.openTab();
});
afterEach(() => vi.useRealTimers());

/** Opens a game a second later than the last, and turns two cards. */
async function begin(chosen, intent = 'resume', isContest = false) {
  await vi.advanceTimersByTimeAsync(1_000);
  const game = await tab.session.open({ game: 'klondike', chosen, intent, isContest });
  act(game, 'stock', 'stock');
  await vi.advanceTimersByTimeAsync(0);
  return { game, id: dealId(game.saved.peek()) };
}

const kindOf = async (name, from = device.openTab()) => (await findEnded(from, name)).kind;

function fillStorage() {
  const { database } = device;
  database.write = database.update = () => Promise.reject(new Error('Storage is full'));
}

describe('a ranked game', () => {
  test('is not reviewed while it can be played, in any tab or by any name', async () => {
    const { game, id } = await begin();
    // As a New deal leaves it, if the new game's own save is lost.
    await device.gameStore.keepForReview('klondike');
    for (const from of [tab, device.openTab()]) {
      expect(await kindOf(id, from)).toBe('under-way');
      expect(await kindOf('klondike', from)).toBe('under-way');
      expect(await kindOf(game.saved.peek().seed, from)).toBe('missing');
      expect(await listDeals(from)).toMatchObject([{ isReviewable: false }]);
    }
  });

  test('is kept and reviewed once a new deal has replaced it', async () => {
    const { game, id } = await begin();
    await leaveForNewDeal(tab.session, game);
    await begin(undefined, 'new');
    expect(await findEnded(device.openTab(), id)).toMatchObject({
      ended: { outcome: 'left', words: ['s', 's'] },
    });
    expect(await listDeals(tab)).toMatchObject([{ isReviewable: false }, { isReviewable: true }]);
  });

  test.each([undefined, daily])(
    'reviewed after its hour is not revived by the clock: %j',
    async (chosen) => {
      const { id } = await begin(chosen, 'resume', chosen === daily);
      vi.setSystemTime(Date.now() + DAY);
      expect(await findEnded(device.openTab(), id)).toMatchObject({
        ended: { outcome: 'time-up' },
      });
      vi.setSystemTime(Date.now() - DAY);
      expect((await device.openTab().open(chosen)).status.peek()).toBe('time-up');
    },
  );

  test.each(['its own', 'another'])(
    'that is given up in %s tab never comes back',
    async (which) => {
      const { game, id } = await begin();
      const tabs = { tell: ({ claimed }) => tab.session.freeze(claimed) };
      const from = which === 'another' ? { ...device.openTab(), tabs } : tab;
      await giveUp(from, game.saved.peek());
      expect(await kindOf('klondike', from)).toBe('ended');
      const reopened = await tab.open(undefined, 'return');
      expect(reopened.saved.peek().seed).not.toBe(game.saved.peek().seed);
      await vi.advanceTimersByTimeAsync(0);
      expect(await kindOf(id)).toBe('ended');
    },
  );

  test.each([
    ['being given up', (game) => giveUp(tab, game.saved.peek())],
    ['a new deal', () => begin(undefined, 'new')],
    ['its time-up', () => vi.advanceTimersByTimeAsync(DAY)],
  ])('is not reviewed if storage has missed %s', async (_, end) => {
    const { game, id } = await begin();
    fillStorage();
    await end(game);
    expect(await kindOf(id, tab)).toBe('under-way');
  });
});

test('a try at a daily deal is reviewed, but not while another is being played for the table', async () => {
  const first = await begin(daily, 'resume', true);
  expect(await kindOf(first.id)).toBe('under-way');
  await leaveForNewDeal(tab.session, first.game);
  expect(await kindOf(first.id)).toBe('ended');
  const second = await begin(daily, 'continue', true);
  expect(await kindOf(first.id)).toBe('other-try');
  acceptCoach(second.game);
  expect(await kindOf(first.id)).toBe('ended');
});

test('a practice win is reviewed from its deal, after its slot has been reused', async () => {
  const won = wonReplay('klondike');
  const game = await tab.open({ seed: won.seed });
  act(game, ...won.actions.split(' ').map((word) => parseAction(game.rules, word)));
  await begin({ seed: won.seed });
  expect(await device.pastGameStore.ids()).toEqual([]);
  const { ended } = await findEnded(device.openTab(), dealId(game.saved.peek()));
  expect([ended.outcome, ended.words.join(' ')]).toEqual(['won', won.actions]);
});

test('the pause that ran the clock out is reviewed, also once the game has been left', async () => {
  const { game, id } = await begin();
  const pauses = async () => (await new Reviews(tab).open(id)).review.pauses;
  await vi.advanceTimersByTimeAsync(DAY);
  const expected = [{ step: 2, startMs: 0, lengthMs: 3_600_000 }];
  expect(await pauses()).toEqual(expected);
  await leaveForNewDeal(tab.session, game);
  await begin(undefined, 'new');
  expect(await pauses()).toEqual(expected);
});

test('a damaged log is reported', async () => {
  const { game, id } = await begin({ seed });
  await device.gameStore.save({ ...game.saved.peek(), words: ['u', 's'], left: true });
  expect(await new Reviews(device.openTab()).open(id)).toEqual({ kind: 'broken' });
});

test('chores keep the latest 200 games that lost their slot, a cleared slot’s among them', async () => {
  const ids = [];
  for (let count = 0; count < 203; count++) ids.push((await begin(undefined, 'new')).id);
  const chosen = await begin({ seed });
  await leaveForNewDeal(tab.session, chosen.game);
  vi.setSystemTime(Date.now() + 31 * DAY);
  await clearSpentSlots(device.openTab());
  expect(await device.pastGameStore.ids()).toEqual([chosen.id, ...ids.slice(3, -1).reverse()]);
  expect(await kindOf(ids[0])).toBe('missing');
});

describe('playing on', () => {
  const deal = { game: 'klondike', seed };
  const moves = { words: ['s', 's', 's'], times: [1_000, 2_000, 9_000] };

  test('is coached practice, beside the ranked game', async () => {
    const ranked = await begin();
    expect(await preparePlayOn(tab, deal, moves)).toEqual({ kind: 'ready' });
    const game = await tab.open({ seed });
    expect(game.saved.peek()).toMatchObject({ ...moves, standing: 'untimed', coached: true });
    expect(game.elapsedMs()).toBe(9_000);
    expect(await listDeals(tab)).toContainEqual(
      expect.objectContaining({ seed, ranked: false, assisted: true, daily: null }),
    );
    expect(await tab.open()).toBe(ranked.game);
  });

  test('from late in the hour does not run out', async () => {
    await preparePlayOn(tab, deal, { words: ['s'], times: [3_593_000] });
    const game = await tab.open({ seed });
    await vi.advanceTimersByTimeAsync(60_000);
    game.tick();
    expect(game.status.peek()).toBe('playing');
  });

  test('asks before it ends a begun game, which can then be reviewed', async () => {
    const { id } = await begin({ seed });
    expect(await preparePlayOn(tab, deal, moves)).toEqual({ kind: 'in-the-way', id });
    expect(await preparePlayOn(tab, deal, moves, 'another')).toEqual({ kind: 'in-the-way', id });
    expect((await tab.open({ seed })).saved.peek().words).toHaveLength(2);
    await vi.advanceTimersByTimeAsync(1_000);
    expect(await preparePlayOn(tab, deal, moves, id)).toEqual({ kind: 'ready' });
    expect((await tab.open({ seed })).saved.peek().words).toHaveLength(3);
    expect(await kindOf(id)).toBe('ended');
  });

  test('says so when storage will not take the game', async () => {
    fillStorage();
    expect(await preparePlayOn(tab, deal, moves)).toEqual({ kind: 'not-saved' });
  });
});
