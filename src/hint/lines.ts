import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { HintWeights } from '../search/features.ts';
import { asSeen } from '../search/seen.ts';
import { buildingLines } from './building/lines.ts';
import { clearingLines } from './clearing.ts';
import type { HintLine } from './line.ts';
import { styleOf } from './style.ts';

/** The lines worth following from a position, best first. Each is worked out when it is asked for. */
export function* linesFrom(
  rules: Rules,
  weights: HintWeights,
  position: Position,
): Generator<HintLine> {
  if (rules.isWon(position)) return;
  const seen = asSeen(rules, position);
  const linesOfKind = rules.declared.kind === 'building' ? buildingLines : clearingLines;
  yield* linesOfKind(rules, styleOf(rules, weights, seen), seen);
}
