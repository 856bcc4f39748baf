import { type Card, isRedSuit, SUIT_SIZE, suitOf } from './cards.ts';
import { heightAtHome, lowestFoundation } from './home.ts';
import { moveHome } from './moves.ts';
import type { Move } from './notation.ts';
import { type Position, topOf } from './position.ts';
import type { Rules } from './rules.ts';

/** Whether a legal move home is of a card that no other still needs to lie on. */
export function isSafeHome(rules: Rules, position: Position, { from }: Move): boolean {
  const { declared } = rules;
  // When turning three, taking a waste card changes which cards come up on the next pass.
  if (declared.kind !== 'building' || (from === rules.waste && rules.draw > 1)) return false;
  const card = topOf(position, from) as Card;
  const height = heightAtHome(rules, position, card);
  const carriesOthers = declared.moves === 'any-face-up';
  // An ace needs no two, unless to carry off what lies on it. Where ranks wrap, every card is wanted.
  let below = height > 1 || carriesOthers ? height : 0;
  if (rules.wraps) below = height || SUIT_SIZE;

  return rules.foundationsBySuit.every((_, suit) => {
    const home = lowestFoundation(rules, position, suit);
    // With two decks, its twin must still have a place.
    if (suit === suitOf(card)) return home >= height;
    if (declared.builds === 'in-suit') return true;
    const couldLieOnIt =
      declared.builds === 'any-suit' || isRedSuit(suit) !== isRedSuit(suitOf(card));
    return couldLieOnIt ? home >= below : !carriesOthers || home >= below - 1;
  });
}

/** A move home that cannot cost the game, of a card that the player is not `holding` back. */
export function safeMove(
  rules: Rules,
  position: Position,
  holding: ReadonlySet<Card>,
): Move | null {
  for (const from of rules.piles) {
    const move = moveHome(rules, position, from);
    const card = topOf(position, from) as Card;
    if (move && !holding.has(card) && isSafeHome(rules, position, move)) return move;
  }
  return null;
}

/** Every move home that is safe now, or becomes so after the ones before it. */
export function safeMoves(rules: Rules, position: Position): Move[] {
  const move = safeMove(rules, position, new Set());
  return move ? [move, ...safeMoves(rules, rules.afterMove(position, move))] : [];
}
