import type { Card } from './cards.ts';
import { moveHome } from './moves.ts';
import type { Move } from './notation.ts';
import { type Position, topOf } from './position.ts';
import type { Rules } from './rules.ts';

/** A move home that cannot cost the game, of a card that the player is not `holding` back. */
export function safeMove(
  rules: Rules,
  position: Position,
  holding: ReadonlySet<Card>,
): Move | null {
  for (const from of rules.piles) {
    const move = moveHome(rules, position, from);
    const card = topOf(position, from) as Card;
    if (move && !holding.has(card) && rules.isSafeHome(position, move)) return move;
  }
  return null;
}

/** Every move home that is safe now, or becomes so after the ones before it. */
export function safeMoves(rules: Rules, position: Position): Move[] {
  const move = safeMove(rules, position, new Set());
  return move ? [move, ...safeMoves(rules, rules.afterMove(position, move))] : [];
}
