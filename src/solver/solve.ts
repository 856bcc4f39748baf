import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { solveFortyThieves } from './fortythieves/search.ts';
import { solveFreeCell } from './freecell/search.ts';
import { solveGolf, solveTriPeaks } from './golf/search.ts';
import { solveKlondike } from './klondike/search.ts';
import { NodeBudget } from './node-budget.ts';
import { solvePyramid } from './pyramid/search.ts';
import type { Budget, Solution } from './search.ts';
import { hasSolver, type SolvableGame } from './solvable.ts';
import { solveSpider } from './spider/search.ts';
import { solveYukon } from './yukon/search.ts';

type Solver = (rules: Rules, position: Position, budget: NodeBudget) => Solution;

const SOLVERS: Record<SolvableGame, Solver> = {
  klondike: solveKlondike,
  spider1: solveSpider,
  spider2: solveSpider,
  freecell: solveFreeCell,
  klondike3: solveKlondike,
  spider4: solveSpider,
  pyramid: solvePyramid,
  tripeaks: solveTriPeaks,
  golf: solveGolf,
  yukon: solveYukon,
  fortythieves: solveFortyThieves,
};

/**
 * Looks for a win from any position that play can reach. It sees the face-down cards. In a game
 * that has no solver, the answer is always `unknown`.
 */
export function solve(rules: Rules, position: Position, budget: Budget): Solution {
  if (!hasSolver(rules.id)) return { result: 'unknown', nodes: 0 };
  return SOLVERS[rules.id](rules, position, new NodeBudget(budget));
}
