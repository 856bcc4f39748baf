/**
 * Finds the values in the input, and its place again after a fault. The difficulty is that a cut
 * line of JSON Lines looks like the start of a pretty-printed value, until some lines later.
 */
import { Failure } from '../failure.ts';
import { type Found, JsonDocument } from './document.ts';
import type { Fault } from './faults.ts';
import { MAX_MB, MAX_SKIPPED_MB, MB } from './limits.ts';
import { type Piece, readPieces } from './pieces.ts';

/** A printer indents what is inside a value. */
const opensValue = ({ text, startsLine }: Piece): boolean =>
  startsLine && /^\uFEFF?[[{]/.test(text);

/** Zero bytes further on are damage, which the lines after them may have escaped. */
const isWrongFile = (found: Found): boolean =>
  'fault' in found &&
  (found.fault.kind === 'players-file' || (found.fault.kind === 'zero-bytes' && found.line === 1));

/** Yields each value as soon as it is complete, and a list as its items. */
export async function* readValues(chunks: AsyncIterable<Buffer>): AsyncGenerator<Found> {
  const reader = new Reader();
  for await (const pieces of readPieces(chunks)) {
    for (const piece of pieces) {
      for (const found of reader.read(piece)) {
        yield found;
        if (isWrongFile(found)) return;
      }
    }
  }
  for (const found of reader.end()) yield found;
}

class Reader {
  #document: JsonDocument | undefined;
  #firstLine = 0;
  /** Whether the first line has only brackets, as no cut replay would. */
  #isPretty = false;
  /** What the document has taken since its first line or last item, to read again if it breaks. */
  #held: Piece[] = [];
  /** Set while the rest of a broken value is passed over. */
  #resumesAt: ((piece: Piece) => boolean) | undefined;
  #skippedChars = 0;

  *read(piece: Piece): Generator<Found> {
    if (this.#resumesAt?.(piece) === false) {
      this.#skippedChars += piece.text.length;
      return this.#checkSkipped(this.#skippedChars);
    }
    this.#resumesAt = undefined;
    // Trimming also drops the byte order marks in the middle of joined files.
    const text = this.#document ? piece.text : piece.text.trimStart();
    if (text === '') return;
    const document = this.#document ?? this.#open(piece.line);
    if (piece.line === this.#firstLine) this.#isPretty &&= /^[[{\s]*$/.test(text);
    else if (!document.isSkipping) this.#held.push(piece);

    const fault = document.write({ ...piece, text });
    if (document.found.length > 0) this.#held = [];
    yield* document.found.splice(0);
    if (fault) yield* this.#recover(document, fault, piece.line);
    else if (document.isOver) this.#document = undefined;
    else this.#checkSkipped(document.bytes);
  }

  *end(): Generator<Found> {
    while (this.#document) yield* this.#recover(this.#document, { kind: 'cut' }, Infinity);
  }

  #open(line: number): JsonDocument {
    this.#firstLine = line;
    this.#isPretty = true;
    this.#held = [];
    this.#document = new JsonDocument();
    return this.#document;
  }

  *#recover(document: JsonDocument, fault: Fault, faultLine: number): Generator<Found> {
    const [line, held] = [this.#firstLine, this.#held];
    const wasOverrun = fault.kind === 'unexpected' && !document.isList && held.some(opensValue);
    yield {
      fault: wasOverrun ? { kind: 'cut' } : fault,
      line: fault.kind === 'zero-bytes' ? faultLine : line,
    };

    // A broken value of many lines gets one answer, and broken JSON Lines get one each.
    const isSpread = faultLine > line && (this.#isPretty || document.isList);
    this.#resumesAt = isSpread ? opensValue : ({ startsLine }) => startsLine;
    this.#skippedChars = held.length > 0 ? 0 : document.bytes;
    this.#document = undefined;
    for (const piece of held) yield* this.read(piece);
  }

  #checkSkipped(length: number): void {
    if (length <= MAX_SKIPPED_MB * MB) return;
    throw new Failure(
      `Reading stopped: what starts on line ${this.#firstLine} goes on for over ` +
        `${MAX_SKIPPED_MB} MB, and the limit for one replay is ${MAX_MB} MB.`,
    );
  }
}
