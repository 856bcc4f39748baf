// How a deal ends without a win.
import { MAX_TIME_MS } from '../../engine/limits.ts';
import { canBeRanked, clockNow, type Deal, hasLapsed, isOpen, isRun, overdueMs } from './deals.ts';

export function left(deal: Deal): Deal {
  if (!isOpen(deal)) return deal;
  return { ...deal, outcome: { kind: 'left', ranOut: deal.isBegun && overdueMs(deal) > 0 } };
}

/** An open deal after time away: forgotten if it was untouched, or with its time-up on record. */
export function settled(deal: Deal): Deal {
  if (!isOpen(deal)) return deal;
  // A run cannot be played on.
  if (hasLapsed(deal) || (isRun(deal) && overdueMs(deal) > 0)) return left(deal);
  if (!canBeRanked(deal) || clockNow(deal) <= MAX_TIME_MS) return deal;
  const clock = { elapsedMs: clockNow(deal), wallMs: Date.now() };
  return { ...deal, outcome: { ...deal.outcome, clock, claims: deal.outcome.claims + 1 } };
}
