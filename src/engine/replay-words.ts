// A replay's `actions`: its words, joined by spaces.

/** The words of a replay's `actions`; at most `limit` of them. */
export function splitActions(actions: string, limit?: number): string[] {
  return actions === '' ? [] : actions.split(' ', limit);
}

const SPACE = 32;

const ASCII_BITS = 7;

/** This many characters fit in one small integer. */
const SHORT_WORD = 4;

/**
 * Gives what `splitActions(actions, limit).map(read)` would, several times faster: a long replay has
 * few different words, and each is read only once. Words that are no actions may be taken for one
 * another.
 */
export function mapActions<T>(actions: string, read: (word: string) => T, limit?: number): T[] {
  const results: T[] = [];
  if (actions === '' || limit === 0) return results;
  const known = new Map<number | string, T>();
  let start = 0;
  // The word so far, as bits, so that a short one need not be cut out to be recognised.
  let bits = 1;
  for (let end = 0; end <= actions.length; end++) {
    const code = end < actions.length ? actions.charCodeAt(end) : SPACE;
    if (code !== SPACE) {
      bits = (bits << ASCII_BITS) | (code >> ASCII_BITS ? 0 : code);
      continue;
    }
    const key = end - start > SHORT_WORD ? actions.slice(start, end) : bits;
    let result = known.get(key);
    if (result === undefined) {
      result = read(actions.slice(start, end));
      known.set(key, result);
    }
    if (results.push(result) === limit) break;
    start = end + 1;
    bits = 1;
  }
  return results;
}

export function countActions(words: readonly string[]): { moves: number; undos: number } {
  const undos = words.filter((word) => word === 'u').length;
  return { moves: words.length - undos, undos };
}
