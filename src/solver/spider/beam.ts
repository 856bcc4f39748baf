// biome-ignore-all lint/style/noNonNullAssertion: nodes are below the tree's size, and slots are masked.
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { NodeBudget } from '../node-budget.ts';
import { Frontier } from './frontier.ts';
import type { BucketQueue } from './queue.ts';
import { STEP_BITS, STEP_MASK, type Step } from './steps.ts';
import { type Node, ROOT, Tree } from './tree.ts';

/** How many moves running may bring nothing cheaper before a beam deals, or at last gives up. */
const PATIENCE = 10;
const LAST_PATIENCE = 14;
const SHAPE_SLOTS = 2 ** 16;

/** How much of the game one pass looks at. */
export interface Pass {
  /** The most positions kept after each move. `Infinity` keeps all, and tries every legal move. */
  width: number;
  /** The most of those with one shape. Without it, a beam fills with trifling rearrangements. */
  alike: number;
  /** The most positions kept in all. */
  nodes: number;
}

/** A win; or `impossible` from a pass that left nothing out, and `failed` from any other. */
export type PassOutcome = Step[] | 'impossible' | 'failed' | 'stopped';

/** A beam search from each deal to the next, and from the last to the win. */
export class Beam {
  private readonly tree = new Tree();
  private readonly frontier = new Frontier(this.tree);
  private readonly shapeCounts = new Uint8Array(SHAPE_SLOTS);

  search(rules: Rules, position: Position, pass: Pass, budget: NodeBudget): PassOutcome {
    const { tree, frontier } = this;
    tree.reset(rules, position);
    frontier.moves.clear();
    frontier.deals.clear();
    for (let first = ROOT; ; ) {
      const outcome = this.searchRow(first, pass, budget);
      if (outcome) return outcome;
      if (frontier.deals.isEmpty()) return pass.width === Infinity ? 'impossible' : 'failed';
      first = tree.size;
      tree.nextRow();
      if (!this.select(frontier.deals, pass)) return 'failed';
    }
  }

  /** Goes on from the nodes since `first`, a move at a time. Null when it is time to deal. */
  private searchRow(first: Node, pass: Pass, budget: NodeBudget): PassOutcome | null {
    const { tree, frontier } = this;
    const isProof = pass.width === Infinity;
    const patience = tree.rows.length > 0 ? PATIENCE : LAST_PATIENCE;
    let lowest = Infinity;
    let stale = 0;
    for (let node = first; node < tree.size; ) {
      for (stale++; node < tree.size; node++) {
        if (tree.isWon(node)) return tree.stepsTo(node);
        if (!budget.spend()) return 'stopped';
        if (tree.costs[node]! < lowest) {
          lowest = tree.costs[node]!;
          stale = 0;
        }
        frontier.expand(node, isProof);
      }
      if (stale >= patience && !isProof) frontier.moves.clear();
      else if (!this.select(frontier.moves, pass)) return 'failed';
    }
    return null;
  }

  /** Takes the cheapest steps that lead somewhere new, and drops the rest. False if out of room. */
  private select(queue: BucketQueue, { width, alike, nodes }: Pass): boolean {
    const { tree, shapeCounts } = this;
    if (queue.overflowed && width === Infinity) return false;
    // A narrow beam uses, and so has to clear, only the start of the table.
    const mask = Math.min(SHAPE_SLOTS, 16 << (32 - Math.clz32(width))) - 1;
    shapeCounts.fill(0, 0, mask + 1);
    for (let kept = 0; kept < width && !queue.isEmpty(); ) {
      if (tree.isFull || tree.size >= nodes) return false;
      const item = queue.pop();
      const parent = item >> STEP_BITS;
      const step = item & STEP_MASK;
      const slot = tree.shapeAfter(parent, step) & mask;
      if (shapeCounts[slot]! < alike && tree.grow(parent, step)) {
        shapeCounts[slot]!++;
        kept++;
      }
    }
    queue.clear();
    return true;
  }
}
