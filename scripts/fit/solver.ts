import type { Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { SolverWeights } from '../../src/search/features.ts';
import type { Fitted } from '../../src/search/fitted.ts';
import { GeneralSearch } from '../../src/solver/general/search.ts';
import { NodeBudget } from '../../src/solver/node-budget.ts';
import { dealsFor, MOST_LOST, take } from './deals.ts';
import { positionsOnTheWay } from './hint.ts';
import { type Numbers, optimise } from './optimise.ts';
import { stepsOf } from './steps.ts';

/** How many positions a trial may price. */
const MOST_PRICED = 8_000;
/** A deal that takes more than this to prove lost is kept, like one that is too hard to win. */
const PROOF_NODES = 6_000;

/** Weights that win deals after pricing few positions. */
export function fitSolver(rules: Rules, fitted: Fitted, rounds: number): SolverWeights {
  const deals = notLost(rules, fitted.solver);
  const sample = positionsOnTheWay(rules, fitted);
  const steps = stepsOf(rules, fitted.solver, sample, (position) => position);
  const numbers = optimise(
    {
      start: { ...fitted.solver },
      steps: { ...steps, rut: 0.3, stagesPerMisfit: 0.05 },
      dealsPerRound: 6,
      deals: (count) => take(deals, count),
      loss(tried, start) {
        const search = new GeneralSearch(rules, asWeights(tried), start);
        const shouldStop = (): boolean => search.size > MOST_PRICED;
        const { result } = search.run(new NodeBudget({ nodes: Infinity, shouldStop }));
        if (result === 'won') return Math.log(search.size);
        // A failure counts as a slow win, and less so if it came near.
        return Math.log(2 * MOST_PRICED) + Math.log1p(search.leastDisorder) / 2;
      },
    },
    rounds,
  );
  return asWeights(numbers);
}

function asWeights({ rut = 0, stagesPerMisfit = 0, ...features }: Numbers): SolverWeights {
  return {
    ...features,
    rut: Math.abs(rut),
    stagesPerMisfit: Math.min(1, Math.abs(stagesPerMisfit)),
  };
}

/** No weights make a proof any shorter. */
function* notLost(rules: Rules, weights: SolverWeights): Generator<Position> {
  let lost = 0;
  for (const start of dealsFor(rules, 'solver')) {
    const search = new GeneralSearch(rules, weights, start);
    if (search.run(new NodeBudget({ nodes: PROOF_NODES })).result !== 'impossible') {
      lost = 0;
      yield start;
    } else if (++lost === MOST_LOST) throw new Error(`${rules.id} is hardly ever won.`);
  }
}
