import type { GameId } from '../engine/games.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { SolverWeights } from '../search/features.ts';
import { fittedOf } from '../search/fitted.ts';
import { solveFortyThieves } from './fortythieves/search.ts';
import { solveFreeCell } from './freecell/search.ts';
import { GeneralSearch } from './general/search.ts';
import { solveGolf, solveTriPeaks } from './golf/search.ts';
import { solveKlondike } from './klondike/search.ts';
import { NodeBudget } from './node-budget.ts';
import { solvePyramid } from './pyramid/search.ts';
import type { Budget, Solution } from './search.ts';
import { solveSpider } from './spider/search.ts';
import { solveYukon } from './yukon/search.ts';

type Solver = (rules: Rules, position: Position, budget: NodeBudget) => Solution;

/** Only where the general search is measurably worse. */
const TUNED: Partial<Record<GameId, Solver>> = {
  klondike: solveKlondike,
  klondike3: solveKlondike,
  spider1: solveSpider,
  spider2: solveSpider,
  spider4: solveSpider,
  freecell: solveFreeCell,
  pyramid: solvePyramid,
  tripeaks: solveTriPeaks,
  golf: solveGolf,
  yukon: solveYukon,
  fortythieves: solveFortyThieves,
};

/** Looks for a win from any position that play can reach. It sees the face-down cards. */
export function solve(
  rules: Rules,
  position: Position,
  budget: Budget,
  weights = fittedOf(rules.id).solver,
): Solution {
  const tuned = TUNED[rules.id];
  if (!tuned) return solveGenerally(rules, position, budget, weights);
  return tuned(rules, position, new NodeBudget(budget));
}

export function solveGenerally(
  rules: Rules,
  position: Position,
  budget: Budget,
  weights = fittedOf(rules.id).solver,
): Solution {
  return new GeneralSearch(rules, weights, position).run(new NodeBudget(budget));
}

/** How many nodes take about a tenth of a second. */
export function quickNodes({ id }: Rules): number {
  return id in TUNED ? 60_000 : 6_000;
}

/** Whether a deal is won within about a tenth of a second. Trying the next is quicker than going on. */
export function isSoonWon(rules: Rules, start: Position, weights?: SolverWeights): boolean {
  return solve(rules, start, { nodes: quickNodes(rules) }, weights).result === 'won';
}
