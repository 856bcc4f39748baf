import { STOCK } from '../../engine/piles.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import { EMPTY, type Face, faceOf, type Run, Runs } from './runs.ts';
import { countOf, DEAL, fromOf, type Step, toOf } from './steps.ts';

/** A position's index in a `Tree`. */
export type Node = number;

export const COLUMNS = 10;
export const ROOT: Node = 0;
/** The most for which a node and a step still fit in one 31-bit number. */
export const MOST_NODES = 1 << 19;

/** Each column's multiplier in a position's hash. With no row left to deal, order is nothing. */
const ORDERED = Int32Array.from({ length: COLUMNS }, (_, index) => 0x3779b1 * (2 * index + 1));
const UNORDERED = new Int32Array(COLUMNS).fill(1);

/**
 * The positions that a search has kept, each as its ten top runs and the step that led to it.
 * A new one is a draft, at index `size`, until it is kept or dropped.
 */
export class Tree {
  size = 0;
  readonly runs = new Runs(2 * MOST_NODES);
  readonly columns = new Int32Array(MOST_NODES * COLUMNS);
  readonly costs = new Int16Array(MOST_NODES);
  /** In the engine's order: the next card is the last. */
  stock: Face[] = [];
  /** Of the draft. */
  hashLow = 0;
  hashHigh = 0;
  shape = 0;
  private readonly parents = new Int32Array(MOST_NODES);
  private readonly steps = new Uint16Array(MOST_NODES);
  private runsKept = 0;

  /** Forgets everything, and drafts the root. */
  plant(position: Position): void {
    const { runs } = this;
    this.size = 0;
    runs.size = 1;
    this.stock = cardsIn(position, STOCK).map(faceOf);
    for (let column = 0; column < COLUMNS; column++) {
      this.columns[column] = cardsIn(position, column).reduce(
        (under, card, index) =>
          index > downIn(position, column)
            ? runs.land(under, faceOf(card), 1)
            : runs.stack(under, faceOf(card), 1),
        EMPTY,
      );
    }
    this.describeDraft(this.stock.length);
  }

  hasRoom(): boolean {
    return this.size < MOST_NODES && this.runs.size + COLUMNS <= this.runs.capacity;
  }

  /** Drafts the position one step on, in which the stock holds `stockSize` cards. */
  draft(parent: Node, step: Step, stockSize: number): void {
    const { runs, columns } = this;
    const source = parent * COLUMNS;
    const target = this.size * COLUMNS;
    this.parents[this.size] = parent;
    this.steps[this.size] = step;
    if (step === DEAL) {
      for (let column = 0; column < COLUMNS; column++) {
        const card = this.stock[stockSize + COLUMNS - 1 - column] as Face;
        columns[target + column] = runs.land(columns[source + column] as Run, card, 1);
      }
    } else {
      for (let column = 0; column < COLUMNS; column++) {
        columns[target + column] = columns[source + column] as Run;
      }
      const from = target + fromOf(step);
      const to = target + toOf(step);
      const run = columns[from] as Run;
      columns[from] = runs.lift(run, countOf(step));
      columns[to] = runs.land(columns[to] as Run, runs.tip[run] as Face, countOf(step));
    }
    this.describeDraft(stockSize);
  }

  keep(): Node {
    this.runsKept = this.runs.size;
    return this.size++;
  }

  drop(): void {
    this.runs.size = this.runsKept;
  }

  isClear(node: Node): boolean {
    for (let column = 0; column < COLUMNS; column++) {
      if (this.columns[node * COLUMNS + column] !== EMPTY) return false;
    }
    return true;
  }

  stepsTo(node: Node): Step[] {
    const steps: Step[] = [];
    for (let at = node; at !== ROOT; at = this.parents[at] as Node) {
      steps.push(this.steps[at] as Step);
    }
    return steps.reverse();
  }

  private describeDraft(stockSize: number): void {
    const { runs, columns } = this;
    const keys = stockSize > 0 ? ORDERED : UNORDERED;
    let low = 0;
    let high = 0;
    let shape = 0;
    let cost = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const run = columns[this.size * COLUMNS + column] as Run;
      const key = keys[column] as number;
      low = (low + Math.imul(runs.hashLow[run] as number, key)) | 0;
      high = (high + Math.imul(runs.hashHigh[run] as number, key)) | 0;
      shape = (shape + (runs.shape[run] as number)) | 0;
      cost += runs.cost[run] as number;
    }
    this.hashLow = low;
    this.hashHigh = high;
    this.shape = shape;
    this.costs[this.size] = cost;
  }
}
