import { dayOnEarth, GRACE_MS, isDayOpen } from '../src/protocol/periods.ts';
import type { Timing } from '../src/protocol/wins.ts';
import type { Refusal } from './refusals.ts';

/** Two data centres' clocks may differ, and a device's may run a little fast. */
const MIN_GAP_MS = -2_000;
/** Room for the ticket's trip to the device and the win's trip back. */
const MAX_LIVE_GAP_MS = 5_000;

export interface ClockClaim {
  issuedAt: number;
  timeMs: number;
  offline?: boolean;
  wonAt?: number;
}

/** What the server's clock made of a win when it first arrived. */
export interface Stamp {
  timing: Timing;
  wonAt: number;
  arrivedAt: number;
}

export type ClockVerdict = ({ ok: true } & Stamp) | Refusal;

/** Compares a game's time with the time that has passed since its ticket was issued. */
export function checkClock(claim: ClockClaim, now: number): ClockVerdict {
  const earliestWin = claim.issuedAt + claim.timeMs;
  const gapMs = now - earliestWin;

  if (gapMs < MIN_GAP_MS) return mismatch('This game would have begun before it was dealt.');
  if (gapMs <= MAX_LIVE_GAP_MS) return { ok: true, timing: 'server', wonAt: now, arrivedAt: now };
  if (!claim.offline) return mismatch('The server’s clock does not agree with this game’s time.');

  const claimed = Math.floor(claim.wonAt ?? now);
  const wonAt = Math.min(Math.max(claimed, earliestWin), now);
  return { ok: true, timing: 'device', wonAt, arrivedAt: now };
}

/** Narrows a verdict to what a day's table takes: a win of that day, sent soon enough. */
export function checkDay(clock: ClockVerdict, day: number): ClockVerdict {
  if (!clock.ok) return clock;
  if (!isDayOpen(day, clock.wonAt)) return closed('This game was not won on that day.');
  if (clock.arrivedAt > dayOnEarth(day).endsAt + GRACE_MS)
    return closed('That day’s table has closed.');
  return clock;
}

function closed(message: string): Refusal {
  return { ok: false, code: 'day-closed', message };
}

function mismatch(message: string): Refusal {
  return { ok: false, code: 'clock-mismatch', message };
}
