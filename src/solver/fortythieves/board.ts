// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every bed, column and suit.
import { SUIT_SIZE } from '../../engine/cards.ts';
import { type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { highestBit, WORD_BITS } from '../../search/bits.ts';
import { bytesAfter, HASH_WORDS, type SearchBoard } from '../best-first/search-board.ts';
import { countOf, type Step, sourceOf, targetOf } from '../best-first/step.ts';
import { RANK, SUIT, SUIT_COUNT } from '../card-tables.ts';
import { scramble } from '../hash.ts';
import { talonOf } from '../talon.ts';
import { Beds, type Face, faceOf, NO_CARD } from './beds.ts';

// A slot is a column (0 to 9), or one of these.
export const COLUMNS = 10;
export const WASTE = 10;
/** As a source, the stock's next card: it is turned, and played at once. */
export const STOCK = 11;
export const HOME = 12;

const FOUNDATIONS = 2 * SUIT_COUNT;
const WASTE_WORDS = 2;
const COUNTERS = 2;
const BYTES = 3 * COLUMNS + FOUNDATIONS + COUNTERS;
// Each part of a position is hashed as a number. Those of the columns lie below these.
const TURNED_PART = 1 << 20;
const WASTE_PART = 2 << 20;
/** Any odd number: it makes the second half of a hash differ from the first. */
const SECOND_HASH = 0x2c1b3c6d;

/**
 * A Forty Thieves position. Cards land only where they fit, so a column is one run on a bed that
 * lies as it did at the start. The hash is a sum, in which the order of columns plays no part.
 */
export class Board implements SearchBoard {
  readonly words = new Int32Array(HASH_WORDS + WASTE_WORDS + BYTES / 4);
  /** A bit for each card of `talon` that is in the waste. */
  readonly waste = this.words.subarray(HASH_WORDS, HASH_WORDS + WASTE_WORDS);
  // By column: the top card of its run, how many cards that has, and what it lies on.
  readonly tops = bytesAfter(this.waste, COLUMNS);
  readonly lengths = bytesAfter(this.tops, COLUMNS);
  readonly bedOf = bytesAfter(this.lengths, COLUMNS);
  /** The heights of each suit's foundations: the higher at `2 × suit`, and then the lower. */
  readonly home = bytesAfter(this.bedOf, FOUNDATIONS);
  private readonly counters = bytesAfter(this.home, COUNTERS);

  readonly beds = new Beds();
  /** The waste and the stock at the start. */
  readonly talon: Uint8Array;
  /** If given, hears of every move that is made. */
  private readonly onMove: ((from: number, to: number, count: number) => void) | undefined;

  constructor(rules: Rules, position: Position, onMove?: Board['onMove']) {
    this.onMove = onMove;
    this.talon = Uint8Array.from(talonOf(rules, position), faceOf);
    for (const column of rules.columns) this.uncover(column, this.beds.add(position, column));
    for (const column of rules.columns) this.hashColumn(column, 1);
    while (this.turned < sizeOf(position, rules.waste)) {
      this.take(STOCK, 1);
      this.shiftWaste(this.turned - 1, 1);
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const pair = rules.foundations.slice(2 * suit, 2 * suit + 2);
      const heights = pair.map((pile) => sizeOf(position, pile));
      this.home.set([Math.max(...heights), Math.min(...heights)], 2 * suit);
    }
    this.playSafeCards();
  }

  /** How many cards of `talon` have left the stock. */
  get turned(): number {
    return this.counters[0]!;
  }

  get wasteSize(): number {
    return this.counters[1]!;
  }

  get isWon(): boolean {
    const { home } = this;
    return home[1]! + home[3]! + home[5]! + home[7]! === SUIT_COUNT * SUIT_SIZE;
  }

  topOf(slot: number): Face {
    if (slot < COLUMNS) return this.tops[slot]!;
    if (slot === WASTE) return this.wasteSize > 0 ? this.talon[this.wasteIndex()]! : NO_CARD;
    return this.turned < this.talon.length ? this.talon[this.turned]! : NO_CARD;
  }

  isNextHome(card: Face): boolean {
    return (
      this.isSafe(card) || (card !== NO_CARD && this.home[2 * SUIT[card]!] === RANK[card]! - 1)
    );
  }

  /** Both cards that could lie on it are home, and its twin has gone or can follow. */
  private isSafe(card: Face): boolean {
    return card !== NO_CARD && this.home[2 * SUIT[card]! + 1] === RANK[card]! - 1;
  }

  /** Makes a legal move, and then sends home every card that is safe there. */
  make(step: Step): void {
    const from = sourceOf(step);
    const to = targetOf(step);
    this.move(from, to, countOf(step));
    if (to === HOME || this.isSafe(this.topOf(from))) this.playSafeCards();
  }

  /** The stock's next card too: turning it and sending it home leaves the waste as it was. */
  private playSafeCards(): void {
    for (let slot = 0; slot <= STOCK; slot++) {
      if (!this.isSafe(this.topOf(slot))) continue;
      this.move(slot, HOME, 1);
      // Any slot may have a safe card now.
      slot = -1;
    }
  }

  private move(from: number, to: number, count: number): void {
    this.onMove?.(from, to, count);
    const card = this.topOf(from);
    this.take(from, count);
    if (to === WASTE) {
      this.shiftWaste(this.turned - 1, 1);
    } else if (to === HOME) {
      const higher = 2 * SUIT[card]!;
      this.home[this.home[higher] === RANK[card]! - 1 ? higher : higher + 1]!++;
    } else {
      this.hashColumn(to, -1);
      this.tops[to] = card;
      this.lengths[to]! += count;
      this.hashColumn(to, 1);
    }
  }

  private take(from: number, count: number): void {
    if (from === WASTE) {
      this.shiftWaste(this.wasteIndex(), -1);
    } else if (from === STOCK) {
      this.hash(TURNED_PART + this.counters[0]!++, 1);
    } else {
      this.hashColumn(from, -1);
      this.tops[from]! += count;
      this.lengths[from]! -= count;
      if (this.lengths[from] === 0) this.uncover(from, this.bedOf[from]!);
      this.hashColumn(from, 1);
    }
  }

  /** Makes a bed's top run the column's own. */
  private uncover(column: number, bed: number): void {
    this.tops[column] = this.beds.tops[bed]!;
    this.lengths[column] = this.beds.lengths[bed]!;
    this.bedOf[column] = this.beds.below[bed]!;
  }

  private wasteIndex(): number {
    const { waste } = this;
    return waste[1] !== 0 ? WORD_BITS + highestBit(waste[1]!) : highestBit(waste[0]!);
  }

  /** Puts a card of `talon` in the waste (`sign` 1) or takes it out (−1). */
  private shiftWaste(index: number, sign: number): void {
    this.waste[index < WORD_BITS ? 0 : 1]! ^= 1 << (index % WORD_BITS);
    this.counters[1]! += sign;
    this.hash(WASTE_PART + index, sign);
  }

  private hashColumn(column: number, sign: number): void {
    this.hash(
      (this.bedOf[column]! << 10) | (this.tops[column]! << 4) | this.lengths[column]!,
      sign,
    );
  }

  private hash(part: number, sign: number): void {
    this.words[0]! += sign * scramble(part);
    this.words[1]! += sign * scramble(Math.imul(part, SECOND_HASH));
  }
}
