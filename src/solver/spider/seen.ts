/** A set of 64-bit hashes by open addressing. The caller keeps it under half full. */
export class SeenSet {
  private readonly words: Int32Array;
  private mask = 0;

  constructor(private readonly mostItems: number) {
    this.words = new Int32Array(4 * mostItems);
  }

  /** Empties it, and uses only as much of the table as `items` need, which keeps it in cache. */
  reset(items: number): void {
    const slots = 2 * Math.min(this.mostItems, 2 ** (32 - Math.clz32(items - 1)));
    this.mask = slots - 1;
    this.words.fill(0, 0, 2 * slots);
  }

  /** False if it was there already. */
  add(low: number, high: number): boolean {
    const { words, mask } = this;
    // A slot whose first word is nought is free.
    const first = low | 1;
    for (let slot = high & mask; ; slot = (slot + 1) & mask) {
      const found = words[2 * slot];
      if (found === first && words[2 * slot + 1] === high) return false;
      if (found === 0) {
        words[2 * slot] = first;
        words[2 * slot + 1] = high;
        return true;
      }
    }
  }
}
