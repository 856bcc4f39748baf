import { type Card, descends, rankOf } from './cards.ts';
import type { Move, Play } from './notation.ts';
import { foundationOf, isCell, isColumn, isFoundation, type Pile, STOCK } from './piles.ts';
import {
  cardsHome,
  faceUpIn,
  isEmpty,
  type Position,
  runLength,
  shift,
  sizeOf,
  topOf,
} from './position.ts';
import { isRefusal, type Refusal, type Rules } from './rules.ts';

export function isWon(rules: Rules, position: Position): boolean {
  return cardsHome(position) === rules.deck.length;
}

export function canFinish(rules: Rules, position: Position): boolean {
  return !isWon(rules, position) && rules.offersFinish(position);
}

/** The most cards that can be picked up from a pile. */
export function liftable(rules: Rules, position: Position, pile: Pile): number {
  if (isColumn(pile)) return runLength(position, pile, rules.travelsWith);
  if (pile === STOCK || (isFoundation(pile) && !rules.takesBack)) return 0;
  return Math.min(1, sizeOf(position, pile));
}

/** Why the top `count` cards of a pile cannot be picked up; null if they can. */
export function refuseLift(
  rules: Rules,
  position: Position,
  pile: Pile,
  count: number,
): Refusal | null {
  if (count <= liftable(rules, position, pile)) return null;
  if (count > sizeOf(position, pile)) return { refused: 'no-such-move' };
  if (count > faceUpIn(position, pile)) return { refused: 'face-down' };
  if (isColumn(pile)) return { refused: 'not-a-run' };
  return { refused: count === 1 ? 'stays-home' : 'one-card-only' };
}

function refuseLanding(rules: Rules, position: Position, move: Move): Refusal | null {
  const { from, to, count } = move;
  const card = topOf(position, from, count) as Card;
  const under = topOf(position, to);
  if (isColumn(to)) {
    if (under === undefined || rules.liesOn(card, under)) return null;
    return { refused: descends(card, under) ? 'wrong-colour' : 'wrong-rank' };
  }
  if (!isCell(to) && !isFoundation(to)) return { refused: 'no-such-move' };
  if (count > 1) return { refused: 'one-card-only' };
  if (isCell(to)) return isEmpty(position, to) ? null : { refused: 'cell-full' };
  const isNext = to === foundationOf(card) && rankOf(card) === sizeOf(position, to) + 1;
  return isNext ? null : { refused: 'not-next-home' };
}

/** Why a move is illegal; null if it is legal. */
export function refuseMove(rules: Rules, position: Position, move: Move): Refusal | null {
  if (move.from === move.to || !rules.piles.includes(move.to)) return { refused: 'no-such-move' };
  return (
    refuseLift(rules, position, move.from, move.count) ??
    rules.objection(position, move) ??
    refuseLanding(rules, position, move)
  );
}

/** The legal moves of the top `count` cards of one pile. */
export function movesOf(rules: Rules, position: Position, from: Pile, count: number): Move[] {
  return rules.piles
    .map((to) => ({ from, to, count }))
    .filter((move) => !refuseMove(rules, position, move));
}

/** The legal moves from one pile, longest run first. */
export function movesFrom(rules: Rules, position: Position, from: Pile): Move[] {
  const moves: Move[] = [];
  for (let count = liftable(rules, position, from); count > 0; count--) {
    moves.push(...movesOf(rules, position, from, count));
  }
  return moves;
}

export function legalMoves(rules: Rules, position: Position): Move[] {
  return rules.piles.flatMap((from) => movesFrom(rules, position, from));
}

/** The move that takes a pile's top card home, if that is legal. */
export function moveHome(rules: Rules, position: Position, from: Pile): Move | null {
  const card = topOf(position, from);
  if (card === undefined) return null;
  const move = { from, to: foundationOf(card), count: 1 };
  return refuseMove(rules, position, move) ? null : move;
}

/** The position after a move that is known to be legal. */
export function afterMove(rules: Rules, position: Position, move: Move): Position {
  const next = shift(position, move);
  return rules.settle?.(next, move.to) ?? next;
}

function nextFinishingStep(rules: Rules, position: Position): Play {
  for (const from of rules.piles) {
    const move = moveHome(rules, position, from);
    if (move) return move;
  }
  return 'stock';
}

/** Where Finish is offered, the lowest card left is on top of a pile or within the stock. */
function finish(rules: Rules, start: Position): Position | Refusal {
  if (!rules.offersFinish(start)) return { refused: 'not-ready' };
  let position: Position | Refusal = start;
  while (!isRefusal(position) && !isWon(rules, position)) {
    position = play(rules, position, nextFinishingStep(rules, position));
  }
  return position;
}

export function play(rules: Rules, position: Position, action: Play): Position | Refusal {
  if (action === 'finish') return finish(rules, position);
  if (action === 'stock') return rules.useStock?.(position) ?? { refused: 'no-such-move' };
  return refuseMove(rules, position, action) ?? afterMove(rules, position, action);
}
