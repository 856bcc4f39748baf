import type { GameId } from '../../engine/games.ts';
import { type BriefDeal, briefOfWin } from '../../storage/brief-deals.ts';
import type { DealIndex } from '../../storage/deal-index.ts';
import { type ChoreNeeds, endOverdue, type PastGames } from '../session/chores.ts';
import {
  dealId,
  hasBegun,
  isPlayable,
  keepsSeedSecret,
  type SavedGame,
} from '../session/saved-games.ts';
import { unfinishedGames } from '../session/unfinished.ts';
import { idOf, type Win } from '../wins/my-wins.ts';
import type { CountedDeal } from './statistics.ts';

export interface ListedDeal extends BriefDeal {
  outcome: 'won' | 'in-progress' | 'time-up' | 'left';
  /** It may still be ranked. */
  isSecret: boolean;
  /** It is over, and its moves are kept. */
  isReviewable: boolean;
  /** Its saved game, while it can be played on. */
  resumable?: SavedGame;
}

export interface History {
  games: readonly GameId[];
  /** Newest first. */
  deals: CountedDeal[];
  /** Tells what has become of a deal. */
  describe(deal: BriefDeal): ListedDeal;
}

/** Every deal of some games. */
export async function readHistory(
  needs: ChoreNeeds & PastGames & { dealIndex: DealIndex },
  games: readonly GameId[],
): Promise<History> {
  const { dealIndex, pastGameStore, session } = needs;
  await endOverdue(needs);
  const [lists, unfinished, stored, past] = await Promise.all([
    Promise.all(games.map((game) => dealIndex.of(game))),
    unfinishedGames(session),
    session.stored(),
    pastGameStore.ids(),
  ]);
  const withMoves = new Set([...stored.filter(hasBegun).map(dealId), ...past]);
  const savedById = new Map(unfinished.map((saved) => [dealId(saved), saved]));

  function describe(deal: BriefDeal): ListedDeal {
    const saved = savedById.get(deal.id);
    const hasMoves = withMoves.has(deal.id);
    if (deal.win) return { ...deal, outcome: 'won', isSecret: false, isReviewable: true };
    if (!saved) return { ...deal, outcome: 'left', isSecret: false, isReviewable: hasMoves };
    const outcome = isPlayable(saved) ? 'in-progress' : 'time-up';
    const isSecret = keepsSeedSecret(saved);
    const isReviewable = hasMoves && outcome === 'time-up' && !isSecret;
    return { ...deal, outcome, isSecret, isReviewable, resumable: saved };
  }

  // A saved game knows better than its record, which a move does not always rewrite.
  function count(deal: BriefDeal): CountedDeal {
    const saved = deal.win ? undefined : savedById.get(deal.id);
    return saved ? { ...deal, untouched: !hasBegun(saved), inProgress: isPlayable(saved) } : deal;
  }

  const deals = ([] as BriefDeal[]).concat(...lists).map(count);
  if (lists.length > 1) deals.sort((a, b) => b.dealtAt - a.dealtAt);
  return { games, deals, describe };
}

/** The `idOf` a deal's win, if it is ranked or for a day's table. */
export function winIdOfDeal({ ranked, seed, id }: BriefDeal): string {
  return ranked ? seed : id;
}

/** Marks the deals whose wins the server refused, and adds the wins that storage would not take. */
export function withWins(deals: CountedDeal[], wins: readonly Win[]): CountedDeal[] {
  if (wins.length === 0) return deals;
  const recorded = new Set(deals.filter(({ ranked }) => ranked).map(({ seed }) => seed));
  const unsaved = wins.filter(({ seed, daily }) => !daily && !recorded.has(seed)).map(briefOfWin);
  const refused = new Set(wins.filter(({ state }) => state === 'refused').map(idOf));
  return [...unsaved, ...deals].map((deal) =>
    refused.has(winIdOfDeal(deal)) ? { ...deal, refused: true } : deal,
  );
}
