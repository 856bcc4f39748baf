import { cardsHome } from '../../engine/home.ts';
import { downIn, isEmpty, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Style } from '../building/style.ts';
import { unevenness } from './home.ts';

const WORTH = { cardHome: 2 };
const COST = {
  faceDown: 20,
  /** By the square of a column's face-down cards, so the deepest is dug first. */
  depth: 2,
  uneven: 1,
  /** Emptying a column covers a card elsewhere, so it waits until a king can make use of it. */
  emptyColumn: 3,
};

export const klondike: Style = { effort: 300, moveCost: 1, score };

function score(rules: Rules, position: Position): number {
  let total =
    WORTH.cardHome * cardsHome(rules, position) - COST.uneven * unevenness(rules, position);
  for (const column of rules.columns) {
    const down = downIn(position, column);
    total -= COST.faceDown * down + COST.depth * down ** 2;
    if (isEmpty(position, column)) total -= COST.emptyColumn;
  }
  return total;
}
