// Upkeep of the saved games, which no deal waits for.

import type { PastGameStore } from '../../storage/past-games.ts';
import { sharedSlotOf } from '../../storage/saved-game.ts';
import type { PlayServices } from '../services.ts';
import { elapsedSince } from './clock.ts';
import {
  canBeRanked,
  hasBegun,
  isInMainSlot,
  isUnfinished,
  overdueMs,
  type SavedGame,
} from './saved-games.ts';
import { unfinishedGames } from './unfinished.ts';

export type ChoreNeeds = Pick<PlayServices, 'session' | 'gameStore' | 'tabs'>;
export type PastGames = { pastGameStore: PastGameStore };

/** Chores wait this long after launch, so that the first deal has the network and the disk. */
export const CHORES_AFTER_MS = 20_000;
/** A chosen deal's slot is cleared this long after it last held anything to come back to. */
const SPENT_SLOT_MS = 30 * 86_400_000;
/** How many games that were not won keep their moves, for review. */
const KEPT_PAST_GAMES = 200;

/** Saves the time-up of ranked games whose hour has passed, so that no change of clock undoes it. */
export async function endOverdue({ session, gameStore, tabs }: ChoreNeeds): Promise<void> {
  const isDue = (saved: SavedGame): boolean => canBeRanked(saved) && overdueMs(saved) > 0;
  const end = (saved: SavedGame | null): SavedGame | null => {
    if (!saved || !isDue(saved)) return null;
    const clock = { elapsedMs: elapsedSince(saved.clock), wallMs: Date.now() };
    return { ...saved, owner: session.tabId, clock };
  };
  for (const game of session.games) game.tick();
  for (const { slot } of (await unfinishedGames(session)).filter(isDue)) {
    if (await gameStore.change(slot, end).catch(() => null)) tabs.tell({ claimed: slot });
  }
}

/** Keeps the saved games few. The statistics have their own record of each deal. */
export async function clearSpentSlots(needs: ChoreNeeds & PastGames): Promise<void> {
  const { session, gameStore, pastGameStore } = needs;
  const isSpent = (saved: SavedGame): boolean =>
    !isInMainSlot(saved) &&
    saved.slot !== sharedSlotOf(saved.game, saved) &&
    !(hasBegun(saved) && isUnfinished(saved)) &&
    Date.now() - saved.clock.wallMs > SPENT_SLOT_MS;
  const clear = (saved: SavedGame | null) => (saved && isSpent(saved) ? undefined : null);
  for (const { slot } of (await session.stored()).filter(isSpent)) {
    await gameStore.keepForReview(slot);
    await gameStore.change(slot, clear).catch(() => {});
  }
  await pastGameStore.keepLatest(KEPT_PAST_GAMES);
}
