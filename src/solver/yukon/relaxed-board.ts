// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and column.
import type { Card } from '../../engine/cards.ts';
import { bytesAfter, HASH_WORDS, type SearchBoard } from '../best-first/search-board.ts';
import { DECK_SIZE, HOST, KIND, KIND_COUNT, SUIT, VACANCY } from '../card-tables.ts';
import { randomWords } from '../hash.ts';
import type { Board } from './board.ts';
import { COLUMNS, FLOOR, PROGRESS_BYTES, Progress } from './progress.ts';

// Where a card can be.
export const HOME = 0;
/** On one of its two hosts, or a king at the foot of a column. */
export const BUILT = 1;
/** A misfit, on what it lay on at the start. */
export const UNMOVED = 2;
const PLACES = 3;

/** A card and its new place, packed in an integer. */
export const stepOf = (card: Card, place: number): number => (card << 1) | place;

const HASHES = randomWords(HASH_WORDS * DECK_SIZE * PLACES);
const BYTES = DECK_SIZE + KIND_COUNT + PROGRESS_BYTES;

/**
 * A Yukon position, less which twin each built card lies on. It stands for every way of choosing
 * those, even ways that no moves lead to, so a loss here is a real one but a win may not be.
 */
export class RelaxedBoard implements SearchBoard {
  readonly words = new Int32Array(HASH_WORDS + Math.ceil(BYTES / 4));
  readonly place = bytesAfter(this.words.subarray(0, HASH_WORDS), DECK_SIZE);
  /** How many cards of each kind are uncovered. */
  readonly room = bytesAfter(this.place, KIND_COUNT);
  readonly progress = new Progress(this.room);

  // By card, at the start.
  readonly under: Uint8Array;
  readonly wasHidden = new Uint8Array(DECK_SIZE);
  /** The misfit that lay on it, or `FLOOR`. */
  private readonly over = new Uint8Array(DECK_SIZE + 1).fill(FLOOR);
  private readonly columnOf = new Uint8Array(DECK_SIZE);

  constructor(start: Board) {
    this.under = start.under;
    this.progress.home.set(start.progress.home);
    this.progress.down.set(start.progress.down);
    for (let column = 0; column < COLUMNS; column++) this.layColumn(start, column);
  }

  private layColumn(start: Board, column: number): void {
    const top = start.tops[column]!;
    this.room[top === FLOOR ? VACANCY : KIND[top]!]!++;
    let isHidden = false;
    for (let card = top; card !== FLOOR; card = this.under[card]!) {
      isHidden ||= card === start.hidden[column];
      this.wasHidden[card] = Number(isHidden);
      this.columnOf[card] = column;
      const isMisfit = isHidden || start.isMisfit(card, column);
      this.put(card, isMisfit ? UNMOVED : BUILT);
      if (!isMisfit) continue;
      this.over[this.under[card]!] = card;
      this.progress.countMisfit(card, 1);
    }
  }

  get isWon(): boolean {
    return this.progress.cardsOut === 0;
  }

  /** Whether a card is in a column with no misfit on it. */
  isExposed(card: Card): boolean {
    const over = this.over[card]!;
    return this.place[card] !== HOME && (over === FLOOR || this.place[over] !== UNMOVED);
  }

  make(step: number): void {
    const { room, progress } = this;
    const card = step >> 1;
    const from = this.place[card]!;
    const to = step & 1;
    if (from === UNMOVED) this.liftMisfit(card);
    if (from === BUILT) room[HOST[card]!]!++;
    if (to === BUILT) room[HOST[card]!]!--;
    const homeward = Number(to === HOME) - Number(from === HOME);
    progress.home[SUIT[card]!]! += homeward;
    room[KIND[card]!]! -= homeward;
    this.put(card, to);
  }

  private liftMisfit(card: Card): void {
    const under = this.under[card]!;
    this.progress.countMisfit(card, -1);
    this.room[under === FLOOR ? VACANCY : KIND[under]!]!++;
    if (under !== FLOOR && this.wasHidden[under]) this.progress.down[this.columnOf[card]!]!--;
  }

  private put(card: Card, place: number): void {
    const before = HASH_WORDS * (card * PLACES + this.place[card]!);
    const after = HASH_WORDS * (card * PLACES + place);
    for (let word = 0; word < HASH_WORDS; word++) {
      this.words[word]! ^= HASHES[before + word]! ^ HASHES[after + word]!;
    }
    this.place[card] = place;
  }
}
