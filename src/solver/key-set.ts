// biome-ignore-all lint/style/noNonNullAssertion: every index is masked to the table's size.
import { ArrayPool } from './array-pool.ts';
import { scramble } from './hash.ts';

const FIRST_SLOTS = 2 ** 10;
/** At eight bytes a slot, 32 MB. */
const MOST_SLOTS = 2 ** 22;
const MOST_KEYS = MOST_SLOTS * (7 / 8);

const pool = new ArrayPool();

/**
 * A set of 64-bit keys, each given as two 32-bit halves. It starts small, as most searches are.
 * A new set takes over the memory of the one before.
 */
export class KeySet {
  /** Pairs of halves, found by linear probing. A first half of zero marks a free slot. */
  private halves = pool.zeros(2 * FIRST_SLOTS);
  private size = 0;

  get isFull(): boolean {
    return this.size >= MOST_KEYS;
  }

  has(first: number, second: number): boolean {
    return this.halves[slotOf(this.halves, first, second)] !== 0;
  }

  /** False if the key was there already. `first` must not be zero, nor the set full. */
  add(first: number, second: number): boolean {
    if (!insert(this.halves, first, second)) return false;
    const slots = this.halves.length >> 1;
    if (++this.size > slots >> 1 && slots < MOST_SLOTS) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.halves;
    this.halves = pool.zerosLargerThan(old);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] !== 0) insert(this.halves, old[at]!, old[at + 1]!);
    }
  }
}

/** Where the key is, or else the free slot that it would take. */
function slotOf(halves: Int32Array, first: number, second: number): number {
  const evenIndex = halves.length - 2;
  let at = scramble(scramble(first) + second) & evenIndex;
  while (halves[at] !== 0 && (halves[at] !== first || halves[at + 1] !== second)) {
    at = (at + 2) & evenIndex;
  }
  return at;
}

function insert(halves: Int32Array, first: number, second: number): boolean {
  const at = slotOf(halves, first, second);
  if (halves[at] !== 0) return false;
  halves[at] = first;
  halves[at + 1] = second;
  return true;
}
