// What can be told from a deal's record, without opening its game.
import { MAX_TIME_MS } from '../../engine/limits.ts';
import { type DealFacts, isOpen, isRanked, isRun, isTimed, type Open } from '../../storage/deal.ts';
import type { WantedDeals } from '../preferences/settings.ts';
import { elapsedSince } from './clock.ts';

export {
  type Deal,
  type DealFacts,
  dateOf,
  hasRunOut,
  isOpen,
  isRanked,
  isRun,
  isTimed,
  isWon,
  type Open,
  type Origin,
  type Rival,
  type RunOf,
  type Summary,
  type Won,
} from '../../storage/deal.ts';

/** A timed deal in which no move was made is forgotten once it has been out of sight this long. */
const UNTOUCHED_FOR_MS = 60_000;

export function isRelaxed({ mode }: Pick<DealFacts, 'mode'>): boolean {
  return mode.kind === 'relaxed';
}

/** Its game clock, by the device's clock. */
export function clockNow(deal: Open<DealFacts>): number {
  const { clock, isPaused } = deal.outcome;
  return isRelaxed(deal) || isPaused ? clock.elapsedMs : elapsedSince(clock);
}

/** How long ago its hour ran out. Negative while it has time. */
export function overdueMs(deal: Open<DealFacts>): number {
  return isTimed(deal) ? clockNow(deal) - MAX_TIME_MS : -Infinity;
}

export function hasLapsed(deal: Open<DealFacts>): boolean {
  return !deal.isBegun && isTimed(deal) && Date.now() - deal.outcome.seenAt > UNTOUCHED_FOR_MS;
}

export type Status = 'in-progress' | 'time-up' | 'left' | 'won';

export function statusOf(deal: DealFacts): Status {
  if (!isOpen(deal)) return deal.outcome.kind as 'left' | 'won';
  if (hasLapsed(deal)) return 'left';
  return overdueMs(deal) > 0 ? 'time-up' : 'in-progress';
}

/** Whether its win could still go on a leaderboard. Only a saved time-up counts. */
export function canBeRanked(deal: DealFacts): boolean {
  return isOpen(deal) && deal.mode.kind === 'ranked' && deal.outcome.clock.elapsedMs <= MAX_TIME_MS;
}

/** Whether its seed must not show. A daily deal's is known to all, and others have yet to play a run's. */
export function keepsSeedSecret(deal: DealFacts): boolean {
  return isRun(deal) || (canBeRanked(deal) && isRanked(deal));
}

/**
 * A slot holds one open deal. Each game has one for New deal and each chosen deal its own, so that no
 * game displaces another. Relaxed games have slots apart.
 */
export function slotOf(
  deal: Pick<DealFacts, 'game' | 'origin'> & { seed?: string },
  relaxed: boolean,
): string {
  const { game, seed, origin } = deal;
  const name = {
    new: '',
    chosen: seed,
    daily: 'date' in origin && origin.date,
    race: seed,
    challenge: seed,
  };
  return [game, origin.kind, name[origin.kind], 'query' in origin && origin.query, relaxed].join(
    ' ',
  );
}

export function isInSlot(deal: DealFacts, slot: string): boolean {
  return slotOf(deal, isRelaxed(deal)) === slot;
}

/** A tab of an earlier version can put a second deal in a slot. One that has begun comes first. */
export function begunFirst(a: DealFacts, b: DealFacts): number {
  return Number(b.isBegun) - Number(a.isBegun);
}

/** Whether a launch goes straight back to it. A relaxed player is met by no clock. */
export function opensAtLaunch(deal: Open<DealFacts>, wantsRelaxed: boolean): boolean {
  if (statusOf(deal) !== 'in-progress') return false;
  if (wantsRelaxed) return isRelaxed(deal);
  // A relaxed game never runs out, and would otherwise meet every launch.
  return !isRelaxed(deal) || Date.now() - deal.outcome.clock.wallMs < MAX_TIME_MS;
}

/**
 * Whether the menu goes back to it. One from New deal that has begun waits, even out of time. With no
 * move made, it gives way to a new choice of deals.
 */
export function canContinue(deal: Open<DealFacts>, wanted: WantedDeals | null): boolean {
  const { origin, isBegun } = deal;
  const hasTime = statusOf(deal) === 'in-progress';
  if (origin.kind !== 'new') return hasTime;
  return isBegun || (hasTime && wanted === (origin.missed ?? origin.sort ?? null));
}
