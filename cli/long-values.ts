/**
 * Reads on through a JSON value that is too long to hold. A list is given an item at a time, so the
 * limit is on one replay and not on a file. Any other value is refused, and passed over.
 */
import { Failure } from './failure.ts';

const MILLION = 1_000_000;
/** Many times what a replay of 20,000 actions takes, however it is laid out. */
export const MAX_VALUE_CHARS = 16 * MILLION;
/** What is passed over in search of the next replay, since a device may never end. */
const MAX_SKIPPED_CHARS = 4 * MAX_VALUE_CHARS;
/** However short a line is, it takes this much to hold and to read. */
export const MIN_LINE_CHARS = 64;
export const VALUE_LIMIT = `${MAX_VALUE_CHARS / MILLION} MB`;

/** The text of one value and the line that it starts on. A value over the limit has none. */
export interface Item {
  number: number;
  text: string | null;
}

/** A `line` ends with its line whatever it holds, and the others with their last bracket. */
export type Kind = 'list' | 'object' | 'line';

export class LongValue {
  isOver = false;
  readonly #kind: Kind;
  readonly #firstLine: number;
  #line: number;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #item: { number: number; text: string; length: number; isRefused: boolean } | undefined;

  constructor(kind: Kind, firstLine: number) {
    this.#kind = kind;
    this.#firstLine = firstLine;
    this.#line = firstLine;
  }

  /** Takes the next of the text, with its line ends. It is over at the end of a line. */
  *read(text: string): Generator<Item> {
    if (this.#kind === 'line') {
      yield* this.#keep(text);
      this.isOver = text.endsWith('\n');
      return;
    }
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text.charAt(at);
      const partsItems = this.#step(character);
      if (!partsItems && character !== '\n') continue;
      yield* this.#keep(text.slice(start, partsItems ? at : at + 1));
      start = at + 1;
      if (partsItems) yield* this.#finish();
      else this.#line++;
    }
    yield* this.#keep(text.slice(start));
    this.isOver = this.#depth <= 0 && text.endsWith('\n');
    if (this.isOver) yield* this.#finish();
  }

  /** What is left when the input ends. A list that was cut between two items must not look whole. */
  *end(): Generator<Item> {
    const isInItem = this.#depth > 1;
    yield* this.#finish();
    if (this.#kind === 'list' && this.#depth > 0 && !isInItem)
      yield { number: this.#firstLine, text: '[' };
  }

  *#finish(): Generator<Item> {
    const item = this.#item;
    this.#item = undefined;
    if (item?.text && !item.isRefused) yield item;
  }

  /** Follows strings and brackets, and says whether this is the list's own punctuation. */
  #step(character: string): boolean {
    if (this.#isInString) {
      this.#isInString = character !== '\n' && (this.#isEscaped || character !== '"');
      this.#isEscaped = !this.#isEscaped && character === '\\';
      return false;
    }
    const isList = this.#kind === 'list';
    if (character === '"') this.#isInString = true;
    if (character === '[' || character === '{') return ++this.#depth === 1 && isList;
    if (character === ']' || character === '}') return --this.#depth === 0 && isList;
    return character === ',' && this.#depth === 1 && isList;
  }

  *#keep(text: string): Generator<Item> {
    this.#item ??= { number: this.#line, text: '', length: 0, isRefused: false };
    const item = this.#item;
    item.length += text.endsWith('\n') ? Math.max(text.length, MIN_LINE_CHARS) : text.length;
    if (!item.isRefused) {
      if (!item.text) item.number = this.#line;
      // What is no list is known to be too long already.
      item.isRefused = this.#kind !== 'list' || item.length > MAX_VALUE_CHARS;
      item.text += item.text ? text : text.trimStart();
      if (item.isRefused) yield { number: item.number, text: null };
    }
    if (item.length > MAX_SKIPPED_CHARS) {
      throw new Failure(
        `Reading stopped: what starts on line ${item.number} goes on far past the limit of ` +
          `${VALUE_LIMIT} for one replay.`,
      );
    }
  }
}
