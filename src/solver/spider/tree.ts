// biome-ignore-all lint/style/noNonNullAssertion: every node and run is an index below its `size`.

import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { scramble } from '../hash.ts';
import { EMPTY, type Face, faceOf, type Run, Runs } from './runs.ts';
import { countOf, DEAL, fromOf, type Step, toOf } from './steps.ts';

/** A position's index in a `Tree`. */
export type Node = number;

export const COLUMNS = 10;
export const ROOT: Node = 0;
/** The most for which a node and a step still fit in one 31-bit number. */
export const MOST_NODES = 2 ** 19;

const NO_NODE = -1;
const CHAINS = 2 ** 17;

/** Each column's multiplier in a position's hash. With no row left to deal, order is nothing. */
const ORDERED = Int32Array.from({ length: COLUMNS }, (_, column) => scramble(column + 1) | 1);
const UNORDERED = new Int32Array(COLUMNS).fill(1);

/**
 * The positions that a search has kept, each as its ten top runs and the step that led to it.
 * It grows one row at a time: after `nextRow` it takes deals, and then moves from what they made.
 */
export class Tree {
  size = 0;
  readonly runs = new Runs(2 * MOST_NODES);
  readonly columns = new Int32Array(MOST_NODES * COLUMNS);
  /** Sums over a node's columns. */
  readonly costs = new Int16Array(MOST_NODES);
  private readonly shapes = new Uint16Array(MOST_NODES);
  private readonly hashesLow = new Int32Array(MOST_NODES);
  private readonly hashesHigh = new Int32Array(MOST_NODES);
  /** How many steps from the root. */
  readonly depths = new Uint16Array(MOST_NODES);
  private readonly parents = new Int32Array(MOST_NODES);
  private readonly steps = new Uint16Array(MOST_NODES);
  /** The rows still to come, each by column, the next one last. */
  readonly rows: Face[][] = [];
  private dealt: Face[] = [];
  private keys = UNORDERED;
  /** This row's nodes by hash, as chains. Unlike a `KeySet` for each row, it leaves no garbage. */
  private readonly chains = new Int32Array(CHAINS);
  private readonly nextInChain = new Int32Array(MOST_NODES);

  /** Forgets everything, and makes the position the root. */
  reset(rules: Rules, position: Position): void {
    const { runs, rows } = this;
    const stock = cardsIn(position, rules.stock).map(faceOf);
    rows.length = 0;
    while (stock.length > 0) rows.push(stock.splice(0, COLUMNS).reverse());
    this.size = 0;
    runs.size = 1;
    for (let column = 0; column < COLUMNS; column++) {
      const down = downIn(position, column);
      this.columns[column] = cardsIn(position, column)
        .map(faceOf)
        .reduce(
          (under, card, at) => (at > down ? runs.land(under, card, 1) : runs.stack(under, card, 1)),
          EMPTY,
        );
    }
    this.forgetSeen();
    this.keepColumns();
  }

  nextRow(): void {
    this.dealt = this.rows.pop()!;
    this.forgetSeen();
  }

  get isFull(): boolean {
    return this.size === MOST_NODES || this.runs.size + COLUMNS > this.runs.capacity;
  }

  /** The shape of the node that `grow` would make, but for a run that goes home. */
  shapeAfter(parent: Node, step: Step): number {
    const { runs, columns } = this;
    if (step === DEAL) {
      let shape = 0;
      for (let column = 0; column < COLUMNS; column++) {
        shape += runs.shapeUnder(columns[parent * COLUMNS + column]!, this.dealt[column]!);
      }
      return shape;
    }
    // No move ties a knot, and only a whole run's leaving unties one.
    const run = columns[parent * COLUMNS + fromOf(step)]!;
    const shape = this.shapes[parent]!;
    if (countOf(step) < runs.length[run]!) return shape;
    return shape - runs.shape[run]! + runs.shape[runs.below[run]!]!;
  }

