import type { Position } from '../engine/position.ts';
import { isRefusal } from '../engine/refusals.ts';
import type { Rules } from '../engine/rules.ts';
import { cardsInStockAndWaste, unseenInStock } from '../engine/stock.ts';
import { keyOf } from './key.ts';
import { movesToSearch } from './moves.ts';
import { asSeen } from './seen.ts';

/** With more arrangements than this to try, the player is not out of moves. */
const MOST_POSITIONS = 4_000;

/**
 * True only when no series of plays, however long, shows a new card, brings the win nearer or takes
 * a card from the stock. It is given no hidden card, so it gives nothing away.
 */
export function isStuck(rules: Rules, position: Position): boolean {
  if (rules.isWon(position)) return false;
  const start = asSeen(rules, position);
  const isProgress = (to: Position): boolean =>
    to.down !== start.down ||
    unseenInStock(rules, to) < unseenInStock(rules, start) ||
    rules.progress(to) > rules.progress(start) ||
    cardsInStockAndWaste(rules, to) < cardsInStockAndWaste(rules, start);

  const reached = new Map([[keyOf(rules, start), start]]);
  for (const from of reached.values()) {
    if (reached.size > MOST_POSITIONS) return false;
    const moved = movesToSearch(rules, from).map((move) => rules.afterMove(from, move));
    for (const next of [rules.useStock(from), ...moved]) {
      if (isRefusal(next)) continue;
      if (isProgress(next)) return false;
      const key = keyOf(rules, next);
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return true;
}
