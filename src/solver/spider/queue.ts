// biome-ignore-all lint/style/noNonNullAssertion: buckets are clamped, and entries are below `used`.

/** Costs beyond these are held as equal, which loses nothing but their order. */
const LOWEST_COST = -128;
const BUCKETS = 8192;
const END = 0;

/** Whole numbers, cheapest first and the latest of equals first, in a linked list for each cost. */
export class BucketQueue {
  /** Whether an item has been turned away for want of room since the last `clear`. */
  overflowed = false;
  private readonly heads = new Int32Array(BUCKETS);
  private readonly next: Int32Array;
  private readonly items: Int32Array;
  private used = 1;
  private first = BUCKETS;
  private last = -1;

  constructor(capacity: number) {
    this.next = new Int32Array(capacity);
    this.items = new Int32Array(capacity);
  }

  clear(): void {
    this.heads.fill(END, this.first, this.last + 1);
    this.used = 1;
    this.first = BUCKETS;
    this.last = -1;
    this.overflowed = false;
  }

  push(item: number, cost: number): void {
    if (this.used === this.items.length) {
      this.overflowed = true;
      return;
    }
    const bucket = Math.max(0, Math.min(cost - LOWEST_COST, BUCKETS - 1));
    const entry = this.used++;
    this.items[entry] = item;
    this.next[entry] = this.heads[bucket]!;
    this.heads[bucket] = entry;
    if (bucket < this.first) this.first = bucket;
    if (bucket > this.last) this.last = bucket;
  }

  isEmpty(): boolean {
    while (this.first <= this.last && this.heads[this.first] === END) this.first++;
    return this.first > this.last;
  }

  /** Only after `isEmpty` has said no. */
  pop(): number {
    const entry = this.heads[this.first]!;
    this.heads[this.first] = this.next[entry]!;
    return this.items[entry]!;
  }
}
