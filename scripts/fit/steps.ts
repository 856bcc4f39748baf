import type { Position } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { Evaluation } from '../../src/search/evaluation.ts';
import { FEATURES, type Weights } from '../../src/search/features.ts';
import { movesToSearch } from '../../src/search/moves.ts';
import { mean } from './optimise.ts';

/** A step in one weight changes a move's cost by this share of what a move usually changes it by. */
const SHARE = 0.08;

/**
 * How far to try changing the weight of each feature that a move from these positions can change.
 * `shown` gives a position as the search would have it.
 */
export function stepsOf(
  rules: Rules,
  weights: Weights,
  positions: readonly Position[],
  shown: (position: Position) => Position,
): Record<string, number> {
  function usualChange(tried: Weights): number {
    const changes = positions.map(shown).flatMap((position) => {
      const evaluation = new Evaluation(rules, tried, position);
      const moved = movesToSearch(rules, position).map((move) => rules.afterMove(position, move));
      return [...moved, rules.useStock(position)]
        .flatMap((next) => (isRefusal(next) ? [] : [evaluation.costOf(next)]))
        .map((cost) => Math.abs(cost - evaluation.costOf(position)));
    });
    return mean(changes.filter((change) => change > 1e-9));
  }

  const usual = usualChange(weights);
  const steps = FEATURES.map(
    (name) => [name, (SHARE * usual) / usualChange({ [name]: 1 })] as const,
  );
  return Object.fromEntries(steps.filter(([, step]) => Number.isFinite(step)));
}
