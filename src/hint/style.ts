import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { Evaluation } from '../search/evaluation.ts';
import type { HintWeights } from '../search/features.ts';

/** What good play is in one deal. */
export interface Style {
  readonly effort: number;
  readonly delayCost: number;
  readonly mayPassWaste: boolean;
  /** Higher is better, and a move is worth making if it gains more than 1. */
  score(position: Position): number;
}

export function styleOf(rules: Rules, weights: HintWeights, start: Position): Style {
  const evaluation = new Evaluation(rules, weights, start);
  return {
    effort: weights.effort,
    delayCost: weights.delay ?? 0,
    mayPassWaste: weights.mayPassWaste ?? false,
    score: (position) => -evaluation.costOf(position),
  };
}