  /** Adds the position one step on. False if this row has it already. */
  grow(parent: Node, step: Step): boolean {
    const { runs, size } = this;
    const runsBefore = runs.size;
    if (step === DEAL ? this.growByDeal(parent) : this.growByMove(parent, step)) {
      this.parents[size] = parent;
      this.steps[size] = step;
      this.depths[size] = this.depths[parent]! + 1;
      return true;
    }
    runs.size = runsBefore;
    return false;
  }

  isWon(node: Node): boolean {
    for (let column = 0; column < COLUMNS; column++) {
      if (this.columns[node * COLUMNS + column] !== EMPTY) return false;
    }
    return this.rows.length === 0;
  }

  stepsTo(node: Node): Step[] {
    const steps: Step[] = [];
    for (let at = node; at !== ROOT; at = this.parents[at]!) steps.push(this.steps[at]!);
    return steps.reverse();
  }

  private forgetSeen(): void {
    this.chains.fill(NO_NODE);
    this.keys = this.rows.length > 0 ? ORDERED : UNORDERED;
  }

  private growByDeal(parent: Node): boolean {
    const { runs, columns } = this;
    for (let column = 0; column < COLUMNS; column++) {
      const under = columns[parent * COLUMNS + column]!;
      columns[this.size * COLUMNS + column] = runs.land(under, this.dealt[column]!, 1);
    }
    return this.keepColumns();
  }

  /** Works from the parent's sums, and copies its columns only for a position that is new. */
  private growByMove(parent: Node, step: Step): boolean {
    const { runs, columns } = this;
    const from = fromOf(step);
    const to = toOf(step);
    const source = columns[parent * COLUMNS + from]!;
    const target = columns[parent * COLUMNS + to]!;
    const left = runs.lift(source, countOf(step));
    const made = runs.land(target, runs.tip[source]!, countOf(step));
    const { hashLow, hashHigh, shape, cost } = runs;
    const low =
      this.hashesLow[parent]! +
      this.change(hashLow, from, source, left) +
      this.change(hashLow, to, target, made);
    const high =
      this.hashesHigh[parent]! +
      this.change(hashHigh, from, source, left) +
      this.change(hashHigh, to, target, made);
    if (!this.isNew(low | 0, high | 0)) return false;

    const node = this.size++;
    for (let column = 0; column < COLUMNS; column++) {
      columns[node * COLUMNS + column] = columns[parent * COLUMNS + column]!;
    }
    columns[node * COLUMNS + from] = left;
    columns[node * COLUMNS + to] = made;
    this.shapes[node] =
      this.shapes[parent]! + shape[left]! + shape[made]! - shape[source]! - shape[target]!;
    this.costs[node] =
      this.costs[parent]! + cost[left]! + cost[made]! - cost[source]! - cost[target]!;
    return true;
  }

  /** What a position's hash gains when one column changes. */
  private change(hashes: Int32Array, column: number, before: Run, after: Run): number {
    return Math.imul(hashes[after]! - hashes[before]!, this.keys[column]!);
  }

  /** Keeps the node whose columns have been written at `size`, if it is new. */
  private keepColumns(): boolean {
    const { runs, size } = this;
    let low = 0;
    let high = 0;
    let shape = 0;
    let cost = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const run = this.columns[size * COLUMNS + column]!;
      low = (low + this.change(runs.hashLow, column, EMPTY, run)) | 0;
      high = (high + this.change(runs.hashHigh, column, EMPTY, run)) | 0;
      shape += runs.shape[run]!;
      cost += runs.cost[run]!;
    }
    if (!this.isNew(low, high)) return false;
    this.shapes[size] = shape;
    this.costs[size] = cost;
    this.size++;
    return true;
  }

  /** If no node of this row has the hash, gives it to the node at `size`. */
  private isNew(low: number, high: number): boolean {
    const { chains, nextInChain, hashesLow, hashesHigh, size } = this;
    const chain = low & (CHAINS - 1);
    for (let node = chains[chain]!; node !== NO_NODE; node = nextInChain[node]!) {
      if (hashesLow[node] === low && hashesHigh[node] === high) return false;
    }
    hashesLow[size] = low;
    hashesHigh[size] = high;
    nextInChain[size] = chains[chain]!;
    chains[chain] = size;
    return true;
  }
}
