import type { Card } from '../../engine/cards.ts';
import { homeFor } from '../../engine/home.ts';
import type { Play } from '../../engine/notation.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { BestFirstSearch, type Limits } from '../best-first/search.ts';
import type { Step } from '../best-first/step.ts';
import { LineWriter } from '../line-writer.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Solution } from '../search.ts';
import { Board, COLUMNS, HOME, STOCK, WASTE } from './board.ts';
import { STAGES } from './evaluation.ts';
import { MoveGenerator } from './move-generator.ts';

/** The tree then takes 31 MB. */
const LIMITS: Limits = { mostNodes: 2 ** 19, stages: STAGES };

export function solveFortyThieves(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const board = new Board(rules, position);
  const search = new BestFirstSearch(board, LIMITS);
  const outcome = search.run(new MoveGenerator(board, search), budget);
  return budget.conclude(outcome, (steps) => spellOut(rules, position, steps));
}

function spellOut(rules: Rules, start: Position, steps: readonly Step[]): Play[] {
  const line = new LineWriter(rules, start);
  function write(source: number, target: number, count: number): void {
    if (source === STOCK) line.add('stock');
    if (target === WASTE) return;
    const from = source < COLUMNS ? source : rules.waste;
    const card = topOf(line.position, from) as Card;
    line.add({ from, to: target === HOME ? homeFor(rules, line.position, card) : target, count });
  }
  const board = new Board(rules, start, write);
  for (const step of steps) board.make(step);
  return line.plays;
}
