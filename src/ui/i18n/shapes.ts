// The shapes that English cannot show by example.
import type { ReasonKind } from '../../play/solving/requests.ts';

/** By how many cards the stock turns, or how many suits the deck has. */
export type Variants = Record<'turns' | 'suits', Record<number, string>>;

export interface HelpSection {
  title: string;
  /** Left out while Relaxed is on. */
  isAboutRanking?: true;
  points: string[];
  keys?: [key: string, meaning: string][];
}

/** The moves, as parts of a sentence. */
export interface MoveStrings extends Record<'stock' | 'row' | 'finish' | 'undo', string> {
  move(cards: string, to: string): string;
  home(card: string): string;
  take(cards: string[]): string;
}

/** The names of a reason's cards, and its number. */
interface Named {
  card: string;
  other: string;
  count: number;
}

export type ReasonStrings = Record<ReasonKind, (named: Named) => string>;
