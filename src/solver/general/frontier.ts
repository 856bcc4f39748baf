import { Heap } from '../../search/heap.ts';
import type { Node } from './tree.ts';

/** Small enough to choose only between equal costs. */
const NEWEST_FIRST = 1e-8;

/**
 * Nodes waiting their turn, in a queue for each stage of a game. The queues take turns, so that costs
 * are compared only within a stage, and a dead end at one stage does not hold up the others.
 */
export class Frontier {
  private readonly queues: (Heap<Node> | undefined)[] = [];
  private stage = 0;

  push(node: Node, cost: number, stage: number): void {
    this.queues[stage] ??= new Heap();
    this.queues[stage].push(node, cost - node * NEWEST_FIRST);
  }

  /** The cheapest node of the next stage down that has any. */
  pop(): Node | undefined {
    const { queues } = this;
    for (let tried = 0; tried < queues.length; tried++) {
      this.stage = (this.stage || queues.length) - 1;
      const queue = queues[this.stage];
      if (queue?.size) return queue.pop();
    }
    return undefined;
  }
}
