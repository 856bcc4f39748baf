import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

/** What good play is in a building game. */
export interface Style {
  /** How many arrangements the look-ahead compares, if it has found a line by then. */
  readonly effort: number;
  /** What each move of a line takes from the score at its end. */
  readonly moveCost: number;
  /** What each move before a card turns costs besides. The new card may need what they would use up. */
  readonly delayCost?: number;
  /** Higher is better. It reads no card that is face down, and `UNSEEN` may lie face up. */
  score(rules: Rules, position: Position): number;
}
