import { type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Outcome, Solution } from '../search.ts';
import { Beam, type Pass } from './beam.ts';
import { shorten } from './shorten.ts';
import { playOf } from './steps.ts';
import { COLUMNS, MOST_NODES } from './tree.ts';

/** A beam's width summed over the rows that it has to play: a fresh deal has six. */
const FIRST_BREADTH = 6 * 32;
const LAST_BREADTH = 6 * 2048;
const ALIKE = 2;
/** A wider beam would not fit in memory, so the last tries differ in how varied they are. */
const LAST_ALIKES = [1, 4, 16, 64];
/** So a proof gets an eighth of a beam's nodes on a fresh deal, and as many once the stock is out. */
const PROOF_NODES_PER_WIDTH = 24;

/** Its tables are large: they serve the next call too, unless the collector wants them first. */
const spare: { beam?: WeakRef<Beam> } = {};

const proof = (nodes: number): Pass => ({ width: Infinity, alike: Infinity, nodes });

function* passes(stockSize: number): Generator<Pass> {
  const rows = 1 + stockSize / COLUMNS;
  const beam = (breadth: number, alike: number): Pass => ({
    width: Math.floor(breadth / rows),
    alike,
    nodes: MOST_NODES,
  });
  for (let breadth = FIRST_BREADTH; breadth <= LAST_BREADTH; breadth *= 2) {
    const pass = beam(breadth, ALIKE);
    yield pass;
    yield proof(breadth < LAST_BREADTH ? pass.width * PROOF_NODES_PER_WIDTH : MOST_NODES);
  }
  for (const alike of LAST_ALIKES) yield beam(LAST_BREADTH, alike);
}

export function solveSpider(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const outcome = search(rules, position, budget);
  return budget.conclude(outcome, (steps) => shorten(rules, position, steps.map(playOf)));
}

/** Ever wider beams look for a win, and between them an exhaustive search looks for a proof. */
function search(rules: Rules, position: Position, budget: NodeBudget): Outcome {
  const beam = spare.beam?.deref() ?? new Beam();
  spare.beam = new WeakRef(beam);
  for (const pass of passes(sizeOf(position, rules.stock))) {
    const outcome = beam.search(rules, position, pass, budget);
    if (outcome === 'stopped') break;
    if (outcome !== 'failed') return outcome;
  }
  return 'unknown';
}
