import type { Card } from '../engine/cards.ts';
import { downIn, type Position } from '../engine/position.ts';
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
