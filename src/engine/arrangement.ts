import { isCell } from './pile-specs.ts';
import type { Pile } from './piles.ts';
import { cardsIn, downIn, type Position, sizeOf } from './position.ts';
import type { Rules } from './rules.ts';

/**
 * Tells apart the positions of a search that stops at any real progress. Which column or cell holds
 * what makes no difference to it.
 */
export function arrangementOf(rules: Rules, position: Position): string {
  const describe = (pile: Pile): string =>
    `${isCell(rules, pile) ? 'cell' : downIn(position, pile)}:${cardsIn(position, pile)}`;
  const loose = [...rules.cells, ...rules.columns].map(describe);
  return `${loose.sort().join(' ')} ${sizeOf(position, rules.stock)}`;
}
