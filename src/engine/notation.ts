import type { Card } from './cards.ts';
import type { Pile, Selection } from './piles.ts';

/** The top cards of one pile, put on another. */
export interface Move extends Selection {
  readonly to: Pile;
}

/** One card, or a pair in the order written, taken from wherever it lies. */
export interface Take {
  readonly take: readonly Card[];
}

/** A play of cards, as its game writes it: building games name piles, and the others name cards. */
export type CardPlay = Move | Take;
/** An action that leads on from a position, which Undo does not. */
export type Play = CardPlay | 'stock' | 'finish';
export type Action = Play | 'undo';

/** How a game writes its card plays. Every game has `s`, `u` and `f` besides. */
export interface Words {
  /** Null for a word that is not of this game's form. */
  parseCardPlay(word: string): CardPlay | null;
  makeCardPlay(play: CardPlay): string;
}

export function isCardPlay(action: Action): action is CardPlay {
  return typeof action === 'object';
}

export function isMove(action: Action): action is Move {
  return isCardPlay(action) && 'from' in action;
}

export function isTake(action: Action): action is Take {
  return isCardPlay(action) && 'take' in action;
}

/** Reads a word such as `25x3`, `-7C` or `u`. Null if it is no action in this game. */
export function parseAction(rules: Words, word: string): Action | null {
  if (word === 's') return 'stock';
  if (word === 'u') return 'undo';
  if (word === 'f') return 'finish';
  return rules.parseCardPlay(word);
}

export function makeAction(rules: Words, action: Action): string {
  return isCardPlay(action) ? rules.makeCardPlay(action) : action.charAt(0);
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
