import { arrangementOf } from './arrangement.ts';
import { legalCardPlays, play } from './moves.ts';
import type { Play } from './notation.ts';
import type { Position } from './position.ts';
import { isRefusal } from './refusals.ts';
import type { Rules } from './rules.ts';
import { cardsInStockAndWaste, unseenInStock } from './stock.ts';

/** With more arrangements than this to try, the player is not out of moves. */
const MOST_POSITIONS = 4_000;

/**
 * True only when no series of plays, however long, shows a new card, brings the win nearer or takes
 * a card from the stock. It stops before it would read a hidden card, so it gives nothing away.
 */
export function isStuck(rules: Rules, start: Position): boolean {
  if (rules.isWon(start)) return false;
  const isProgress = (from: Position, action: Play, to: Position): boolean =>
    (action === 'stock' && unseenInStock(rules, from) > 0) ||
    to.down !== start.down ||
    rules.progress(to) > rules.progress(start) ||
    cardsInStockAndWaste(rules, to) < cardsInStockAndWaste(rules, start);

  const reached = new Map([[arrangementOf(rules, start), start]]);
  for (const position of reached.values()) {
    if (reached.size > MOST_POSITIONS) return false;
    for (const action of ['stock' as const, ...legalCardPlays(rules, position)]) {
      const next = play(rules, position, action);
      if (isRefusal(next)) continue;
      if (isProgress(position, action, next)) return false;
      const key = arrangementOf(rules, next);
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return true;
}
