import { TextDecoder } from 'node:util';
import { MAX_VALUE_CHARS } from './long-values.ts';

const BYTES_TO_SNIFF = 2;

/** Some of a line that is too long to hold. The rest follows, and the last of it as a string. */
export interface Piece {
  piece: string;
}

/** The lines of UTF-8 or UTF-16 text as they arrive, however they end. */
export async function* readLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | Piece> {
  let partial = '';
  let afterReturn = false;
  for await (const text of decode(chunks)) {
    // A chunk may end between the two halves of a CRLF.
    const fresh = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    afterReturn = text.endsWith('\r');

    const [first, ...others] = fresh.split(/\r\n|\r|\n/);
    partial += first;
    for (const next of others) {
      yield partial;
      partial = next;
    }
    if (partial.length > MAX_VALUE_CHARS) {
      yield { piece: partial };
      partial = '';
    }
  }
  if (partial) yield partial;
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < BYTES_TO_SNIFF) continue;
    decoder = new TextDecoder(sniffEncoding(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : head.toString();
}

/** By the byte-order mark. Without one, JSON starts with ASCII, which in UTF-16 has a zero byte. */
function sniffEncoding([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
