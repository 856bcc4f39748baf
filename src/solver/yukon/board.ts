// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, column and suit.
import type { Card } from '../../engine/cards.ts';
import { cardsIn, downIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { bytesAfter, HASH_WORDS, type SearchBoard } from '../best-first/search-board.ts';
import { DECK_SIZE, HOST, KIND, SUIT, VACANCY } from '../card-tables.ts';
import { randomWords } from '../hash.ts';
import { COLUMNS, FLOOR, PROGRESS_BYTES, Progress } from './progress.ts';

/** Stands for a column, as where a card comes from or goes to. */
export const HOME = COLUMNS;

/** What a card that is home lies on. */
const FOUNDATION = DECK_SIZE + 1;
/** Not a place: it marks a card that has been turned up. */
const TURNED = DECK_SIZE + 2;
const SUPPORTS = DECK_SIZE + 3;

/** A card moving with all that lies on it, packed in an integer. */
export type Step = number;
export const stepOf = (card: Card, from: number, to: number): Step =>
  (card << 6) | (from << 3) | to;
const cardOf = (step: Step): Card => step >> 6;
const sourceOf = (step: Step): number => (step >> 3) & 7;
const targetOf = (step: Step): number => step & 7;

/** Two random words for each card on each support. */
const HASHES = randomWords(HASH_WORDS * DECK_SIZE * SUPPORTS);
const BYTES = DECK_SIZE + 2 * COLUMNS + PROGRESS_BYTES;

/** A Yukon position, as what each card lies on. A move changes that for one card alone. */
export class Board implements SearchBoard {
  readonly words = new Int32Array(HASH_WORDS + Math.ceil(BYTES / 4));
  readonly under = bytesAfter(this.words.subarray(0, HASH_WORDS), DECK_SIZE);
  readonly tops = bytesAfter(this.under, COLUMNS);
  /** The top face-down card of each column, or `FLOOR`. */
  readonly hidden = bytesAfter(this.tops, COLUMNS);
  readonly progress = new Progress(this.hidden);
  /** If given, hears of every move that is made. */
  private readonly onMove: ((card: Card, to: number) => void) | undefined;

  constructor(rules: Rules, position: Position, onMove?: Board['onMove']) {
    this.onMove = onMove;
    this.under.fill(FOUNDATION);
    this.progress.home.set(rules.foundations.map((pile) => sizeOf(position, pile)));
    for (const column of rules.columns) {
      const cards = cardsIn(position, column);
      const down = downIn(position, column);
      for (const [depth, card] of cards.entries()) this.lay(card, cards[depth - 1] ?? FLOOR);
      this.tops[column] = cards.at(-1) ?? FLOOR;
      this.hidden[column] = cards[down - 1] ?? FLOOR;
      this.progress.down[column] = down;
      for (const [depth, card] of cards.entries()) {
        if (depth < down || this.isMisfit(card, column)) this.progress.countMisfit(card, 1);
      }
    }
    this.playSafeCards();
  }

  get isWon(): boolean {
    return this.progress.cardsOut === 0;
  }

  /** Of a face-up card. */
  isMisfit(card: Card, column: number): boolean {
    const under = this.under[card]!;
    if (under === FLOOR) return HOST[card] !== VACANCY;
    return under === this.hidden[column] || HOST[card] !== KIND[under];
  }

  /** Makes a legal move, and then sends home every card that is safe there. */
  make(step: Step): void {
    const from = sourceOf(step);
    const to = targetOf(step);
    this.move(cardOf(step), from, to);
    if (to === HOME || (from !== HOME && this.isSafe(this.tops[from]!))) this.playSafeCards();
  }

  private isSafe(card: Card): boolean {
    return this.progress.isNextHome(card) && this.progress.isNeedless(card);
  }

  private playSafeCards(): void {
    for (let column = 0; column < COLUMNS; column++) {
      if (!this.isSafe(this.tops[column]!)) continue;
      this.move(this.tops[column]!, column, HOME);
      // Any column may have a safe card now.
      column = -1;
    }
  }

  private move(card: Card, from: number, to: number): void {
    const { tops, progress } = this;
    this.onMove?.(card, to);
    const top = from === HOME ? card : tops[from]!;
    if (from === HOME) progress.home[SUIT[card]!]!--;
    else this.lift(card, from);
    if (to === HOME) {
      this.lay(card, FOUNDATION);
      progress.home[SUIT[card]!]!++;
    } else {
      this.lay(card, tops[to]!);
      tops[to] = top;
    }
  }

  private lift(card: Card, column: number): void {
    const { hidden, progress } = this;
    const uncovered = this.under[card]!;
    if (this.isMisfit(card, column)) progress.countMisfit(card, -1);
    this.tops[column] = uncovered;
    if (uncovered === FLOOR || uncovered !== hidden[column]) return;
    hidden[column] = this.under[uncovered]!;
    progress.down[column]!--;
    this.toggle(uncovered, TURNED);
    // A king at the foot of its column is in place as soon as it shows.
    if (!this.isMisfit(uncovered, column)) progress.countMisfit(uncovered, -1);
  }

  private lay(card: Card, support: number): void {
    this.toggle(card, this.under[card]!);
    this.toggle(card, support);
    this.under[card] = support;
  }

  private toggle(card: Card, support: number): void {
    const at = HASH_WORDS * (card * SUPPORTS + support);
    this.words[0]! ^= HASHES[at]!;
    this.words[1]! ^= HASHES[at + 1]!;
  }
}
