// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and suit.
import { type Card, KING } from '../../engine/cards.ts';
import { cardsIn, downIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { countBits } from '../../search/bits.ts';
import {
  DECK_SIZE,
  HOST,
  KIND,
  KIND_COUNT,
  RANK,
  SUIT,
  SUIT_COUNT,
  VACANCY,
} from '../card-tables.ts';
import { talonOf } from '../talon.ts';
import { cardOf, goesHome, kindNeeded, ladderOf, NO_LADDER, rungOf, type Step } from './step.ts';

// Where a card can be.
const HOME = 0;
/** The stock or the waste. */
export const TALON = 1;
export const HIDDEN = 2;
/** The lowest face-up card of a column, still where it was dealt. */
const BASE = 3;
/** Face up on its host, or a king at the foot of a column. */
export const BUILT = 4;

export const NO_CARD = -1;
const TALON_LIMIT = 24;
const PLACE_BITS = 3;

/**
 * A Klondike position, less which twin each built card lies on. A run can always cross to an
 * uncovered twin and back, so only the number of uncovered cards of each kind matters.
 */
export class Board {
  readonly draw: number;
  readonly place = new Uint8Array(DECK_SIZE).fill(HOME);
  /** The height of each foundation. */
  readonly home = new Uint8Array(SUIT_COUNT);
  /** How many cards of each kind are uncovered. */
  readonly room = new Int8Array(KIND_COUNT);
  /** The base of each column, or `NO_CARD`. */
  readonly bases: Int8Array;
  /** For a card that is hidden or a base, how many cards it lies on. */
  readonly depth = new Uint8Array(DECK_SIZE);
  /** The talon at the start, in the order of turning. */
  readonly talon: Uint8Array;
  /** A bit for each card of `talon` that is still there. */
  talonLeft = 0;
  /** The same bit for the last card taken, or the top of the waste: all before it are turned. */
  turnedTo = 0;

  private readonly beneath = new Int8Array(DECK_SIZE);
  /** The column of a card that is hidden or a base; the index of one in the talon. */
  private readonly origin = new Uint8Array(DECK_SIZE);
  /** How many cards are hidden or bases in each column, as the digits of one number. */
  private unmoved = 0;
  private readonly digitValue: Int32Array;
  private hidden = 0;

  constructor(rules: Rules, position: Position, draw = rules.draw) {
    this.draw = draw;
    this.bases = new Int8Array(rules.columns.length).fill(NO_CARD);
    this.digitValue = new Int32Array(rules.columns.length);
    let value = 1;
    for (const column of rules.columns) {
      this.digitValue[column] = value;
      value *= downIn(position, column) + 2;
      this.layColumn(column, cardsIn(position, column), downIn(position, column));
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      this.home[suit] = sizeOf(position, rules.foundations[suit]!);
    }
    this.talon = new Uint8Array(talonOf(rules, position));
    this.talon.forEach((card, index) => {
      this.place[card] = TALON;
      this.origin[card] = index;
    });
    this.talonLeft = (1 << this.talon.length) - 1;
    this.turnedTo = sizeOf(position, rules.waste);
  }

  private layColumn(column: number, cards: readonly Card[], down: number): void {
    this.room[VACANCY]!++;
    cards.forEach((card, depth) => {
      if (depth > down || (down === 0 && RANK[card] === KING)) {
        this.build(card, 1, BUILT);
        return;
      }
      this.place[card] = depth < down ? HIDDEN : BASE;
      this.origin[card] = column;
      this.depth[card] = depth;
      this.beneath[card] = cards[depth - 1] ?? NO_CARD;
      this.unmoved += this.digitValue[column]!;
      if (depth < down) return;
      this.bases[column] = card;
      this.room[KIND[card]!]!++;
      this.room[VACANCY]!--;
    });
    this.hidden += down;
  }

  get offersFinish(): boolean {
    return this.hidden === 0 && (this.draw === 1 || this.talonLeft === 0);
  }

  /** With `talonKey`, this tells the position from every other of the same search. Never zero. */
  get columnKey(): number {
    const { home } = this;
    const foundations = home[0]! | (home[1]! << 4) | (home[2]! << 8) | (home[3]! << 12);
    return ~((this.unmoved << 16) | foundations);
  }

  get talonKey(): number {
    return this.talonLeft | (this.wasteSize() << TALON_LIMIT);
  }

  /** Zero wherever turning on shows only what a fresh pass would show. */
  wasteSize(): number {
    if (this.draw === 1 || this.talonLeft >> this.turnedTo === 0) return 0;
    const size = countBits(this.talonLeft & ((1 << this.turnedTo) - 1));
    return size % this.draw === 0 ? 0 : size;
  }

  /** Returns what `unmake` needs to know. */
  make(step: Step): number {
    const card = cardOf(step);
    const from = this.place[card]!;
    const memo = from | (this.turnedTo << PLACE_BITS);
    this.shift(step, from, 1);
    if (from === TALON) this.turnedTo = this.origin[card]!;
    return memo;
  }

  unmake(step: Step, memo: number): void {
    this.shift(step, memo & ((1 << PLACE_BITS) - 1), -1);
    this.turnedTo = memo >> PLACE_BITS;
  }

  /** Every change is a count, so the same code makes a step (`sign` 1) and takes it back (−1). */
  private shift(step: Step, from: number, sign: number): void {
    let kind = kindNeeded(step);
    for (let ladder = ladderOf(step); ladder !== NO_LADDER; ladder >>= 1) {
      const rung = rungOf(ladder, kind);
      this.talonLeft ^= 1 << this.origin[rung]!;
      this.build(rung, sign, sign > 0 ? BUILT : TALON);
      kind = HOST[rung]!;
    }

    const card = cardOf(step);
    if (from === TALON) this.talonLeft ^= 1 << this.origin[card]!;
    else if (from === HOME) this.home[SUIT[card]!]! -= sign;
    else if (from === BUILT) this.build(card, -sign, from);
    else this.liftBase(card, sign);

    if (goesHome(step)) this.home[SUIT[card]!]! += sign;
    else this.build(card, sign, BUILT);
    this.place[card] = sign < 0 ? from : goesHome(step) ? HOME : BUILT;
  }

  private build(card: Card, sign: number, place: number): void {
    this.room[KIND[card]!]! += sign;
    this.room[HOST[card]!]! -= sign;
    this.place[card] = place;
  }

  private liftBase(card: Card, sign: number): void {
    const column = this.origin[card]!;
    const next = this.beneath[card]!;
    this.room[KIND[card]!]! -= sign;
    this.unmoved -= sign * this.digitValue[column]!;
    this.bases[column] = sign > 0 ? next : card;
    if (next === NO_CARD) {
      this.room[VACANCY]! += sign;
    } else {
      this.room[KIND[next]!]! += sign;
      this.place[next] = sign > 0 ? BASE : HIDDEN;
      this.hidden -= sign;
    }
  }
}
