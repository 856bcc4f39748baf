import type { Card } from '../engine/cards.ts';
import { play } from '../engine/moves.ts';
import { isCardPlay, type Move, type Play } from '../engine/notation.ts';
import { type Position, topOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** One play of a line, with the positions around it. */
export interface Step {
  readonly play: Play;
  readonly before: Position;
  readonly after: Position;
  /** Null for the stock and Finish. */
  readonly move: CardMove | null;
}

/** A move, with the card that the others in it lie on. */
interface CardMove extends Move {
  readonly card: Card;
}

export interface MoveStep extends Step {
  readonly move: CardMove;
}

export const movesCards = (step: Step): step is MoveStep => step.move !== null;

/** The play must be legal. Of a suit's two foundations, its move names the one that is used. */
export function stepOf(rules: Rules, before: Position, action: Play): Step {
  const move = isCardPlay(action) ? (rules.moveOf(before, action) as Move) : null;
  return {
    play: action,
    before,
    after: play(rules, before, action) as Position,
    move: move && { ...move, card: topOf(before, move.from, move.count) as Card },
  };
}

export function stepsOf(rules: Rules, start: Position, plays: readonly Play[]): Step[] {
  const steps: Step[] = [];
  for (const action of plays) steps.push(stepOf(rules, steps.at(-1)?.after ?? start, action));
  return steps;
}
