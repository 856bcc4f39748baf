import type { Move } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { BestFirstSearch, type Limits } from '../best-first/search.ts';
import type { Step } from '../best-first/step.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Solution } from '../search.ts';
import { Board } from './board.ts';
import { MoveGenerator } from './move-generator.ts';

/**
 * The tree then takes 20 MB. The known impossible deals need at most 70,000 nodes. The chance that
 * two of so many 63-bit hashes collide is under 1 in 250 million, and a false proof would also
 * need the position that was skipped to lie on every win. No win depends on the hash.
 */
const LIMITS: Limits = { mostNodes: 2 ** 18, stages: 1 };

export function solveFreeCell(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const board = new Board(rules, position);
  const search = new BestFirstSearch(board, LIMITS);
  const outcome = search.run(new MoveGenerator(board, search), budget);
  return budget.conclude(outcome, (steps) => spellOut(rules, position, steps));
}

function spellOut(rules: Rules, position: Position, steps: readonly Step[]): Move[] {
  const moves: Move[] = [];
  const board = new Board(rules, position, moves);
  for (const step of steps) board.make(step);
  return moves;
}
