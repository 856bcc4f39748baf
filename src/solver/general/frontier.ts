// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every node.
import { ArrayPool } from '../array-pool.ts';
import { MOST_NODES, type Node, ROOT } from './tree.ts';

/** The root never waits. */
const NONE = ROOT;

const costPool = new ArrayPool();
const childPool = new ArrayPool();
const siblingPool = new ArrayPool();

/**
 * Nodes waiting their turn, in a queue for each stage of a game. The queues take turns, so that costs
 * are compared only within a stage, and a dead end at one stage does not hold up the others.
 * Each is a pairing heap, since those can share arrays that never have to grow.
 */
export class Frontier {
  // By node. None costs less than the one whose child it is.
  private readonly costs = new Float32Array(costPool.lend(MOST_NODES).buffer);
  private readonly firstChild = childPool.lend(MOST_NODES);
  private readonly nextSibling = siblingPool.lend(MOST_NODES);
  /** By stage. */
  private readonly cheapest: Node[] = [];
  private stage = 0;

  push(node: Node, cost: number, stage: number): void {
    this.costs[node] = cost;
    this.firstChild[node] = NONE;
    this.cheapest[stage] = this.join(node, this.cheapest[stage] ?? NONE);
  }

  /** The cheapest node of the next stage down that has any. Of equals, the newest. */
  pop(): Node | undefined {
    const { cheapest } = this;
    for (let tried = 0; tried < cheapest.length; tried++) {
      this.stage = (this.stage || cheapest.length) - 1;
      const node = cheapest[this.stage] ?? NONE;
      if (node === NONE) continue;
      cheapest[this.stage] = this.joinChildren(node);
      return node;
    }
    return undefined;
  }

  private join(one: Node, other: Node): Node {
    if (other === NONE) return one;
    const lead = this.costs[other]! - this.costs[one]! || one - other;
    const parent = lead > 0 ? one : other;
    const child = lead > 0 ? other : one;
    this.nextSibling[child] = this.firstChild[parent]!;
    this.firstChild[parent] = child;
    return parent;
  }

  /** In pairs first, which is what keeps a heap shallow. */
  private joinChildren(parent: Node): Node {
    const { nextSibling } = this;
    let joined = NONE;
    for (let child = this.firstChild[parent]!; child !== NONE; ) {
      const second = nextSibling[child]!;
      const third = second === NONE ? NONE : nextSibling[second]!;
      joined = this.join(this.join(child, second), joined);
      child = third;
    }
    return joined;
  }
}
