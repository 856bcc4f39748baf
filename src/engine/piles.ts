import { type Card, suitOf } from './cards.ts';

/** A pile's index in `PILE_NAMES`. Every game uses the same numbers, and some of the piles. */
export type Pile = number;

export const PILE_NAMES = '0123456789abcdwCDHSs';
export const FIRST_CELL = 10;
export const WASTE = 14;
export const FIRST_FOUNDATION = 15;
export const STOCK = 19;

export const isColumn = (pile: Pile): boolean => pile < FIRST_CELL;
export const isCell = (pile: Pile): boolean => pile >= FIRST_CELL && pile < WASTE;
export const isFoundation = (pile: Pile): boolean => pile >= FIRST_FOUNDATION && pile < STOCK;

export const foundationOf = (card: Card): Pile => FIRST_FOUNDATION + suitOf(card);
export const pileName = (pile: Pile): string => PILE_NAMES.charAt(pile);

/** `parsePiles('01w')` is columns 0 and 1, and the waste. */
export function parsePiles(names: string): Pile[] {
  return [...names].map((name) => PILE_NAMES.indexOf(name));
}
