import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Budget, Solution } from './search.ts';
import { Beam, type Reach } from './spider/beam.ts';
import { playOf } from './spider/steps.ts';
import { MOST_NODES } from './spider/tree.ts';

const FIRST_WIDTH = 16;
const LAST_WIDTH = 4096;
const MOST_MOVES_A_ROW = 128;
/** A pass that dies young hints at a dead position, so the proof after it may take this much. */
const PROOF_NODES_PER_WIDTH = 16;

/** Its tables are large: they serve the next call too, unless the collector wants them first. */
let spare: WeakRef<Beam> | undefined;

function* passes(): Generator<Reach> {
  for (let width = FIRST_WIDTH; width <= LAST_WIDTH; width *= 2) {
    yield { width, rowNodes: width * MOST_MOVES_A_ROW };
    yield { width: Infinity, rowNodes: width * PROOF_NODES_PER_WIDTH };
  }
  yield { width: Infinity, rowNodes: MOST_NODES };
}

export function solveSpider(_rules: Rules, position: Position, budget: Budget): Solution {
  const beam = spare?.deref() ?? new Beam();
  spare = new WeakRef(beam);
  beam.nodes = 0;
  beam.budget = budget;
  for (const reach of passes()) {
    const outcome = beam.search(position, reach);
    const { nodes } = beam;
    if (Array.isArray(outcome)) return { result: 'won', plays: outcome.map(playOf), nodes };
    if (outcome === 'stopped') break;
    if (outcome === 'exhausted' && reach.width === Infinity) return { result: 'impossible', nodes };
  }
  return { result: 'unknown', nodes: beam.nodes };
}
