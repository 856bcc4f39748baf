import type { Card } from '../../engine/cards.ts';
import { legalMoves, moveHome } from '../../engine/moves.ts';
import type { Move } from '../../engine/notation.ts';
import type { Pile } from '../../engine/piles.ts';
import { type Position, shift, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { isSafeHome, safeMove } from '../../engine/safe.ts';

/**
 * Whether no card needs the one that a move sends home. Such a card is safe, unless it is in a
 * waste that is turned by threes: taking it from there changes which cards come up later.
 */
export function isSpare(rules: Rules, position: Position, move: Move): boolean {
  if (move.from !== rules.waste) return isSafeHome(rules, position, move);
  const column = rules.columns[0] as Pile;
  return isSafeHome(rules, shift(position, { ...move, to: column }), { ...move, from: column });
}

/** A move home of a spare card that is not `held` back, a safe one first; or a discard. */
export function spareMove(rules: Rules, position: Position, held: ReadonlySet<Card>): Move | null {
  const { declared } = rules;
  if (declared.kind === 'clearing' && declared.takes === 'outranked') {
    return legalMoves(rules, position).find(({ to }) => to === rules.discard) ?? null;
  }
  const safe = safeMove(rules, position, held);
  if (safe) return safe;
  const move = moveHome(rules, position, rules.waste);
  if (!move || held.has(topOf(position, rules.waste) as Card)) return null;
  return isSpare(rules, position, move) ? move : null;
}
