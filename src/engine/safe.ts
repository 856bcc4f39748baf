import { type Card, isRedSuit, rankOf, SUITS, suitOf } from './cards.ts';
import { moveHome } from './moves.ts';
import type { Move } from './notation.ts';
import { FIRST_FOUNDATION, WASTE } from './piles.ts';
import { type Position, sizeOf, topOf } from './position.ts';
import type { Rules } from './rules.ts';

/** No card that is still out could need to lie on it. (An ace never needs a two.) */
function isSafe(position: Position, card: Card): boolean {
  const couldLieOnIt = (suit: number): boolean =>
    isRedSuit(suit) !== isRedSuit(suitOf(card)) &&
    sizeOf(position, FIRST_FOUNDATION + suit) < rankOf(card) - 1;
  return rankOf(card) <= 2 || ![...SUITS].some((_, suit) => couldLieOnIt(suit));
}

/** A move home that cannot cost the game, of a card that the player is not `holding` back. */
export function safeMove(
  rules: Rules,
  position: Position,
  holding: ReadonlySet<Card>,
): Move | null {
  for (const from of rules.piles) {
    // When turning three, taking a waste card changes which cards come up on the next pass.
    if (from === WASTE && rules.draw > 1) continue;
    const move = moveHome(rules, position, from);
    const card = topOf(position, from) as Card;
    if (move && !holding.has(card) && isSafe(position, card)) return move;
  }
  return null;
}
