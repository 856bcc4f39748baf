// A game's running balance is a view of its deals, so no tab, reload or file can count one twice.
import type { GameId } from '../../engine/games.ts';
import type { DealStore } from '../../storage/deal-store.ts';
import { isOpen, type Summary } from '../session/deals.ts';

/** A deal has a score from its first move. */
function joinedIn(deals: Summary[], game: GameId): Summary[] {
  return deals.filter((deal) => deal.game === game && !isOpen(deal) && deal.score != null);
}

/** `deals` are newest first. Of several tries at the same cards, only the first counts. */
export function balanceOf(deals: Summary[], game: GameId): number {
  const bySeed = new Map(joinedIn(deals, game).map(({ seed, score }) => [seed, score as number]));
  return [...bySeed.values()].reduce((sum, score) => sum + score, 0);
}

/** Whether an earlier try at the same cards is the one that counts. */
export function isLaterTry(
  deals: Summary[],
  { id, game, seed }: Pick<Summary, 'id' | 'game' | 'seed'>,
): boolean {
  const first = joinedIn(deals, game)
    .filter((deal) => deal.seed === seed)
    .at(-1);
  return first !== undefined && first.id !== id;
}

/** A deal that is still open joins the new balance. Tells whether storage took the reset. */
export function resetBalance(store: DealStore, deals: Summary[], game: GameId): Promise<boolean> {
  const ids = joinedIn(deals, game).map(({ id }) => id);
  return store.change(ids, (deal) => ({ ...deal, score: null }));
}
