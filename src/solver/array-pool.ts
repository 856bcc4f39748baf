/** Growing by much at a time keeps the outgrown arrays small beside the last one. */
const GROWTH = 4;

/**
 * Lends one table its arrays, the same ones to each search. Were they made afresh, a run of hard
 * deals would pile them up faster than they are collected. Only one search may use it at a time.
 */
export class ArrayPool {
  /** By length. Held weakly, so that an idle solver gives its memory back. */
  private readonly arrays = new Map<number, WeakRef<Int32Array>>();

  /** It may hold what an earlier search wrote. The part that none has written costs no memory. */
  lend(length: number): Int32Array {
    const spare = this.arrays.get(length)?.deref();
    if (spare) return spare;
    const array = new Int32Array(length);
    this.arrays.set(length, new WeakRef(array));
    return array;
  }

  zeros(length: number): Int32Array {
    return this.lend(length).fill(0);
  }

  zerosLargerThan(array: Int32Array): Int32Array {
    return this.zeros(array.length * GROWTH);
  }
}
