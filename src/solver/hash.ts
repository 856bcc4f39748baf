/** Maps 32-bit words one to one, so that close words land far apart. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Words to build hashes from. They look random, and are the same on every run. */
export function randomWords(length: number): Int32Array {
  return Int32Array.from({ length }, (_, index) => scramble(Math.imul(index + 1, 0x9e3779b9)));
}
