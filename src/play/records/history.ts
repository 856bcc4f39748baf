import type { DealStore, PastDeal } from '../../storage/deals.ts';
import { type ChoreNeeds, endOverdue } from '../session/chores.ts';
import { dealId, isPlayable, keepsSeedSecret, type SavedGame } from '../session/saved-games.ts';
import { timeOf, type Win } from '../wins/my-wins.ts';
import type { CountedDeal } from './statistics.ts';

export type { PastDeal };

export interface ListedDeal extends PastDeal {
  outcome: 'won' | 'in-progress' | 'time-up' | 'left';
  /** It may still be ranked. */
  isSecret: boolean;
  /** Its saved game, while it can be played on. */
  resumable?: SavedGame;
}

/** Every deal, newest first, with what has become of it. */
export async function listDeals(
  needs: ChoreNeeds & { dealStore: DealStore },
): Promise<ListedDeal[]> {
  const { dealStore, session } = needs;
  await endOverdue(needs);
  const [deals, unfinished] = await Promise.all([dealStore.list(), session.unfinished()]);
  const savedById = new Map(unfinished.map((saved) => [dealId(saved), saved]));
  return deals.map((deal) => {
    const saved = savedById.get(deal.id);
    if (deal.win || !saved) return { ...deal, outcome: deal.win ? 'won' : 'left', isSecret: false };
    const outcome = isPlayable(saved) ? 'in-progress' : 'time-up';
    return { ...deal, outcome, isSecret: keepsSeedSecret(saved), resumable: saved };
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
