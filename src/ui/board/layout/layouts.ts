import { isDropTarget } from '../../../engine/pile-specs.ts';
import type { Rules } from '../../../engine/rules.ts';
import { layOut as layOutFixed } from './fixed.ts';
import type { Layout, Space } from './geometry.ts';
import { layOut as layOutGrowing } from './growing.ts';

/** A game's columns grow, or its shape is fixed. */
export type Shape = 'growing' | 'fixed';

export function shapeOf(rules: Rules): Shape {
  return rules.columns.some((column) => isDropTarget(rules, column)) ? 'growing' : 'fixed';
}

/** A rectangle for each pile: a pure function of what the game declares and the board's size. */
export function layOut(rules: Rules, board: Space, leftHanded: boolean): Layout {
  return (shapeOf(rules) === 'fixed' ? layOutFixed : layOutGrowing)(rules, board, leftHanded);
}
