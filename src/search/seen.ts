import type { Card } from '../engine/cards.ts';
import { NO_PILE } from '../engine/piles.ts';
import { downIn, type Position, sizeOf, topOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { unseenInStock } from '../engine/stock.ts';

/** Stands for any card that the player has not seen. */
export const UNSEEN: Card = -1;

/** The position with its unseen cards blanked out. Hint is given nothing else, so it cannot peek. */
export function asSeen(rules: Rules, position: Position): Position {
  const piles = position.piles.map((cards, pile) => {
    const unseen = pile === rules.stock ? unseenInStock(rules, position) : downIn(position, pile);
    return cards.map((card, index) => (index < unseen ? UNSEEN : card));
  });
  return { piles, down: position.down, turnOvers: position.turnOvers };
}

/**
 * How many columns, from the left, are still to be dealt cards that are known. It matters which of
 * those holds what. The other columns are all alike.
 */
export function columnsThatDiffer(rules: Rules, position: Position): number {
  const dealsRows = rules.stock !== NO_PILE && rules.waste === NO_PILE;
  return dealsRows && topOf(position, rules.stock) !== UNSEEN ? sizeOf(position, rules.stock) : 0;
}
