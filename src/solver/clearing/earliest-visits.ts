// biome-ignore-all lint/style/noNonNullAssertion: every index is masked to the table's size.
import { ArrayPool } from '../array-pool.ts';
import { scramble } from '../hash.ts';

const FIRST_SLOTS = 2 ** 10;
/** At eight bytes a slot, 32 MB. */
const MOST_SLOTS = 2 ** 22;
const MOST_KEYS = MOST_SLOTS * (7 / 8);
const TIME_BITS = 7;
const TIME_MASK = (1 << TIME_BITS) - 1;

const pool = new ArrayPool();

/** The earliest time, below 128, at which each position was reached. */
export class EarliestVisits {
  /** Pairs of a layout's key, which is zero in a free slot, and a talon's key above a time. */
  private slots = pool.zeros(2 * FIRST_SLOTS);
  private size = 0;

  get isFull(): boolean {
    return this.size >= MOST_KEYS;
  }

  /** False, with no change, if the position was reached as early before. */
  record(layoutKey: number, talonKey: number, time: number): boolean {
    const { slots } = this;
    const at = this.slotOf(layoutKey, talonKey);
    const isNew = slots[at] === 0;
    if (!isNew && (slots[at + 1]! & TIME_MASK) <= time) return false;
    slots[at] = layoutKey;
    slots[at + 1] = (talonKey << TIME_BITS) | time;
    if (isNew && ++this.size > slots.length >> 2 && slots.length < 2 * MOST_SLOTS) this.grow();
    return true;
  }

  private slotOf(layoutKey: number, talonKey: number): number {
    const { slots } = this;
    const evenIndex = slots.length - 2;
    for (let at = scramble(scramble(layoutKey) + talonKey); ; at += 2) {
      at &= evenIndex;
      if (slots[at] === 0) return at;
      if (slots[at] === layoutKey && slots[at + 1]! >> TIME_BITS === talonKey) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = pool.zerosLargerThan(old);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const to = this.slotOf(old[from]!, old[from + 1]! >> TIME_BITS);
      this.slots[to] = old[from]!;
      this.slots[to + 1] = old[from + 1]!;
    }
  }
}
