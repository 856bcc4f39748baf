import { legalMoves, play } from './moves.ts';
import type { Play } from './notation.ts';
import { isCell, isColumn, STOCK, WASTE } from './piles.ts';
import { cardsHome, cardsIn, downIn, isEmpty, type Position, sizeOf } from './position.ts';
import { isRefusal, type Rules } from './rules.ts';

/** With more arrangements than this to try, the player is not out of moves. */
const MOST_POSITIONS = 4_000;

/** Which column or cell holds what makes no difference while no card is turned. */
function keyOf(rules: Rules, position: Position): string {
  const describe = (pile: number): string =>
    `${isCell(pile) ? 'cell' : downIn(position, pile)}:${cardsIn(position, pile)}`;
  const loose = rules.piles.filter((pile) => isColumn(pile) || isCell(pile));
  return `${loose.map(describe).sort().join(' ')} ${sizeOf(position, STOCK)}`;
}

/**
 * True only when no series of moves, however long, shows a new card, sends one more home or takes
 * one from the stock. It stops before it would read a hidden card, so it gives nothing away.
 */
export function isStuck(rules: Rules, start: Position): boolean {
  if (cardsHome(start) === rules.deck.length || rules.hint(start)) return false;
  const inReserve = (position: Position): number =>
    sizeOf(position, STOCK) + sizeOf(position, WASTE);
  const isProgress = (from: Position, action: Play, to: Position): boolean =>
    (action === 'stock' && !from.stockSeen && !isEmpty(from, STOCK)) ||
    to.down !== start.down ||
    cardsHome(to) > cardsHome(start) ||
    inReserve(to) < inReserve(start);

  const reached = new Map([[keyOf(rules, start), start]]);
  for (const position of reached.values()) {
    if (reached.size > MOST_POSITIONS) return false;
    for (const action of ['stock' as const, ...legalMoves(rules, position)]) {
      const next = play(rules, position, action);
      if (isRefusal(next)) continue;
      if (isProgress(position, action, next)) return false;
      const key = keyOf(rules, next);
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return true;
}
