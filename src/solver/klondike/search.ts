import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Outcome, Solution } from '../search.ts';
import { Board } from './board.ts';
import { Dives } from './dives.ts';
import { spellOut } from './spell-out.ts';

/** What turning three spends on asking whether turning one would lose too. */
const TURN_ONE_NODES = 200_000;

export function solveKlondike(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const outcome = search(rules, position, budget);
  return budget.conclude(outcome, (steps) => spellOut(rules, position, steps));
}

function search(rules: Rules, position: Position, budget: NodeBudget): Outcome {
  if (rules.draw > 1) {
    // Turning one allows all that turning three does, and has far fewer positions to rule out.
    const easier = new Dives(new Board(rules, position, 1), budget);
    if (easier.search(TURN_ONE_NODES) === 'impossible') return 'impossible';
  }
  return new Dives(new Board(rules, position), budget).search(Infinity);
}
