import type { Position } from '../../engine/position.ts';
import type { Budget } from '../search.ts';
import { BucketQueue } from './queue.ts';
import { EMPTY, type Face, type Run, rankOfFace } from './runs.ts';
import { SeenSet } from './seen.ts';
import { DEAL, makeStep, STEP_BITS, STEP_MASK, type Step } from './steps.ts';
import { COLUMNS, MOST_NODES, type Node, ROOT, Tree } from './tree.ts';

const POLL_EVERY = 1024;
/** How many moves in a row may bring nothing cheaper before the next row is dealt. */
const PATIENCE = 6;
const MOST_CANDIDATES = 1 << 20;
const SHAPE_SLOTS = 1 << 16;

/** How much of the game one pass looks at. */
export interface Reach {
  /** The most positions kept for each number of moves. `Infinity` tries every legal move. */
  width: number;
  /** The most positions kept between two deals. */
  rowNodes: number;
}

/** `exhausted`: nothing was left to try. `cut`: something was, and the pass went without it. */
export type Outcome = Step[] | 'exhausted' | 'cut' | 'stopped';

/** A beam search from each deal to the next, and from the last to the win. */
export class Beam {
  /** Positions expanded, over all passes. */
  nodes = 0;
  budget: Budget = { nodes: 0 };
  private readonly tree = new Tree();
  private readonly seen = new SeenSet(MOST_NODES);
  /** Each holds steps not yet taken, as a node and a step in one number. */
  private readonly moves = new BucketQueue(MOST_CANDIDATES);
  private readonly deals = new BucketQueue(MOST_NODES + 1);
  private readonly shapeCounts = new Uint16Array(SHAPE_SLOTS);
  private readonly tops = new Int32Array(COLUMNS);
  private readonly tipRanks = new Int32Array(COLUMNS);
  /** For each rank, a bit for each column whose top card has it. Rank nought is an empty column. */
  private readonly columnsByRank = new Int32Array(16);
  private reach: Reach = { width: 0, rowNodes: 0 };
  private stockSize = 0;
  private rowEnd = 0;
  private isCut = false;

  search(position: Position, reach: Reach): Outcome {
    const { tree } = this;
    this.reach = reach;
    this.isCut = false;
    tree.plant(position);
    this.startRow(tree.stock.length);
    this.seen.add(tree.hashLow, tree.hashHigh);
    tree.keep();
    this.deals.clear();
    let first = ROOT;
    for (;;) {
      const outcome = this.searchRow(first);
      if (outcome) return outcome;
      if (this.isCut && reach.width === Infinity) return 'cut';
      if (this.deals.isEmpty()) return this.isCut ? 'cut' : 'exhausted';
      first = tree.size;
      this.startRow(this.stockSize - COLUMNS);
      this.select(this.deals);
    }
  }

  private startRow(stockSize: number): void {
    this.stockSize = stockSize;
    this.rowEnd = this.tree.size + this.reach.rowNodes;
    this.seen.reset(this.reach.rowNodes);
  }

  /** Goes on from the nodes since `first`, one move at a time, until the cost stops falling. */
  private searchRow(first: Node): Step[] | 'stopped' | null {
    const { tree } = this;
    const patience = this.reach.width === Infinity ? Infinity : PATIENCE;
    let lowest = Infinity;
    let stale = 0;
    for (let node = first; node < tree.size; ) {
      for (stale++; node < tree.size; node++) {
        if (this.stockSize === 0 && tree.isClear(node)) {
          this.moves.clear();
          return tree.stepsTo(node);
        }
        if (!this.spendNode()) {
          this.moves.clear();
          return 'stopped';
        }
        if ((tree.costs[node] as number) < lowest) {
          lowest = tree.costs[node] as number;
          stale = 0;
        }
        this.expand(node);
      }
      if (stale < patience) this.select(this.moves);
      else this.discard(this.moves);
    }
    return null;
  }

  private spendNode(): boolean {
    if (this.nodes >= this.budget.nodes) return false;
    if (this.nodes % POLL_EVERY === 0 && this.budget.shouldStop?.()) return false;
    this.nodes++;
    return true;
  }

