import { arrangementOf } from '../arrangement.ts';
import { legalMoves } from '../moves.ts';
import type { Move } from '../notation.ts';
import { type Position, turnsCard } from '../position.ts';
import type { Rules } from '../rules.ts';

/** How many positions a hint looks at: for something better, and before it gives up. */
export const EFFORT = { quick: 150, thorough: 4_000 };

export interface Search {
  isGoal(position: Position, move: Move): boolean;
  allows?(position: Position, move: Move): boolean;
  readonly mostPositions: number;
}

/**
 * The first of the fewest moves that end in a goal. It gives up only between one depth and the next,
 * so a way that is found is found again, shorter, after its first move: hints cannot turn back.
 * It never goes past a move that turns a card, which it would then be reading.
 */
export function firstStep(rules: Rules, start: Position, search: Search): Move | null {
  const seen = new Set([arrangementOf(rules, start)]);
  let depth: { position: Position; first: Move | null }[] = [{ position: start, first: null }];
  while (depth.length > 0 && seen.size <= search.mostPositions) {
    const deeper: typeof depth = [];
    for (const { position, first } of depth) {
      for (const move of legalMoves(rules, position)) {
        if (search.allows?.(position, move) === false) continue;
        if (search.isGoal(position, move)) return first ?? move;
        if (seen.size > search.mostPositions || turnsCard(position, move)) continue;
        const next = rules.afterMove(position, move);
        const key = arrangementOf(rules, next);
        if (!seen.has(key)) deeper.push({ position: next, first: first ?? move });
        seen.add(key);
      }
    }
    depth = deeper;
  }
  return null;
}
