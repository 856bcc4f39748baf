import { existsSync, writeFileSync } from 'node:fs';
import { deal } from '../../src/engine/deal.ts';
import { play } from '../../src/engine/moves.ts';
import type { Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { candidateSeed } from '../../src/protocol/daily.ts';
import type { Fitted } from '../../src/search/fitted.ts';
import { solve } from '../../src/solver/solve.ts';
import { inCheckout } from '../root.js';
import { dealsFor, MOST_LOST, take } from './deals.ts';

/** Ten years. */
const DAYS = 3_653;
const BUDGETS = [125, 250, 500, 1_000, 2_000, 4_000, 8_000];
const SAMPLE = 200;
/** A larger budget lets in harder deals, and may make the table take this many times as long. */
const MOST_EXTRA_TIME = 1.3;

/** Chooses for each day the first of its candidates that the solver wins. */
export async function writeDailyTable(rules: Rules, fitted: Fitted): Promise<void> {
  const path = inCheckout(`src/protocol/daily/${rules.id}.json`);
  if (existsSync(path)) return console.log('  It has a table, which must never change.');
  const nodes = chooseBudget(rules, fitted);
  console.log(`  ${nodes} nodes for each candidate`);

  async function chooseDay(index: number): Promise<number> {
    for (let attempt = 0; attempt < MOST_LOST; attempt++) {
      const start = deal(rules, await candidateSeed(rules.id, index, attempt));
      const solution = solve(rules, start, { nodes }, fitted.solver);
      if (solution.result !== 'won') continue;
      const end = solution.plays.reduce((at, each) => play(rules, at, each) as Position, start);
      if (!rules.isWon(end)) throw new Error(`The solver's win of day ${index} is false.`);
      return attempt;
    }
    throw new Error(`${rules.id} is hardly ever won.`);
  }

  const tries: number[] = [];
  while (tries.length < DAYS) tries.push(await chooseDay(tries.length));
  writeFileSync(path, `${JSON.stringify(tries)}\n`);
}

/** The largest that finds a win for not many more nodes than the thriftiest does. */
function chooseBudget(rules: Rules, fitted: Fitted): number {
  const solutions = take(dealsFor(rules, 'daily'), SAMPLE).map((start) =>
    solve(rules, start, { nodes: Math.max(...BUDGETS) }, fitted.solver),
  );
  const nodesPerWin = (budget: number): number =>
    solutions.reduce((sum, { nodes }) => sum + Math.min(nodes, budget), 0) /
    solutions.filter(({ result, nodes }) => result === 'won' && nodes <= budget).length;
  const least = Math.min(...BUDGETS.map(nodesPerWin));
  return Math.max(...BUDGETS.filter((budget) => nodesPerWin(budget) <= MOST_EXTRA_TIME * least));
}
