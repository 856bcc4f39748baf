// What can be told from a saved game without opening it.
import { MAX_TIME_MS } from '../../engine/limits.ts';
import { type SavedGame, slotOf } from '../../storage/saved-game.ts';
import type { WantedDeals } from '../preferences/settings.ts';
import { elapsedSince } from './clock.ts';

export {
  type ChosenDeal,
  dealId,
  type PracticeReason,
  type Rival,
  type SavedGame,
  winIdOf,
} from '../../storage/saved-game.ts';

export function hasBegun({ words }: SavedGame): boolean {
  return words.length > 0;
}

export function isUnfinished({ won, left }: SavedGame): boolean {
  return !won && !left;
}

/** How long ago its hour ran out, by the device's clock. Negative while it has time. */
export function overdueMs({ standing, clock }: SavedGame): number {
  return standing === 'untimed' ? -Infinity : elapsedSince(clock) - MAX_TIME_MS;
}

export function isPlayable(saved: SavedGame): boolean {
  return isUnfinished(saved) && overdueMs(saved) <= 0;
}

/** Whether its win could still go on a table. Only a saved time-up counts. */
export function canBeRanked({ standing, won, clock }: SavedGame): boolean {
  return typeof standing === 'object' && !won && clock.elapsedMs <= MAX_TIME_MS;
}

/** Whether its seed must not show. A daily deal's is known to all. */
export function keepsSeedSecret(saved: SavedGame): boolean {
  return canBeRanked(saved) && !saved.daily;
}

export function lastOpenedAt({ openedAt, clock }: SavedGame): number {
  return openedAt ?? clock.wallMs;
}

/** Whether it came from New deal, and so is opened by its game's address alone. */
export function isInMainSlot({ slot, game, relaxed }: SavedGame): boolean {
  return slot === slotOf(game, undefined, relaxed);
}

/** Whether a launch goes straight back to it. With the switch on, a timed game must have begun. */
export function opensAtLaunch(saved: SavedGame, wantsRelaxed: boolean): boolean {
  if (!isPlayable(saved)) return false;
  if (wantsRelaxed) return !!saved.relaxed || hasBegun(saved);
  // A relaxed game never runs out, and would otherwise meet every launch.
  return !saved.relaxed || Date.now() - saved.clock.wallMs < MAX_TIME_MS;
}

/** Whether the menu goes back to it. A deal with no move made gives way to a new choice of deals. */
export function canContinue(saved: SavedGame, wanted: WantedDeals | null): boolean {
  const dealtFor = saved.missed ?? saved.grade ?? (saved.winnable ? 'winnable' : null);
  const givesWay = wanted !== dealtFor && isInMainSlot(saved) && !hasBegun(saved);
  return isPlayable(saved) && !givesWay;
}
