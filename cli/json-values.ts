/**
 * Finds the JSON values in lines of text. They may be JSON Lines, or each spread over many lines.
 * The difficulty is that a broken line of the first kind looks like the start of the second.
 */

import { type Item, type Kind, LongValue, MAX_VALUE_CHARS, MIN_LINE_CHARS } from './long-values.ts';
import type { Piece } from './text-lines.ts';

/** A value that is too long has no reason. */
export type Parsed = { ok: true; value: unknown } | { ok: false; line: number; reason?: string };

type Lines = AsyncIterable<string | Piece>;

interface Line {
  number: number;
  text: string;
}

/** Outside its strings, JSON has only punctuation, numbers, `true`, `false` and `null`. */
const NOT_JSON = /[^\s[\]{},:\d.E+\-aeflnrstu]/;

/** Yields each value as soon as it is complete, and a list as its items. */
export async function* readValues(lines: Lines): AsyncGenerator<Parsed> {
  // An array with no object in it is a list if it is all the input, and otherwise one bad line.
  let doubtful: unknown[] | undefined;
  let count = 0;
  for await (const parsed of splitValues(lines)) {
    if (doubtful) yield found(doubtful);
    doubtful = undefined;
    count++;

    if (!parsed.ok || !Array.isArray(parsed.value)) yield parsed;
    else if (parsed.value.some((item) => item instanceof Object)) yield* parsed.value.map(found);
    else if (count === 1) doubtful = parsed.value;
    else yield parsed;
  }
  if (doubtful) yield* doubtful.map(found);
}

async function* splitValues(lines: Lines): AsyncGenerator<Parsed> {
  const splitter = new Splitter();
  for await (const line of lines) yield* splitter.read(line);
  yield* splitter.end();
}

class Splitter {
  /** Lines that have opened a value and not yet closed it. */
  readonly #draft: Line[] = [];
  #draftChars = 0;
  #depth = 0;
  #number = 1;
  #long: LongValue | undefined;

  *read(given: string | Piece): Generator<Parsed> {
    const isWhole = typeof given === 'string';
    const text = isWhole ? given : given.piece;
    const number = isWhole ? this.#number++ : this.#number;
    if (this.#draft.length === 0) this.#draftChars = 0;

    if (!this.#long && this.#draftChars + text.length > MAX_VALUE_CHARS) {
      yield* this.#overflow({ number, text });
    }
    // Trimming also drops the byte-order marks left in the middle of joined files.
    if (!this.#long) return yield* this.#readLine({ number, text: text.trim() });

    for (const item of this.#long.read(isWhole ? `${text}\n` : text)) yield parseItem(item);
    if (this.#long.isOver) this.#long = undefined;
  }

  *end(): Generator<Parsed> {
    for (const item of this.#long?.end() ?? []) yield parseItem(item);
    yield* parseDraft(this.#draft);
  }

  *#readLine(line: Line): Generator<Parsed> {
    if (!line.text) return;
    const draft = this.#draft;

    // In JSON, no object follows another value without a separator.
    const previous = draft.at(-1);
    if (previous && !/[[,:]$/.test(previous.text) && isWholeObject(line)) {
      yield* draft.splice(0).map(parseLine);
    }

    if (draft.length === 0) {
      const parsed = parseLine(line);
      if (parsed.ok || !opensValue(line)) return yield parsed;
      this.#depth = 0;
    }

    draft.push(line);
    this.#draftChars += Math.max(line.text.length, MIN_LINE_CHARS);
    this.#depth += countOpenBrackets(line);
    if (this.#depth <= 0) yield* parseDraft(draft.splice(0));
  }

  /** Makes room for a line that would take the draft over the limit. */
  *#overflow(line: Line): Generator<Parsed> {
    const draft = this.#draft.splice(0);
    const [first] = draft;
    const kind = first ? kindOf(first) : 'line';
    if (!first || kind === 'line') {
      // They were broken JSON Lines.
      for (const broken of draft) yield parseLine(broken);
      if (line.text.length > MAX_VALUE_CHARS) this.#long = new LongValue(kindOf(line), line.number);
      return;
    }
    this.#long = new LongValue(kind, first.number);
    // With its blank lines again, so that the numbers stay true.
    const texts = draft.map(
      ({ number, text }, at) => text + '\n'.repeat((draft[at + 1] ?? line).number - number),
    );
    for (const item of this.#long.read(texts.join(''))) yield parseItem(item);
  }
}

function kindOf({ text }: Line): Kind {
  if (text.trimStart().startsWith('[')) return 'list';
  return text === '{' ? 'object' : 'line';
}

function parseItem({ number, text }: Item): Parsed {
  return text === null ? { ok: false, line: number } : parseLine({ number, text });
}

function parseDraft(lines: Line[]): Parsed[] {
  const [first] = lines;
  if (!first) return [];
  const parsed = parseLine({ ...first, text: lines.map((line) => line.text).join('\n') });
  // A broken value that was pretty-printed gets one answer, and broken JSON Lines get one each.
  const isPretty = /^[[{\s]+$/.test(first.text) && !lines.some(isWholeObject);
  return parsed.ok || isPretty ? [parsed] : lines.map(parseLine);
}

function parseLine({ number, text }: Line): Parsed {
  try {
    return found(JSON.parse(text));
  } catch (error) {
    return { ok: false, line: number, reason: (error as SyntaxError).message };
  }
}

function found(value: unknown): Parsed {
  return { ok: true, value };
}

function isWholeObject(line: Line): boolean {
  return line.text.startsWith('{') && line.text.endsWith('}') && parseLine(line).ok;
}

/** In two steps, since one pattern for a string with its escapes backtracks on a long one. */
function withoutStrings(text: string): string {
  return text.replace(/\\./g, '_').replace(/"[^"]*"/g, '');
}

function opensValue({ text }: Line): boolean {
  return /^[[{]/.test(text) && !NOT_JSON.test(withoutStrings(text));
}

function countOpenBrackets({ text }: Line): number {
  let open = 0;
  for (const character of withoutStrings(text)) {
    if (character === '[' || character === '{') open++;
    if (character === ']' || character === '}') open--;
  }
  return open;
}
