// Relaxed games, and the other clock that stands still: a race's before its start.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseAction } from '../../src/engine/notation.ts';
import { findEnded } from '../../src/play/review/ended-games.ts';
import { act } from '../../src/play/session/actions.ts';
import { Dealer } from '../../src/play/session/dealer.ts';
import { opensAtLaunch } from '../../src/play/session/deals.ts';
import { formatTime } from '../../src/ui/format.ts';
import { wonReplay } from '../vectors.ts';
import { chosen, daily, makeDevice, race, wordsOf } from './device.ts';

const MINUTE = 60_000;
const DAY = 1_440 * MINUTE;
const SEED = 'a'.repeat(32);

let device = null;
let isHidden = false;

const setSwitch = (relaxed) => device.settings.change({ relaxed });
const openTab = (more) => device.openTab({ isHidden: () => isHidden, ...more });
const saving = () => vi.advanceTimersByTimeAsync(0);

function hide(game, hidden) {
  isHidden = hidden;
  game.setHidden(hidden);
}

beforeEach(() => {
  vi.useFakeTimers();
  device = makeDevice();
  isHidden = false;
});
afterEach(() => vi.useRealTimers());

test('a relaxed deal, daily or not, asks for no ticket', async () => {
  const tickets = { dealsFrom: vi.fn(async () => async () => null) };
  const { open } = openTab({ dealer: new Dealer({ tickets, settings: {} }) });
  await open({ relaxed: true });
  await open({ relaxed: true, ...daily(SEED) });
  expect(tickets.dealsFrom).not.toHaveBeenCalled();
  await open();
  expect(tickets.dealsFrom).toHaveBeenCalledOnce();
});

test('a win after three days of play is recorded, is no record, and can be reviewed', async () => {
  const { seed, actions } = wonReplay('klondike');
  const tab = openTab();
  const game = await tab.open({ ...chosen(seed), relaxed: true });
  vi.advanceTimersByTime(3 * DAY);
  act(game, ...actions.split(' ').map((word) => parseAction(game.rules, word)));
  expect(game.status.peek()).toBe('won');
  const [deal] = await tab.list();
  expect(deal).toMatchObject({
    mode: { kind: 'relaxed' },
    outcome: { timeMs: 3 * DAY },
    delivery: null,
  });
  expect(await findEnded(tab, deal.id)).toMatchObject({ ended: { status: 'won' } });
  expect([3_600_000, 3_909_500, 3 * DAY].map(formatTime)).toEqual([
    '60:00.000',
    '1:05:09',
    '72:00:00',
  ]);
});

test('its clock counts only what is played', async () => {
  const { open, session } = openTab();
  const game = await open({ relaxed: true });
  const breaks = [
    [() => game.pause(), () => game.resume()],
    [() => hide(game, true), () => hide(game, false)],
    [() => session.leaveScreen(), () => open({ relaxed: true })],
  ];
  for (const [stop, goOn] of breaks) {
    vi.advanceTimersByTime(MINUTE);
    stop();
    vi.advanceTimersByTime(DAY);
    await goOn();
  }
  expect(game.elapsedMs()).toBe(3 * MINUTE);
});

test.each([3 * DAY, -DAY])(
  'a killed app loses no time and gains none, %i ms on',
  async (awayMs) => {
    const game = await openTab().open({ relaxed: true });
    await vi.advanceTimersByTimeAsync(MINUTE);
    game.tick();
    await saving();
    vi.setSystemTime(Date.now() + awayMs);
    const again = await openTab().open({ relaxed: true });
    expect([again.status.peek(), again.elapsedMs()]).toEqual(['playing', MINUTE]);
  },
);

test('a pause blocks moves, and holds in another tab and against an earlier copy', async () => {
  const tab = openTab({ listens: true });
  const game = await tab.open({ relaxed: true });
  const unpaused = game.deal.peek();
  vi.advanceTimersByTime(MINUTE);
  game.pause();
  act(game, 'stock');
  await saving();
  await openTab().deals.save(unpaused);
  const other = await openTab().open({ relaxed: true });
  expect([other.status.peek(), wordsOf(other)]).toEqual(['paused', []]);
  await saving();
  game.resume();
  expect(game.status.peek()).toBe('frozen');
});

test('turning the switch either way loses no game, and gives a ranked one no pause', async () => {
  act(await openTab().open(), 'stock');
  await saving();
  setSwitch(true);
  act(await openTab().open({ relaxed: true }), 'stock', 'stock');
  await saving();
  const ranked = await openTab().open();
  ranked.pause();
  expect([ranked.status.peek(), ranked.mode.peek().kind, wordsOf(ranked)]).toEqual([
    'playing',
    'ranked',
    ['s'],
  ]);
  setSwitch(false);
  expect(wordsOf(await openTab().open({ relaxed: true }))).toEqual(['s', 's']);
  expect(wordsOf(await openTab().open())).toEqual(['s']);
});

test('the switch makes every new deal relaxed but a race', async () => {
  setSwitch(true);
  const { open } = openTab();
  const deals = [{}, chosen(SEED), daily(SEED), race(SEED)];
  const relaxed = [];
  for (const request of deals) relaxed.push((await open(request)).isRelaxed);
  expect(relaxed).toEqual([true, true, true, false]);
});

test('a relaxed New deal spares a relaxed game that has begun', async () => {
  const { open, session } = openTab();
  const relaxed = await open({ relaxed: true });
  act(relaxed, 'stock');
  expect(await session.leaveForNewDeal(relaxed, true)).toBe('new');
  const ranked = await open();
  setSwitch(true);
  expect(await session.leaveForNewDeal(ranked, true)).toBe('continue');
});

test('a launch goes back to an old relaxed game only while the switch is on', async () => {
  const saved = (await openTab().open({ relaxed: true })).deal.peek();
  expect(opensAtLaunch(saved, false)).toBe(true);
  vi.advanceTimersByTime(DAY);
  expect([opensAtLaunch(saved, false), opensAtLaunch(saved, true)]).toEqual([false, true]);
});

test('a race takes no move and no time until it starts, and starts once', async () => {
  act(await openTab().open(race(SEED)), 'stock');
  await vi.advanceTimersByTimeAsync(MINUTE);
  const game = await openTab().open(race(SEED));
  expect([game.status.peek(), game.elapsedMs(), wordsOf(game)]).toEqual(['starting', 0, []]);
  game.resume();
  game.pause();
  await vi.advanceTimersByTimeAsync(MINUTE);
  const again = await openTab().open(race(SEED));
  expect([again.status.peek(), again.elapsedMs()]).toEqual(['playing', MINUTE]);
});

test('neither a tile nor New deal deals over a begun game whose hour ran out', async () => {
  act(await openTab().open(), 'stock');
  await vi.advanceTimersByTimeAsync(DAY);
  const { open, session } = openTab();
  const intent = await session.leaveForNewDeal(await open(chosen(SEED)), false);
  expect(intent).toBe('continue');
  const game = await open({ intent });
  expect([game.status.peek(), wordsOf(game)]).toEqual(['time-up', ['s']]);
});
