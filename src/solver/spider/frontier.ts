// biome-ignore-all lint/style/noNonNullAssertion: columns, ranks and faces all index within their tables.
import { BucketQueue } from './queue.ts';
import { EMPTY, rankOfFace } from './runs.ts';
import { DEAL, makeStep, STEP_BITS } from './steps.ts';
import { COLUMNS, MOST_NODES, type Node, type Tree } from './tree.ts';

/** A set of columns, a bit for each. */
type Columns = number;

const MOST_MOVES = 2 ** 20;
const FACES = 64;
/** What each play so far adds to a position's cost, so that shorter lines go on. */
const COST_OF_A_PLAY = 2;

/** The steps not yet taken, each as `node << STEP_BITS | step`, by the cost of where it leads. */
export class Frontier {
  readonly moves = new BucketQueue(MOST_MOVES);
  readonly deals = new BucketQueue(MOST_NODES + 1);
  private readonly tree: Tree;
  /** The columns that show each rank, and each face. Rank zero is an empty column. */
  private readonly byRank = new Uint16Array(16);
  private readonly byFace = new Uint16Array(FACES);

  constructor(tree: Tree) {
    this.tree = tree;
  }

  /**
   * Queues the steps from a node. Short of `everyMove`, a run is split only to join its own suit,
   * or to give one card to an empty column that holds up the deal.
   */
  expand(node: Node, everyMove: boolean): void {
    const { byRank, byFace } = this;
    const { runs, columns, rows } = this.tree;
    const base = node * COLUMNS;
    for (let column = 0; column < COLUMNS; column++) {
      const face = runs.tip[columns[base + column]!]!;
      byRank[rankOfFace(face)]! |= 1 << column;
      byFace[face]! |= 1 << column;
    }
    const empties = byRank[0]!;
    const hasStock = rows.length > 0;
    if (hasStock && empties === 0) this.queueDeal(node);
    // With no row left to deal, one empty column is as good as another.
    const spaces = hasStock ? empties : empties & -empties;

    for (let from = 0; from < COLUMNS; from++) {
      const run = columns[base + from]!;
      if (run === EMPTY) continue;
      const tip = runs.tip[run]!;
      const length = runs.length[run]!;
      for (let count = length; count > 0; count--) {
        const host = tip + count;
        let targets = byFace[host]!;
        if (everyMove || count === length) targets = byRank[rankOfFace(host)]! | spaces;
        else if (count === 1 && hasStock) targets |= spaces;
        if (targets !== 0) this.queueMoves(node, from, count, targets);
      }
    }

    for (let column = 0; column < COLUMNS; column++) {
      const face = runs.tip[columns[base + column]!]!;
      byRank[rankOfFace(face)] = 0;
      byFace[face] = 0;
    }
  }

  private queueMoves(node: Node, from: number, count: number, targets: Columns): void {
    const { runs, columns, costs, depths } = this.tree;
    const run = columns[node * COLUMNS + from]!;
    const before = costs[node]! + depths[node]! * COST_OF_A_PLAY;
    const lifted = before - runs.cost[run]! + runs.costOfLifting(run, count);
    for (let left = targets; left !== 0; left &= left - 1) {
      const to = 31 - Math.clz32(left & -left);
      const under = columns[node * COLUMNS + to]!;
      const cost = lifted - runs.cost[under]! + runs.costOfLanding(under, runs.tip[run]!, count);
      this.moves.push((node << STEP_BITS) | makeStep(from, to, count), cost);
    }
  }

  private queueDeal(node: Node): void {
    const { runs, columns, rows, depths } = this.tree;
    const row = rows[rows.length - 1]!;
    let cost = depths[node]! * COST_OF_A_PLAY;
    for (let column = 0; column < COLUMNS; column++) {
      cost += runs.costOfLanding(columns[node * COLUMNS + column]!, row[column]!, 1);
    }
    this.deals.push((node << STEP_BITS) | DEAL, cost);
  }
}
