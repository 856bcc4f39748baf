// Reasons in the games that are won by discarding outranked cards.
import type { Card } from '../../engine/cards.ts';
import { refuseMove } from '../../engine/moves.ts';
import { topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { type MoveStep, movesCards, type Step } from '../steps.ts';
import { nextOn } from './payoffs.ts';
import type { Reason } from './reason.ts';

export function explainDiscard(rules: Rules, step: MoveStep, later: Step[]): Reason | null {
  const { move } = step;
  if (move.to === rules.discard) {
    return { kind: 'outranked', card: move.card, other: outranking(rules, step) };
  }
  return payoffOfUncovering(rules, step, later) ?? payoffOfPlace(step, later);
}

function payoffOfUncovering(rules: Rules, { after, move }: MoveStep, later: Step[]): Reason | null {
  const card = topOf(after, move.from);
  const [next] = later;
  if (card === undefined || !next) return null;
  if (movesCards(next) && next.move.to === rules.discard && outranking(rules, next) === card) {
    return { kind: 'uncovers-for', card, other: next.move.card };
  }
  return later.some((each) => each.move?.card === card) ? { kind: 'frees', card } : null;
}

/** Which column a card lies in decides what the next row puts on it. */
function payoffOfPlace({ move }: MoveStep, later: Step[]): Reason | null {
  const [next] = nextOn(move.to, later);
  if (next?.step.play !== 'stock') return null;
  return { kind: 'readies-row', card: topOf(next.step.after, move.to), other: move.card };
}

/** A top card that would allow the discard with no other beside it. */
function outranking(rules: Rules, { before, move }: MoveStep): Card | undefined {
  const column = rules.columns.find((other) => {
    const piles = before.piles.map((cards, pile) =>
      pile === other || pile === move.from ? cards : [],
    );
    return !refuseMove(rules, { ...before, piles }, move);
  });
  return column === undefined ? undefined : topOf(before, column);
}
