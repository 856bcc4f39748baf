// Golf and TriPeaks.

import { type Card, rankOf } from '../../engine/cards.ts';
import { liftable } from '../../engine/liftable.ts';
import { downIn, type Position, sizeOf, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { ClearingStyle } from '../clearing.ts';
import { UNSEEN } from '../seen.ts';

const WEIGHT = { card: 10, height: 1, down: 6, rank: 4 };

export const neighbours: ClearingStyle = { depth: 12, score };

/** Few cards left, in even columns, with many ranks free for the stock's next card to meet. */
function score(rules: Rules, position: Position): number {
  const ranks = new Set<number>();
  let total = 0;
  for (const pile of [...rules.columns, ...rules.places]) {
    const size = sizeOf(position, pile);
    total -=
      WEIGHT.card * size + WEIGHT.height * size * size + WEIGHT.down * downIn(position, pile);
    const top = topOf(position, pile) as Card;
    if (top !== UNSEEN && liftable(rules, position, pile) > 0) ranks.add(rankOf(top));
  }
  return total + WEIGHT.rank * ranks.size;
}
