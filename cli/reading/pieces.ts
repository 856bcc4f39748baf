import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** A line with the blank ones after it, or part of a line: one line may hold a whole archive. */
export interface Piece {
  text: string;
  line: number;
  startsLine: boolean;
}

const UTF16_MARK_BYTES = 2;
const PIECE = /[^\n]*\n(?:\s*\n)?|[^\n]+/g;

/** The Encoding Standard's "decode", on a stream. */
async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    const bytes = decoder ? chunk : Buffer.concat([head, chunk]);
    if (decoder || bytes.length >= UTF16_MARK_BYTES) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      yield decoder.decode(bytes, { stream: true });
    } else head = Buffer.from(bytes);
  }
  yield decoder ? decoder.decode() : head.toString();
}

/** The text as it arrives, a chunk at a time. Every line ends in `\n`, the last one too. */
export async function* readPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<Iterable<Piece>> {
  let line = 1;
  let startsLine = true;
  function* split(chunk: string): Generator<Piece> {
    for (const [text] of chunk.matchAll(PIECE)) {
      yield { text, line, startsLine };
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
      startsLine = text.endsWith('\n');
    }
  }

  let isAfterReturn = false;
  for await (const decoded of decode(chunks)) {
    if (decoded === '') continue;
    // A chunk may end between the two halves of a CRLF.
    const fresh = isAfterReturn ? decoded.replace(/^\n/, '') : decoded;
    isAfterReturn = decoded.endsWith('\r');
    yield split(fresh.replace(/\r\n?/g, '\n'));
  }
  if (!startsLine) yield split('\n');
}
