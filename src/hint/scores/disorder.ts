import { type Card, type Fit, KING, rankOf } from '../../engine/cards.ts';

export interface DisorderCosts {
  /** A card on one that it does not fit. */
  readonly misfit: number;
  /** A card anywhere above a lower one, which must go home before it. */
  readonly overLower: number;
  /** For each rank that the column's first card is below a king. */
  readonly lowBase: number;
}

/** What it costs that a face-up column is not one run down from a king. */
export function disorder(cards: readonly Card[], fits: Fit, costs: DisorderCosts): number {
  if (cards.length === 0) return 0;
  let lowest = rankOf(cards[0] as Card);
  let total = costs.lowBase * (KING - lowest);
  for (let index = 1; index < cards.length; index++) {
    const card = cards[index] as Card;
    if (!fits(card, cards[index - 1] as Card)) total += costs.misfit;
    if (rankOf(card) > lowest) total += costs.overLower;
    else lowest = rankOf(card);
  }
  return total;
}
