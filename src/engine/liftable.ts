import { isCovered, specOf } from './pile-specs.ts';
import type { Pile } from './piles.ts';
import type { Position } from './position.ts';
import type { Rules } from './rules.ts';

/** The most cards that can be picked up from a pile. */
export function liftable(rules: Rules, position: Position, pile: Pile): number {
  return isCovered(rules, position, pile) ? 0 : specOf(rules, pile).gives(rules, position, pile);
}
