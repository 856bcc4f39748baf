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
export interface Notation {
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
export function parseAction(rules: Notation, word: string): Action | null {
  if (word === 's') return 'stock';
  if (word === 'u') return 'undo';
  if (word === 'f') return 'finish';
  return rules.parseCardPlay(word);
}

export function makeAction(rules: Notation, action: Action): string {
  return isCardPlay(action) ? rules.makeCardPlay(action) : action.charAt(0);
}
