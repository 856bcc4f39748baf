import { ACE, rankOf, suitOf } from '../../engine/cards.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

/**
 * Where a card leaves by being outranked in its suit, a last row with no two of a suit ends the game,
 * whatever was played before it. A search would have to try every way of getting there.
 */
export function isLostToLastRow(rules: Rules, position: Position): boolean {
  const { declared, columns } = rules;
  if (declared.kind !== 'clearing' || declared.takes !== 'outranked') return false;
  const stock = cardsIn(position, rules.stock);
  const row = stock.slice(0, stock.length % columns.length || columns.length);
  return (
    new Set(row.map(suitOf)).size === columns.length && row.some((card) => rankOf(card) !== ACE)
  );
}
