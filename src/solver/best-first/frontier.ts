// biome-ignore-all lint/style/noNonNullAssertion: links and costs stay within their arrays.
import { ArrayPool } from '../array-pool.ts';

/** Costs beyond these bounds count as the bound. */
const LEAST_COST = -256;
const COSTS = 2 ** 11;
/** At eight bytes an entry, 16 MB. */
const MOST_ENTRIES = 2 ** 21;
const END = 0;

const headPool = new ArrayPool();
const entryPool = new ArrayPool();

/**
 * Integers waiting their turn, in a queue for each stage of a game. The queues take turns, so that
 * costs are compared only within a stage. Each gives its cheapest and, of equals, its newest.
 */
export class Frontier {
  /** An item was dropped for want of memory, so running out of items proves nothing. */
  hasOverflowed = false;
  size = 0;
  /** The first entry of the list for each stage and cost. */
  private readonly heads: Int32Array;
  // By stage.
  private readonly sizes: Int32Array;
  private readonly cheapest: Int32Array;
  /** Pairs of an item and the next entry in its list. */
  private readonly entries = entryPool.lend(2 * MOST_ENTRIES);
  private lastUsed = END;
  private firstFree = END;
  private stage = 0;

  constructor(stages: number) {
    this.heads = headPool.zeros(stages * COSTS);
    this.sizes = new Int32Array(stages);
    this.cheapest = new Int32Array(stages).fill(this.heads.length);
  }

  push(item: number, cost: number, stage: number): void {
    const entry = this.allocate();
    if (entry === END) return;
    const list = stage * COSTS + Math.max(0, Math.min(cost - LEAST_COST, COSTS - 1));
    this.entries[entry] = item;
    this.entries[entry + 1] = this.heads[list]!;
    this.heads[list] = entry;
    if (list < this.cheapest[stage]!) this.cheapest[stage] = list;
    this.sizes[stage]!++;
    this.size++;
  }

  /** Ends a stage's turn. */
  nextStage(): void {
    if (++this.stage === this.sizes.length) this.stage = 0;
  }

  /** The frontier must not be empty. */
  pop(): number {
    const { heads, entries, sizes, cheapest } = this;
    while (sizes[this.stage] === 0) this.nextStage();
    let list = cheapest[this.stage]!;
    while (heads[list] === END) list++;
    cheapest[this.stage] = list;
    sizes[this.stage]!--;
    const entry = heads[list]!;
    heads[list] = entries[entry + 1]!;
    entries[entry + 1] = this.firstFree;
    this.firstFree = entry;
    this.size--;
    return entries[entry]!;
  }

  private allocate(): number {
    const free = this.firstFree;
    if (free !== END) {
      this.firstFree = this.entries[free + 1]!;
      return free;
    }
    if (this.lastUsed + 2 === this.entries.length) {
      this.hasOverflowed = true;
      return END;
    }
    this.lastUsed += 2;
    return this.lastUsed;
  }
}
