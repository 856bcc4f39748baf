// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every slot and rank.
import { ACE, KING, rankOf } from '../engine/cards.ts';
import { specOf } from '../engine/pile-specs.ts';
import type { Pile } from '../engine/piles.ts';
import { cardsIn, type Position, sizeOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { countBits } from '../search/bits.ts';
import { UNSEEN } from '../search/seen.ts';

/** What a chain is worth: for each card, each that it lies over, each turned, and each rank left free. */
const WORTH = { card: 10, beneath: 2, turned: 6, freeRank: 4 };
const TAKEN = -1;

/** A card's place in the layout. */
interface Slot {
  rank: number;
  readonly isUnseen: boolean;
  /** The slots that it lies on. */
  readonly covers: number[];
  /** How many lie on it at the start, and now. */
  coverers: number;
  coverersLeft: number;
  worth: number;
}

/** By rank, a bit for each rank that may be taken onto it. */
function neighboursOf({ declared }: Rules): number[] {
  const wraps = declared.kind === 'clearing' && declared.takes === 'neighbour-round';
  return Array.from({ length: KING + 1 }, (_, rank) => {
    const roundTheCorner = rank === KING ? 1 << ACE : rank === ACE ? 1 << KING : 0;
    return (1 << (rank + 1)) | ((1 << rank) >> 1) | (wraps ? roundTheCorner : 0);
  });
}

/**
 * Plays out a game in which each card taken is a neighbour of the last. It changes itself in place,
 * which makes it some fifty times as fast as the engine. Its player plans only with cards that show.
 */
export class ChainTable {
  /** The work done so far. */
  steps = 0;
  private readonly slots: Slot[] = [];
  private readonly topSlots = new Map<Pile, number>();
  private readonly neighbours: number[];
  private readonly stockSize: number;
  /** The slots that nothing covers. A plan leaves `TAKEN` in the place of one. */
  private readonly free: Int8Array;
  private freeCount = 0;
  /** Where in `free` the last plan begins. */
  private planned = 0;

  constructor(rules: Rules, seen: Position) {
    const { slots, topSlots } = this;
    for (const pile of [...rules.columns, ...rules.places]) {
      for (const [height, card] of cardsIn(seen, pile).entries()) {
        const covers = height > 0 ? [slots.length - 1] : [];
        const counts = { coverers: 0, coverersLeft: 0, worth: 0 };
        topSlots.set(pile, slots.length);
        slots.push({ rank: rankOf(card), isUnseen: card === UNSEEN, covers, ...counts });
      }
    }
    for (const [pile, slot] of topSlots) {
      for (const above of specOf(rules, pile).coveredBy)
        slots[topSlots.get(above)!]?.covers.push(slot);
    }
    const beneath = ({ covers }: Slot): number[] =>
      covers.flatMap((under) => [under, ...beneath(slots[under]!)]);
    for (const slot of slots) {
      slot.worth = WORTH.card + WORTH.beneath * new Set(beneath(slot)).size;
      for (const under of slot.covers) slots[under]!.coverers++;
    }
    this.stockSize = sizeOf(seen, rules.stock);
    this.neighbours = neighboursOf(rules);
    this.free = new Int8Array(slots.length);
  }

  /** How many cards are left, if play begins at that pile and the unseen cards have these ranks. */
  playOut(first: Pile, unseen: readonly number[]): number {
    let drawn = this.layOut(unseen);
    const stockEnd = drawn + this.stockSize;
    let top = this.take(this.free.indexOf(this.topSlots.get(first)!));
    let left = this.slots.length - 1;
    while (left > 0) {
      const at = this.choose(top);
      if (at !== TAKEN) {
        top = this.take(at);
        left--;
      } else if (drawn < stockEnd) top = unseen[drawn++]!;
      else break;
    }
    return left;
  }

  /** Gives how many of the ranks went to the layout. The rest are the stock. */
  private layOut(unseen: readonly number[]): number {
    let used = 0;
    this.freeCount = 0;
    this.slots.forEach((slot, index) => {
      if (slot.isUnseen) slot.rank = unseen[used++]!;
      slot.coverersLeft = slot.coverers;
      if (slot.coverers === 0) this.free[this.freeCount++] = index;
    });
    return used;
  }

  /** Where in `free` the card to take is, or `TAKEN` if none fits. */
  private choose(top: number): number {
    const wanted = this.neighbours[top]!;
    let found = TAKEN;
    this.steps++;
    for (let at = 0; at < this.freeCount; at++) {
      if (!(wanted & (1 << this.slots[this.free[at]!]!.rank))) continue;
      if (found !== TAKEN) {
        this.plan(top);
        return this.planned;
      }
      found = at;
    }
    return found;
  }

  private take(at: number): number {
    const { rank, covers } = this.slots[this.free[at]!]!;
    this.free[at] = this.free[--this.freeCount]!;
    for (const under of covers) {
      if (--this.slots[under]!.coverersLeft === 0) this.free[this.freeCount++] = under;
    }
    return rank;
  }

  /** The worth of the best chain. It leaves the table as it was. */
  private plan(top: number): number {
    const { slots, free, freeCount } = this;
    let [best, bestAt, freeRanks] = [-1, TAKEN, 0];
    this.steps++;
    for (let at = 0; at < freeCount; at++) {
      const index = free[at]!;
      if (index === TAKEN) continue;
      const slot = slots[index]!;
      freeRanks |= 1 << slot.rank;
      if (!(this.neighbours[top]! & (1 << slot.rank))) continue;
      let { worth } = slot;
      free[at] = TAKEN;
      for (const under of slot.covers) {
        if (--slots[under]!.coverersLeft > 0) continue;
        if (slots[under]!.isUnseen) worth += WORTH.turned;
        else free[free[at] === TAKEN ? at : this.freeCount++] = under;
      }
      worth += this.plan(slot.rank);
      for (const under of slot.covers) slots[under]!.coverersLeft++;
      free[at] = index;
      this.freeCount = freeCount;
      if (worth > best) [best, bestAt] = [worth, at];
    }
    this.planned = bestAt;
    return bestAt === TAKEN ? WORTH.freeRank * countBits(freeRanks) : best;
  }
}
