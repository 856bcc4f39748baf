// biome-ignore-all lint/style/noNonNullAssertion: every index is within the heap.

/** Gives the item of lowest cost first. */
export class Heap<T> {
  private readonly items: T[] = [];
  private readonly costs: number[] = [];

  get size(): number {
    return this.items.length;
  }

  push(item: T, cost: number): void {
    const { items, costs } = this;
    let at = items.length;
    while (at > 0) {
      const above = (at - 1) >> 1;
      if (costs[above]! <= cost) break;
      items[at] = items[above]!;
      costs[at] = costs[above]!;
      at = above;
    }
    items[at] = item;
    costs[at] = cost;
  }

  pop(): T | undefined {
    const { items, costs } = this;
    const top = items[0];
    const item = items.pop()!;
    const cost = costs.pop()!;
    if (items.length === 0) return top;
    let at = 0;
    for (let below = 1; below < items.length; below = 2 * at + 1) {
      if (below + 1 < items.length && costs[below + 1]! < costs[below]!) below++;
      if (costs[below]! >= cost) break;
      items[at] = items[below]!;
      costs[at] = costs[below]!;
      at = below;
    }
    items[at] = item;
    costs[at] = cost;
    return top;
  }
}
