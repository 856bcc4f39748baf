export const WORD_BITS = 32;

/** The index of the highest bit that is set. */
export const highestBit = (word: number): number => 31 - Math.clz32(word);

export const lowestBit = (word: number): number => highestBit(word & -word);

export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
