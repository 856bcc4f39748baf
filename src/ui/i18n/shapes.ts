// The shapes that English cannot show by example.
import type { Switch } from '../../play/preferences/settings.ts';
import type { ReasonKind } from '../../play/solving/requests.ts';

/** By how many cards the stock turns, or how many suits the deck has. */
export type Variants = Record<'turns' | 'suits', Record<number, string>>;

/** The New game sheet has the two that Settings lacks. */
export type SwitchStrings = Record<
  Exclude<Switch, 'winnableOnly' | 'relaxed'>,
  [label: string, detail?: string]
>;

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
