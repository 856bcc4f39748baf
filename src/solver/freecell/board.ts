// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, slot and suit.
import { type Card, SUIT_SIZE } from '../../engine/cards.ts';
import type { Move } from '../../engine/notation.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { bytesAfter, HASH_WORDS, type SearchBoard } from '../best-first/search-board.ts';
import { countOf, type Step, sourceOf, targetOf } from '../best-first/step.ts';
import { DECK_SIZE, HOST, KIND, RANK, SUIT, SUIT_COUNT, safeRank } from '../card-tables.ts';
import { randomWords } from '../hash.ts';

// A slot is a column (0 to 7), a cell (8 to 11), or home.
export const COLUMNS = 8;
export const SLOTS = 12;
export const HOME = 12;

// What a card lies on, when that is not a card. They are also the tops of empty slots.
export const FLOOR = DECK_SIZE;
export const CELL = DECK_SIZE + 1;
const FOUNDATION = DECK_SIZE + 2;
const SUPPORTS = DECK_SIZE + 3;

/** Two random words for each card on each support. */
const HASHES = randomWords(2 * DECK_SIZE * SUPPORTS);

const BOARD_WORDS = HASH_WORDS + (DECK_SIZE + SLOTS + SUIT_COUNT) / 4;

/**
 * A FreeCell position, as what each card lies on. Moving a run changes that for one card, and the
 * order of the columns and cells plays no part in it, so the hash is canonical with no sorting.
 */
export class Board implements SearchBoard {
  readonly words = new Int32Array(BOARD_WORDS);
  readonly under = bytesAfter(this.words.subarray(0, HASH_WORDS), DECK_SIZE);
  readonly tops = bytesAfter(this.under, SLOTS);
  /** The height of each foundation. */
  readonly home = bytesAfter(this.tops, SUIT_COUNT);
  /** If given, collects every move that is made. */
  private readonly log: Move[] | null;
  /** The pile of each slot, and from `HOME` on, of each suit's foundation. */
  private readonly piles: readonly Pile[];

  constructor(rules: Rules, position: Position, log: Move[] | null = null) {
    this.piles = [...rules.columns, ...rules.cells, ...rules.foundations];
    this.log = log;
    this.under.fill(FOUNDATION);
    this.tops.fill(FLOOR).fill(CELL, COLUMNS);
    for (let slot = 0; slot < SLOTS; slot++) {
      for (const card of cardsIn(position, this.piles[slot]!)) {
        this.lay(card, this.tops[slot]!);
        this.tops[slot] = card;
      }
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      this.home[suit] = sizeOf(position, rules.foundations[suit]!);
    }
    this.playSafeCards();
  }

  get isWon(): boolean {
    const { home } = this;
    return home[0]! + home[1]! + home[2]! + home[3]! === SUIT_COUNT * SUIT_SIZE;
  }

  /** Whether a card continues a run. */
  fits(card: Card): boolean {
    const support = this.under[card]!;
    return support < DECK_SIZE && HOST[card] === KIND[support];
  }

  isNextHome(card: Card): boolean {
    return card < DECK_SIZE && this.home[SUIT[card]!]! + 1 === RANK[card];
  }

  isSafe(card: Card): boolean {
    return this.isNextHome(card) && RANK[card]! <= safeRank(this.home, SUIT[card]!);
  }

  /**
   * Makes a legal move, and then sends home every card that is safe there. That only frees room,
   * so no run becomes too long to move.
   */
  make(step: Step): void {
    const from = sourceOf(step);
    const to = targetOf(step);
    this.move(from, to, countOf(step));
    if (to === HOME || this.isSafe(this.tops[from]!)) this.playSafeCards();
  }

  private playSafeCards(): void {
    for (let slot = 0, sinceLast = 0; sinceLast < SLOTS; slot = (slot + 1) % SLOTS, sinceLast++) {
      while (this.isSafe(this.tops[slot]!)) {
        this.move(slot, HOME, 1);
        sinceLast = 0;
      }
    }
  }

  private move(from: number, to: number, count: number): void {
    const { tops, under } = this;
    const top = tops[from]!;
    let head = top;
    for (let lifted = 1; lifted < count; lifted++) head = under[head]!;
    tops[from] = under[head]!;
    if (to === HOME) {
      this.lay(head, FOUNDATION);
      this.home[SUIT[head]!]!++;
    } else {
      this.lay(head, tops[to]!);
      tops[to] = top;
    }
    this.log?.push({
      from: this.piles[from]!,
      to: this.piles[to === HOME ? HOME + SUIT[head]! : to]!,
      count,
    });
  }

  private lay(card: Card, support: number): void {
    const before = 2 * (card * SUPPORTS + this.under[card]!);
    const after = 2 * (card * SUPPORTS + support);
    this.words[0]! ^= HASHES[before]! ^ HASHES[after]!;
    this.words[1]! ^= HASHES[before + 1]! ^ HASHES[after + 1]!;
    this.under[card] = support;
  }
}
