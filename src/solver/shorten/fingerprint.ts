import { FIRST_CELL, isCell, isColumn, STOCK, WASTE } from '../../engine/piles.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { scramble } from '../key-set.ts';
import { columnsDiffer } from './intent.ts';

const MULTIPLIER = 0x01000193;

/**
 * Equal for positions from which the same intents work. The order of cells does not count, nor
 * mostly that of columns, nor how far the stock is turned when turning one.
 */
export function fingerprint(rules: Rules, position: Position): number {
  const isOrdered = columnsDiffer(rules, position);
  let sum = 0;
  for (const pile of rules.piles) {
    if (rules.draw === 1 && (pile === STOCK || pile === WASTE)) continue;
    let sort = pile;
    if (isCell(pile)) sort = FIRST_CELL;
    else if (isColumn(pile) && !isOrdered) sort = 0;
    let hash = scramble(sort + 1) + downIn(position, pile);
    for (const card of cardsIn(position, pile)) hash = Math.imul(hash, MULTIPLIER) + card + 1;
    sum = (sum + scramble(hash)) | 0;
  }
  return sum;
}
