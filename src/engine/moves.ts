import { homeFor } from './home.ts';
import { liftable } from './liftable.ts';
import { type CardPlay, isTake, type Move, type Play } from './notation.ts';
import { isColumn, isCovered, isFoundation, specOf } from './pile-specs.ts';
import { NO_PILE, type Pile, type Selection } from './piles.ts';
import { faceUpIn, type Position, sizeOf, topOf } from './position.ts';
import { isRefusal, type Refusal } from './refusals.ts';
import type { Rules } from './rules.ts';

export function isWon(rules: Rules, position: Position): boolean {
  return rules.isWon(position);
}

/** Why these cards cannot be picked up; null if they can. */
export function refuseLift(
  rules: Rules,
  position: Position,
  { from, count }: Selection,
): Refusal | null {
  if (count <= liftable(rules, position, from)) return null;
  if (count > sizeOf(position, from)) return { refused: 'no-such-move' };
  if (count > faceUpIn(position, from)) return { refused: 'face-down' };
  return { refused: isCovered(rules, position, from) ? 'covered' : specOf(rules, from).whyNoMore };
}

function refuseLanding(rules: Rules, position: Position, move: Move): Refusal | null {
  const { accepts } = specOf(rules, move.to);
  if (!accepts || move.from === move.to) return { refused: 'no-such-move' };
  if (isCovered(rules, position, move.to)) return { refused: 'covered' };
  return accepts(rules, position, move);
}

/** Why a move is illegal; null if it is legal. */
export function refuseMove(rules: Rules, position: Position, move: Move): Refusal | null {
  if (move.from === NO_PILE || move.to === NO_PILE) return { refused: 'no-such-move' };
  return refuseLift(rules, position, move) ?? refuseLanding(rules, position, move);
}

/** The legal moves of the top `count` cards of one pile. */
export function movesOf(rules: Rules, position: Position, from: Pile, count: number): Move[] {
  if (count > liftable(rules, position, from)) return [];
  return rules.piles
    .map((to) => ({ from, to, count }))
    .filter((move) => !refuseLanding(rules, position, move));
}

/** The legal moves from one pile, longest run first. */
export function movesFrom(rules: Rules, position: Position, from: Pile): Move[] {
  const moves: Move[] = [];
  for (let count = liftable(rules, position, from); count > 0; count--) {
    moves.push(...movesOf(rules, position, from, count));
  }
  return moves;
}

/** A pair is here twice, once from each of its cards. */
export function legalMoves(rules: Rules, position: Position): Move[] {
  return rules.piles.flatMap((from) => movesFrom(rules, position, from));
}

/** The legal moves, as the plays that `play` and the log take. */
export function legalCardPlays(rules: Rules, position: Position): CardPlay[] {
  return legalMoves(rules, position).map((move) => rules.playOf(position, move));
}

/** The move that takes a pile's top card home, if that is legal. */
export function moveHome(rules: Rules, position: Position, from: Pile): Move | null {
  const card = topOf(position, from);
  const to = card === undefined ? NO_PILE : homeFor(rules, position, card);
  if (to === NO_PILE) return null;
  const move = { from, to, count: 1 };
  return refuseMove(rules, position, move) ? null : move;
}

/** Whether moving these cards leaves a column empty. */
export function clearsColumn(
  rules: Rules,
  position: Position,
  { from, count }: Selection,
): boolean {
  return isColumn(rules, from) && count === sizeOf(position, from);
}

/** Whether a legal play counts towards the least time that a win may take. */
export function isPaced(rules: Rules, action: CardPlay): boolean {
  return isTake(action) || !isFoundation(rules, action.to);
}

function finishingStep(rules: Rules, position: Position): Position | Refusal {
  for (const from of rules.piles) {
    const move = moveHome(rules, position, from);
    if (move) return rules.afterMove(position, move);
  }
  return rules.useStock(position);
}

/** Where Finish is offered, the lowest card left is on top of a pile or within the stock. */
function finish(rules: Rules, start: Position): Position | Refusal {
  if (!rules.offersFinish(start)) return { refused: 'not-ready' };
  let position: Position | Refusal = start;
  while (!isRefusal(position) && !rules.isWon(position)) position = finishingStep(rules, position);
  return position;
}

export function play(rules: Rules, position: Position, action: Play): Position | Refusal {
  if (action === 'finish') return finish(rules, position);
  if (action === 'stock') return rules.useStock(position);
  const move = rules.moveOf(position, action);
  if ('refused' in move) return move;
  return refuseMove(rules, position, move) ?? rules.afterMove(position, move);
}
