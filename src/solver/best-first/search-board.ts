export const HASH_WORDS = 2;

/** The one position that a search works on. */
export interface SearchBoard {
  /** All that a step can change, to be copied. It starts with the `HASH_WORDS` of its hash. */
  readonly words: Int32Array;
  readonly isWon: boolean;
  make(step: number): void;
}

/** The next bytes of a board's words, so that its parts have names and are still copied as one. */
export function bytesAfter(part: ArrayBufferView, length: number): Uint8Array {
  return new Uint8Array(part.buffer, part.byteOffset + part.byteLength, length);
}
