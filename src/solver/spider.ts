import { STOCK } from '../engine/piles.ts';
import { type Position, sizeOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { Meter } from './meter.ts';
import type { Budget, Solution } from './search.ts';
import { Beam, type Pass } from './spider/beam.ts';
import { shorten } from './spider/shorten.ts';
import { playOf } from './spider/steps.ts';
import { COLUMNS, MOST_NODES } from './spider/tree.ts';

/** A beam's width summed over the rows that it has to play: a fresh deal has six. */
const FIRST_BREADTH = 6 * 32;
const LAST_BREADTH = 6 * 2048;
const ALIKE = 2;
/** A wider beam would not fit in memory, so the last tries differ in how varied they are. */
const LAST_ALIKES = [1, 4, 16, 64];
/** So a proof gets an eighth of a beam's nodes on a fresh deal, and as many once the stock is out. */
const PROOF_NODES_PER_WIDTH = 24;

/** Its tables are large: they serve the next call too, unless the collector wants them first. */
let spare: WeakRef<Beam> | undefined;

const proof = (nodes: number): Pass => ({ width: Infinity, alike: Infinity, nodes });

function* passes(position: Position): Generator<Pass> {
  const rows = 1 + sizeOf(position, STOCK) / COLUMNS;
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

/** Ever wider beams look for a win, and between them an exhaustive search looks for a proof. */
export function solveSpider(rules: Rules, position: Position, budget: Budget): Solution {
  const beam = spare?.deref() ?? new Beam();
  spare = new WeakRef(beam);
  const meter = new Meter(budget);
  for (const pass of passes(position)) {
    const outcome = beam.search(position, pass, meter);
    if (Array.isArray(outcome)) return meter.won(shorten(rules, position, outcome.map(playOf)));
    if (outcome === 'impossible') return meter.ended(outcome);
    if (outcome === 'stopped') break;
  }
  return meter.ended('unknown');
}
