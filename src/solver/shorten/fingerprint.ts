import { reachesWholeStock } from '../../engine/declaration.ts';
import { isCell, isColumn } from '../../engine/pile-specs.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { stockGoesRound } from '../../engine/stock.ts';
import { columnsThatDiffer } from '../../search/seen.ts';
import { scramble } from '../hash.ts';

const MULTIPLIER = 0x01000193;

/**
 * Equal for positions from which the same intents work. The order of cells does not count, nor
 * mostly that of columns, nor how far the stock is turned when any card of it can be had. Unlike
 * `keyOf` it tells the copies of a card apart, as intents do.
 */
export function fingerprint(rules: Rules, position: Position): number {
  const differing = columnsThatDiffer(rules, position);
  const ignoresTalon = reachesWholeStock(rules.declared);
  let sum = stockGoesRound(rules) ? 0 : position.turnOvers;
  for (const pile of rules.piles) {
    if (ignoresTalon && (pile === rules.stock || pile === rules.waste)) continue;
    let sort = pile;
    if (isCell(rules, pile)) sort = rules.cells[0] ?? pile;
    else if (isColumn(rules, pile) && pile >= differing) sort = rules.specs.length;
    let hash = scramble(sort + 1) + downIn(position, pile);
    for (const card of cardsIn(position, pile)) hash = Math.imul(hash, MULTIPLIER) + card + 1;
    sum = (sum + scramble(hash)) | 0;
  }
  return sum;
}
