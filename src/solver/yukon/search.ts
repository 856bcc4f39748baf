import type { Card } from '../../engine/cards.ts';
import { foundationOf } from '../../engine/home.ts';
import type { Play } from '../../engine/notation.ts';
import { findCard, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { BestFirstSearch, type Limits } from '../best-first/search.ts';
import { LineWriter } from '../line-writer.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Outcome, Solution } from '../search.ts';
import { Board, HOME, type Step } from './board.ts';
import { STAGES } from './evaluation.ts';
import { MoveGenerator } from './move-generator.ts';
import { RelaxedBoard } from './relaxed-board.ts';
import { RelaxedMoveGenerator } from './relaxed-move-generator.ts';

/** Enough for most wins, so that those wait for no proof. */
const FIRST_TRY: Limits = { mostNodes: 2 ** 12, stages: STAGES };
const PROOF: Limits = { mostNodes: 2 ** 17, stages: STAGES };
/** The tree then takes 24 MB. */
const LAST_TRY: Limits = { mostNodes: 2 ** 18, stages: STAGES };

export function solveYukon(rules: Rules, position: Position, budget: NodeBudget): Solution {
  function search(limits: Limits): Outcome {
    const board = new Board(rules, position);
    const bestFirst = new BestFirstSearch(board, limits);
    return bestFirst.run(new MoveGenerator(board, bestFirst), budget);
  }

  let outcome = search(FIRST_TRY);
  if (outcome === 'unknown') {
    outcome = isLostAnyway(rules, position, budget) ? 'impossible' : search(LAST_TRY);
  }
  return budget.conclude(outcome, (steps) => spellOut(rules, position, steps));
}

/** Whether even the relaxed game is lost. It has far fewer positions to rule out. */
export function isLostAnyway(rules: Rules, position: Position, budget: NodeBudget): boolean {
  const board = new RelaxedBoard(new Board(rules, position));
  const bestFirst = new BestFirstSearch(board, PROOF);
  return bestFirst.run(new RelaxedMoveGenerator(board, bestFirst), budget) === 'impossible';
}

function spellOut(rules: Rules, start: Position, steps: readonly Step[]): Play[] {
  const line = new LineWriter(rules, start);
  const board = new Board(rules, start, (card: Card, to: number): void => {
    line.add({
      ...findCard(line.position, card),
      to: to === HOME ? foundationOf(rules, card) : to,
    });
  });
  for (const step of steps) board.make(step);
  return line.plays;
}
