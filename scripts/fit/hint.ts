import type { Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { followHints } from '../../src/hint/guide.ts';
import type { HintWeights } from '../../src/search/features.ts';
import type { Fitted } from '../../src/search/fitted.ts';
import { asSeen } from '../../src/search/seen.ts';
import { dealsFor, take, wonDealsFor } from './deals.ts';
import { type Numbers, optimise } from './optimise.ts';
import { stepsOf } from './steps.ts';

/** Many quick games tell more of the weights than a few careful ones. */
const MOST_EFFORT = 300;

function hurried(weights: HintWeights): HintWeights {
  return { ...weights, effort: Math.min(weights.effort, MOST_EFFORT) };
}

/** Weights with which first hints get furthest in deals that can be won. */
export function fitHint(rules: Rules, fitted: Fitted, rounds: number): HintWeights {
  const { effort, mayPassWaste, ...start } = fitted.hint;
  const asWeights = (numbers: Numbers): HintWeights => ({ ...numbers, effort, mayPassWaste });
  const deals = wonDealsFor(rules, fitted, 'hint');
  const sample = positionsOnTheWay(rules, fitted);
  const numbers = optimise(
    {
      start,
      steps: stepsOf(rules, fitted.hint, sample, (position) => asSeen(rules, position)),
      dealsPerRound: 12,
      deals: (count) => take(deals, count),
      loss(tried, dealt) {
        const end =
          [...followHints(rules, dealt, hurried(asWeights(tried)))].at(-1)?.position ?? dealt;
        return rules.isWon(end) ? 0 : 1 - rules.progress(end) / 2;
      },
    },
    rounds,
  );
  return asWeights(numbers);
}

/** Positions from every stage of a game, as Hint meets them. */
export function positionsOnTheWay(rules: Rules, { hint }: Fitted): Position[] {
  return take(dealsFor(rules, 'sample'), 12)
    .flatMap((start) => [...followHints(rules, start, hurried(hint))])
    .map(({ position }) => position)
    .filter((_, index) => index % 3 === 0);
}
