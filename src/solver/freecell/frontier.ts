// biome-ignore-all lint/style/noNonNullAssertion: links and costs stay within their arrays.
import { Shelf } from '../shelf.ts';

/** Costs beyond these bounds count as the bound. */
const LEAST_COST = -256;
const COSTS = 2 ** 11;
const FIRST_ENTRIES = 2 ** 11;
/** At eight bytes an entry, 16 MB. */
const MOST_ENTRIES = 2 ** 21;
const END = 0;

const headShelf = new Shelf();
const entryShelf = new Shelf();

/** Integers waiting their turn: the cheapest first and, of equals, the newest. */
export class Frontier {
  /** An item was dropped for want of memory, so running out of items proves nothing. */
  hasOverflowed = false;
  size = 0;
  /** The first entry of each cost's list. */
  private readonly heads = headShelf.zeros(COSTS);
  /** Pairs of an item and the next entry in its list. */
  private entries = entryShelf.zeros(2 * FIRST_ENTRIES);
  private lastUsed = END;
  private firstFree = END;
  private cheapest = COSTS;

  push(item: number, cost: number): void {
    const entry = this.allocate();
    if (entry === END) return;
    const list = Math.max(0, Math.min(cost - LEAST_COST, COSTS - 1));
    this.entries[entry] = item;
    this.entries[entry + 1] = this.heads[list]!;
    this.heads[list] = entry;
    if (list < this.cheapest) this.cheapest = list;
    this.size++;
  }

  /** The frontier must not be empty. */
  pop(): number {
    const { heads, entries } = this;
    while (heads[this.cheapest] === END) this.cheapest++;
    const entry = heads[this.cheapest]!;
    heads[this.cheapest] = entries[entry + 1]!;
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
      if (this.entries.length >= 2 * MOST_ENTRIES) {
        this.hasOverflowed = true;
        return END;
      }
      this.entries = entryShelf.largerCopyOf(this.entries);
    }
    this.lastUsed += 2;
    return this.lastUsed;
  }
}
