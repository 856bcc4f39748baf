// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, column and suit.
import { type Card, SUIT_SIZE } from '../../engine/cards.ts';
import { bytesAfter } from '../best-first/search-board.ts';
import { DECK_SIZE, RANK, SUIT, SUIT_COUNT } from '../card-tables.ts';
import { scramble } from '../hash.ts';

export const COLUMNS = 7;
/** What the card at the foot of a column lies on, and the top of an empty one. */
export const FLOOR = DECK_SIZE;

const TALLIES = 3;
export const PROGRESS_BYTES = SUIT_COUNT + COLUMNS + TALLIES;

/**
 * How far a Yukon position has come, kept in a board's words. A misfit is a card that lies where no
 * move could have put it: face down, on a face-down card, or on one that it does not fit.
 */
export class Progress {
  /** The height of each foundation. */
  readonly home: Uint8Array;
  /** How many cards lie face down in each column. */
  readonly down: Uint8Array;
  /** The number of misfits, and then the two bytes of their hash. */
  private readonly tallies: Uint8Array;

  constructor(after: ArrayBufferView) {
    this.home = bytesAfter(after, SUIT_COUNT);
    this.down = bytesAfter(this.home, COLUMNS);
    this.tallies = bytesAfter(this.down, TALLIES);
  }

  get misfits(): number {
    return this.tallies[0]!;
  }

  get misfitHash(): number {
    return this.tallies[1]! | (this.tallies[2]! << 8);
  }

  get cardsOut(): number {
    const { home } = this;
    return SUIT_COUNT * SUIT_SIZE - home[0]! - home[1]! - home[2]! - home[3]!;
  }

  /** Counts a card in (`sign` 1) or out (−1). */
  countMisfit(card: Card, sign: number): void {
    const hash = scramble(card + 1);
    this.tallies[0]! += sign;
    this.tallies[1]! ^= hash;
    this.tallies[2]! ^= hash >> 8;
  }

  isNextHome(card: Card): boolean {
    return card !== FLOOR && this.home[SUIT[card]!]! + 1 === RANK[card];
  }

  /**
   * Whether a card is never needed in a column: what could lie on it is home, and so is what could
   * lie on that. Klondike can go a rank higher, since its cards carry nothing but their runs.
   */
  isNeedless(card: Card): boolean {
    const { home } = this;
    const suit = SUIT[card]!;
    // The suits run black, red, red, black.
    return RANK[card]! <= Math.min(home[suit ^ 1]! + 1, home[suit ^ 2]! + 1, home[suit ^ 3]! + 2);
  }

  /** The top card of a foundation, if there could be a reason to take it back, or else `FLOOR`. */
  worthTakingBack(suit: number): Card {
    const card = suit * SUIT_SIZE + this.home[suit]! - 1;
    return this.home[suit] === 0 || this.isNeedless(card) ? FLOOR : card;
  }
}
