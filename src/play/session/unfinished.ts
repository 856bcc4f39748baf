import { slotOf } from '../../storage/saved-game.ts';
import type { Game } from './game.ts';
import { dealId, hasBegun, isUnfinished, lastOpenedAt, type SavedGame } from './saved-games.ts';
import type { Intent, Session } from './session.ts';

/** The games that are neither won nor left, with time or without, the last played first. */
export async function unfinishedGames(session: Session): Promise<SavedGame[]> {
  const stored = await session.stored();
  // This page's own are the later word, and the only one when storage fails.
  const own = session.games.filter((game) => game.isUnderWay).map((game) => game.saved.peek());
  const others = stored.filter(({ slot }) => !own.some((saved) => saved.slot === slot));
  return [...own, ...others].filter(isUnfinished).sort((a, b) => lastOpenedAt(b) - lastOpenedAt(a));
}

export function leave(game: Game): void {
  if (game.saved.peek().won) return;
  game.change({ left: true });
  game.save();
}

/**
 * Leaves a game by New deal, and tells how to open the main slot that follows it. A game that has
 * begun there, behind another deal or in another tab since this one was won, comes back instead.
 */
export async function leaveForNewDeal(
  session: Session,
  game: Game,
  wantsRelaxed = false,
): Promise<{ intent: Intent; relaxed: boolean }> {
  const leaving = game.saved.peek();
  const relaxed = game.isRelaxed || wantsRelaxed;
  const mainSlot = slotOf(leaving.game, undefined, relaxed);
  if (leaving.slot === mainSlot && !leaving.won) return { intent: 'new', relaxed };
  leave(game);
  const main = (await unfinishedGames(session)).find(({ slot }) => slot === mainSlot);
  // Storage that missed the winning move still holds this very game.
  const isOther = main && dealId(main) !== dealId(leaving);
  return { intent: isOther && hasBegun(main) ? 'continue' : 'new', relaxed };
}
