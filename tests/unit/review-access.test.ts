// Which games may be reviewed, what is kept of them, and playing on from one.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { parseAction } from '../../src/engine/notation.ts';
import { findEnded, isReviewable } from '../../src/play/review/ended-games.ts';
import { preparePlayOn } from '../../src/play/review/play-on.ts';
import { Reviews } from '../../src/play/review/reviews.ts';
import { acceptCoach, act } from '../../src/play/session/actions.ts';
import { statusOf } from '../../src/play/session/deals.ts';
import { wonReplay } from '../vectors.ts';
import { chosen, daily, makeDevice, wordsOf } from './device.ts';

const DAY = 86_400_000;
const seed = 'a'.repeat(32);

let device = null;
let tab = null;

beforeEach(() => {
  vi.useFakeTimers();
  device = makeDevice();
  tab = device.openTab({ listens: true });
});
afterEach(() => vi.useRealTimers());

/** Opens a game a second later than the last, and turns two cards. */
async function begin(request) {
  await vi.advanceTimersByTimeAsync(1_000);
  const game = await tab.open(request);
  act(game, 'stock', 'stock');
  await vi.advanceTimersByTimeAsync(0);
  return { game, id: game.deal.peek().id };
}

const reviewable = async (from) => (await from.list()).map(isReviewable);
const kindOf = async (name, from = device.openTab()) => (await findEnded(from, name)).kind;

describe('a ranked game', () => {
  test('is not reviewed while it can be played, in any tab or by any name', async () => {
    const { game, id } = await begin();
    for (const from of [tab, device.openTab()]) {
      expect(await kindOf(id, from)).toBe('under-way');
      expect(await kindOf('klondike', from)).toBe('under-way');
      expect(await kindOf(game.deal.peek().seed, from)).toBe('missing');
      expect(await reviewable(from)).toEqual([false]);
    }
  });

  test('is kept and reviewed once a new deal has replaced it', async () => {
    const { game, id } = await begin();
    await tab.session.leaveForNewDeal(game, false);
    await begin({ intent: 'new' });
    expect(await findEnded(device.openTab(), id)).toMatchObject({
      ended: { status: 'left', words: ['s', 's'] },
    });
    expect(await reviewable(tab)).toEqual([false, true]);
  });

  test.each([{}, daily(seed)])(
    'reviewed after its hour is not revived by the clock: %j',
    async (request) => {
      const { id } = await begin(request);
      vi.setSystemTime(Date.now() + DAY);
      expect(await findEnded(device.openTab(), id)).toMatchObject({
        ended: { status: 'time-up' },
      });
      vi.setSystemTime(Date.now() - DAY);
      expect((await device.openTab().open(request)).status.peek()).toBe('time-up');
    },
  );

  test.each(['its own', 'another'])(
    'that is given up in %s tab never comes back',
    async (which) => {
      const { game, id } = await begin();
      const from = which === 'another' ? device.openTab() : tab;
      await from.session.leave([{ id }]);
      expect(game.status.peek()).toBe('frozen');
      expect(await kindOf('klondike', from)).toBe('ended');
      const reopened = await tab.open({ intent: 'return', shownId: id });
      expect(reopened.deal.peek().seed).not.toBe(game.deal.peek().seed);
      await vi.advanceTimersByTimeAsync(0);
      expect(await kindOf(id)).toBe('ended');
    },
  );

  test.each([
    ['being given up', (game) => tab.session.leave([game.deal.peek()])],
    ['a new deal', () => begin({ intent: 'new' })],
    ['its time-up', () => vi.advanceTimersByTimeAsync(DAY)],
  ])('is not reviewed if storage has missed %s', async (_, end) => {
    const { game, id } = await begin();
    device.database.isFull = true;
    await end(game);
    expect(await kindOf(id, tab)).toBe('under-way');
  });
});

test('a try at a daily deal is reviewed, but not while another is being played for the table', async () => {
  const first = await begin(daily(seed));
  expect(await kindOf(first.id)).toBe('under-way');
  await tab.session.leaveForNewDeal(first.game, false);
  expect(await kindOf(first.id)).toBe('ended');
  const second = await begin({ ...daily(seed), intent: 'continue' });
  expect(await kindOf(first.id)).toBe('other-try');
  acceptCoach(second.game);
  expect(await kindOf(first.id)).toBe('ended');
});

test('a practice win is reviewed from its deal, after its slot has been reused', async () => {
  const won = wonReplay('klondike');
  const game = await tab.open(chosen(won.seed));
  act(game, ...won.actions.split(' ').map((word) => parseAction(game.rules, word)));
  await begin(chosen(won.seed));
  const { ended } = await findEnded(device.openTab(), game.deal.peek().id);
  expect([ended.status, ended.words.join(' ')]).toEqual(['won', won.actions]);
});

test('the pause that ran the clock out is reviewed, also once the game has been left', async () => {
  const { game, id } = await begin();
  const pauses = async () => (await new Reviews(tab).open(id)).review.pauses;
  await vi.advanceTimersByTimeAsync(DAY);
  const expected = [{ step: 2, startMs: 0, lengthMs: 3_600_000 }];
  expect(await pauses()).toEqual(expected);
  await tab.session.leaveForNewDeal(game, false);
  await begin({ intent: 'new' });
  expect(await pauses()).toEqual(expected);
});

test('a damaged log is reported', async () => {
  const { game, id } = await begin(chosen(seed));
  await tab.deals.save({
    ...game.deal.peek(),
    words: ['u', 's'],
    outcome: { kind: 'left', ranOut: false },
  });
  expect(await new Reviews(device.openTab()).open(id)).toEqual({ kind: 'broken' });
});

describe('playing on', () => {
  const deal = { game: 'klondike', seed, mode: { kind: 'ranked' } };
  const moves = { words: ['s', 's', 's'], times: [1_000, 2_000, 9_000] };

  test('is untimed and sets no record, beside the ranked game', async () => {
    const ranked = await begin();
    expect(await preparePlayOn(tab, deal, moves)).toEqual({ kind: 'ready', relaxed: false });
    const game = await tab.open(chosen(seed));
    expect(game.deal.peek()).toMatchObject({ ...moves, mode: { kind: 'untimed' }, help: 'review' });
    expect(game.elapsedMs()).toBe(9_000);
    expect((await tab.list()).map(statusOf)).toEqual(['in-progress', 'in-progress']);
    expect(await tab.open()).toBe(ranked.game);
  });

  test('from late in the hour does not run out', async () => {
    await preparePlayOn(tab, deal, { words: ['s'], times: [3_593_000] });
    const game = await tab.open(chosen(seed));
    await vi.advanceTimersByTimeAsync(60_000);
    game.tick();
    expect(game.status.peek()).toBe('playing');
  });

  test('asks before it ends a begun game, which can then be reviewed', async () => {
    const { id } = await begin(chosen(seed));
    expect(await preparePlayOn(tab, deal, moves)).toEqual({ kind: 'in-the-way', id });
    expect(await preparePlayOn(tab, deal, moves, 'another')).toEqual({ kind: 'in-the-way', id });
    expect(wordsOf(await tab.open(chosen(seed)))).toHaveLength(2);
    await vi.advanceTimersByTimeAsync(1_000);
    expect(await preparePlayOn(tab, deal, moves, id)).toEqual({ kind: 'ready', relaxed: false });
    expect(wordsOf(await tab.open(chosen(seed)))).toHaveLength(3);
    expect(await kindOf(id)).toBe('ended');
  });
});
