import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { elapsedSince, startClock, wasSetBack } from '../../src/play/session/clock.ts';

const MINUTE = 60_000;
const pass = (ms) => vi.advanceTimersByTime(ms);
/** Moves the device's clock alone, as a sleep or a change of date does. */
const jump = (ms) => vi.setSystemTime(Date.now() + ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ['shown, follows the monotonic clock', false, 10 * MINUTE, 6_000],
  ['shown, ignores a date set back', false, -10 * MINUTE, 6_000],
  ['hidden, counts a sleep', true, 10 * MINUTE, 10 * MINUTE + 6_000],
  ['hidden, ignores a date set back', true, -10 * MINUTE, 6_000],
])('the clock, %s', (_, isHidden, jumpMs, elapsedMs) => {
  const clock = startClock(5_000, isHidden);
  pass(1_000);
  jump(jumpMs);
  expect(clock.elapsedMs()).toBe(elapsedMs);
  expect(clock.driftMs()).toBe(jumpMs);
});

test('time that a hidden clock has counted is never given back', () => {
  const clock = startClock(0, true);
  jump(MINUTE);
  expect(clock.elapsedMs()).toBe(MINUTE);
  jump(-MINUTE);
  clock.setHidden(false);
  pass(1_000);
  expect(clock.elapsedMs()).toBe(MINUTE + 1_000);
});

test.each([
  ['later', MINUTE, MINUTE + 7_000, false],
  ['a small correction', -500, 7_000, false],
  ['set back', -MINUTE, 7_000, true],
])('a reading, taken up again: %s', (_, jumpMs, elapsedMs, isSetBack) => {
  const reading = startClock(7_000, false).reading();
  jump(jumpMs);
  expect([elapsedSince(reading), wasSetBack(reading)]).toEqual([elapsedMs, isSetBack]);
});
