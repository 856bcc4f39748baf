import { type Card, rankOf } from '../../engine/cards.ts';
import { isCovered } from '../../engine/pile-specs.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { ClearingStyle } from '../clearing.ts';

const WEIGHT = { card: 10, covered: 6, rank: 2 };

export const pyramid: ClearingStyle = { depth: 5, score };

/** Few cards left in the pyramid, few of them covered, and many ranks among the free ones. */
function score(rules: Rules, position: Position): number {
  const ranks = new Set<number>();
  let total = 0;
  for (const place of rules.places) {
    const card: Card | undefined = topOf(position, place);
    if (card === undefined) continue;
    total -= WEIGHT.card;
    if (isCovered(rules, position, place)) total -= WEIGHT.covered;
    else ranks.add(rankOf(card));
  }
  return total + WEIGHT.rank * ranks.size;
}
