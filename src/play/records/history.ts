import type { DealStore, PastDeal } from '../../storage/deals.ts';
import { type ChoreNeeds, endOverdue, type PastGames } from '../session/chores.ts';
import {
  dealId,
  hasBegun,
  isPlayable,
  keepsSeedSecret,
  type SavedGame,
} from '../session/saved-games.ts';
import { timeOf, type Win } from '../wins/my-wins.ts';
import type { CountedDeal } from './statistics.ts';

export type { PastDeal };

export interface ListedDeal extends PastDeal {
  outcome: 'won' | 'in-progress' | 'time-up' | 'left';
  /** It may still be ranked. */
  isSecret: boolean;
  /** It is over, and its moves are kept. */
  isReviewable: boolean;
  /** Its saved game, while it can be played on. */
  resumable?: SavedGame;
}

/** Every deal, newest first, with what has become of it. */
export async function listDeals(
  needs: ChoreNeeds & PastGames & { dealStore: DealStore },
): Promise<ListedDeal[]> {
  const { dealStore, pastGameStore, session } = needs;
  await endOverdue(needs);
  const [deals, unfinished, stored, past] = await Promise.all([
    dealStore.list(),
    session.unfinished(),
    session.stored(),
    pastGameStore.ids(),
  ]);
  const withMoves = new Set([...stored.filter(hasBegun).map(dealId), ...past]);
  const savedById = new Map(unfinished.map((saved) => [dealId(saved), saved]));
  return deals.map((deal) => {
    const saved = savedById.get(deal.id);
    const hasMoves = withMoves.has(deal.id);
    if (deal.win) return { ...deal, outcome: 'won', isSecret: false, isReviewable: true };
    if (!saved) return { ...deal, outcome: 'left', isSecret: false, isReviewable: hasMoves };
    const outcome = isPlayable(saved) ? 'in-progress' : 'time-up';
    const isSecret = keepsSeedSecret(saved);
    const isReviewable = hasMoves && outcome === 'time-up' && !isSecret;
    return { ...deal, outcome, isSecret, isReviewable, resumable: saved };
  });
}

/** A win from before deals were recorded, which counts like any other. */
function dealOfWin(win: Win): ListedDeal {
  const { game, seed, wonAt } = win;
  const timeMs = timeOf(win);
  const unhelped = { ranked: true, assisted: false, daily: null, log: null, isSecret: false };
  return {
    ...unhelped,
    id: seed,
    game,
    seed,
    dealtAt: wonAt - timeMs,
    win: { timeMs, wonAt },
    outcome: 'won',
    isReviewable: true,
  };
}

export function winOf(
  { ranked, seed, id }: PastDeal,
  wins: ReadonlyMap<string, Win>,
): Win | undefined {
  return wins.get(ranked ? seed : id);
}

/** Joins the deals with the ranked wins, and with what the server made of each. */
export function withWins<T extends PastDeal>(
  deals: T[],
  wins: ReadonlyMap<string, Win>,
): ((T | ListedDeal) & CountedDeal)[] {
  const recorded = new Set(deals.filter(({ ranked }) => ranked).map(({ seed }) => seed));
  const older = [...wins.values()]
    .filter(({ seed, daily }) => !daily && !recorded.has(seed))
    .map(dealOfWin);
  return [...deals, ...older].map((deal) => ({
    ...deal,
    refused: winOf(deal, wins)?.state === 'refused',
  }));
}
