import { isDropTarget } from '../../../engine/pile-specs.ts';
import type { Rules } from '../../../engine/rules.ts';
import { layOut as layOutFixed } from './fixed.ts';
import type { Layout, Space } from './geometry.ts';
import { layOut as layOutGrowing } from './growing.ts';

/** Otherwise the game's shape is fixed, and only shrinks. */
function hasGrowingColumns(rules: Rules): boolean {
  return rules.columns.some((column) => isDropTarget(rules, column));
}

/** A rectangle for each pile: a pure function of what the game declares and the board's size. */
export function layOut(rules: Rules, board: Space, leftHanded: boolean): Layout {
  return (hasGrowingColumns(rules) ? layOutGrowing : layOutFixed)(rules, board, leftHanded);
}
