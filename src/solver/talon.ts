import type { Card } from '../engine/cards.ts';
import { cardsIn, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** The waste from its bottom, and then the stock. Turning never changes this order. */
export function talonOf(rules: Rules, position: Position): Card[] {
  const stock = [...cardsIn(position, rules.stock)].reverse();
  return [...cardsIn(position, rules.waste), ...stock];
}
