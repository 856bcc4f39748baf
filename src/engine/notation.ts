import { PILE_NAMES, type Pile, pileName } from './piles.ts';

export interface Move {
  readonly from: Pile;
  readonly to: Pile;
  readonly count: number;
}

/** An action that leads on from a position, which Undo does not. */
export type Play = Move | 'stock' | 'finish';
export type Action = Play | 'undo';

const MOVE = /^[0-9a-dwCDHS]{2}(?:x(?:[2-9]|1[0-3]))?$/;

export function isMove(action: Action): action is Move {
  return typeof action === 'object';
}

/** Reads `25x3`, `s`, `u` or `f`. Null for a word that is no action in any game. */
export function parseAction(word: string): Action | null {
  if (word === 's') return 'stock';
  if (word === 'u') return 'undo';
  if (word === 'f') return 'finish';
  if (!MOVE.test(word)) return null;
  return {
    from: PILE_NAMES.indexOf(word.charAt(0)),
    to: PILE_NAMES.indexOf(word.charAt(1)),
    count: word.length > 2 ? Number(word.slice(3)) : 1,
  };
}

export function makeAction(action: Action): string {
  if (!isMove(action)) return action.charAt(0);
  const count = action.count > 1 ? `x${action.count}` : '';
  return pileName(action.from) + pileName(action.to) + count;
}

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
