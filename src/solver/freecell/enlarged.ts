/** Growing by much at a time leaves little behind for the garbage collector. */
const GROWTH = 4;

export function enlarged(words: Int32Array): Int32Array {
  const larger = new Int32Array(words.length * GROWTH);
  larger.set(words);
  return larger;
}