  /** Takes the cheapest steps that lead somewhere new, and only so many to any one shape. */
  private select(queue: BucketQueue): void {
    const { tree, shapeCounts } = this;
    const { width } = this.reach;
    const end = Math.min(tree.size + width, this.rowEnd);
    const share = Math.ceil(Math.sqrt(width) / 2);
    const shapeMask = Math.min(SHAPE_SLOTS, 2 ** (35 - Math.clz32(width))) - 1;
    shapeCounts.fill(0, 0, shapeMask + 1);
    while (tree.size < end && tree.hasRoom() && !queue.isEmpty()) {
      const candidate = queue.pop();
      tree.draft(candidate >> STEP_BITS, candidate & STEP_MASK, this.stockSize);
      const slot = tree.shape & shapeMask;
      const alike = shapeCounts[slot] as number;
      if (alike >= share) {
        this.isCut = true;
        tree.drop();
      } else if (this.seen.add(tree.hashLow, tree.hashHigh)) {
        shapeCounts[slot] = alike + 1;
        tree.keep();
      } else tree.drop();
    }
    this.discard(queue);
  }

  private discard(queue: BucketQueue): void {
    if (queue.overflowed || !queue.isEmpty()) this.isCut = true;
    queue.clear();
  }

  /** Queues the steps from a node, each at the cost of the position that it would make. */
  private expand(node: Node): void {
    const { tops, columnsByRank, tipRanks } = this;
    const { runs, columns } = this.tree;
    for (let column = 0; column < COLUMNS; column++) {
      const run = columns[node * COLUMNS + column] as Run;
      const rank = rankOfFace(runs.tip[run] as Face);
      tops[column] = run;
      tipRanks[column] = rank;
      columnsByRank[rank] = (columnsByRank[rank] as number) | (1 << column);
    }
    const empties = columnsByRank[0] as number;
    if (this.stockSize > 0 && empties === 0) this.queueDeal(node);
    // With no row left to deal, one empty column is as good as another.
    const spaces = this.stockSize > 0 ? empties : empties & -empties;
    const triesAll = this.reach.width === Infinity;
    for (let from = 0; from < COLUMNS; from++) {
      const run = tops[from] as Run;
      if (run === EMPTY) continue;
      const length = runs.length[run] as number;
      const rank = tipRanks[from] as number;
      this.queueMoves(node, from, length, (columnsByRank[rank + length] as number) | spaces);
      for (let count = 1; count < length; count++) {
        const hosts = columnsByRank[rank + count] as number;
        const fills = triesAll || (count === 1 && this.stockSize > 0) ? spaces : 0;
        const targets =
          (triesAll ? hosts : this.inSuit(hosts, (runs.tip[run] as Face) + count)) | fills;
        if (targets !== 0) this.queueMoves(node, from, count, targets);
      }
    }
    for (let column = 0; column < COLUMNS; column++) columnsByRank[tipRanks[column] as number] = 0;
  }

  private inSuit(hosts: number, face: Face): number {
    let found = 0;
    for (let left = hosts; left !== 0; left &= left - 1) {
      const column = 31 - Math.clz32(left & -left);
      if (this.tree.runs.tip[this.tops[column] as Run] === face) found |= 1 << column;
    }
    return found;
  }

  /** `targets` has a bit for each column that the cards may go to. */
  private queueMoves(node: Node, from: number, count: number, targets: number): void {
    if (targets === 0) return;
    const { runs, costs } = this.tree;
    const run = this.tops[from] as Run;
    const tip = runs.tip[run] as Face;
    const lifted =
      (costs[node] as number) - (runs.cost[run] as number) + runs.costOfLifting(run, count);
    for (let left = targets; left !== 0; left &= left - 1) {
      const to = 31 - Math.clz32(left & -left);
      const under = this.tops[to] as Run;
      const cost = lifted - (runs.cost[under] as number) + runs.costOfLanding(under, tip, count);
      this.moves.push((node << STEP_BITS) | makeStep(from, to, count), cost);
    }
  }

  private queueDeal(node: Node): void {
    const { runs, stock } = this.tree;
    let cost = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const card = stock[this.stockSize - 1 - column] as Face;
      cost += runs.costOfLanding(this.tops[column] as Run, card, 1);
    }
    this.deals.push((node << STEP_BITS) | DEAL, cost);
  }
}
