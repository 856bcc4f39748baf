import { best } from './best.ts';
import { type Card, descendsInSuit } from './cards.ts';
import { afterMove, liftable, movesOf, refuseMove } from './moves.ts';
import type { Move } from './notation.ts';
import { FIRST_CELL, isCell, isColumn, isFoundation, type Pile } from './piles.ts';
import { cardsHome, clearsColumn, type Position, runLength, topOf } from './position.ts';
import type { Refusal, Rules } from './rules.ts';

const PLACE = { home: 100, occupiedColumn: 3, emptyColumn: 2, cell: 1, none: 0 };

function preference(position: Position, move: Move): number {
  if (isFoundation(move.to)) return PLACE.home;
  if (isCell(move.to)) return isCell(move.from) ? PLACE.none : PLACE.cell;
  const under = topOf(position, move.to);
  if (under === undefined) return clearsColumn(position, move) ? PLACE.none : PLACE.emptyColumn;
  // Only Spider builds in suit: there, the longer the run that is joined, the better.
  const joinsSuit = descendsInSuit(topOf(position, move.from, move.count) as Card, under);
  return PLACE.occupiedColumn + (joinsSuit ? runLength(position, move.to, descendsInSuit) : 0);
}

/** How far right a destination is, wrapping round. From outside the columns, from the left. */
function distance({ from, to }: Move): number {
  return isColumn(from) && isColumn(to) ? (to - from + FIRST_CELL) % FIRST_CELL : to;
}

/**
 * Where a tap sends the top `count` cards of a pile; null if they have no place. `visited` lists
 * the piles that earlier taps took them from, so that repeated taps reach every column in turn.
 */
export function tapMove(
  rules: Rules,
  position: Position,
  from: Pile,
  count: number,
  visited: readonly Pile[] = [],
): Move | null {
  const moves = movesOf(rules, position, from, count)
    .filter((move) => preference(position, move) > PLACE.none)
    .sort((a, b) => distance(a) - distance(b));
  const lastVisit = ({ to }: Move): number => visited.lastIndexOf(to);
  const longestAgo = Math.min(...moves.filter(({ to }) => isColumn(to)).map(lastVisit));
  const due = moves.filter((move) => !isColumn(move.to) || lastVisit(move) === longestAgo);
  return best(due, (move) => preference(position, move));
}

/** For cards that a tap cannot move: the refusal to tell, if a column fits them but for their number. */
export function refuseTap(
  rules: Rules,
  position: Position,
  from: Pile,
  count: number,
): Refusal | null {
  const refusals = rules.columns.map((to) => refuseMove(rules, position, { from, to, count }));
  return best(refusals, (refusal) => refusal?.limit ?? 0);
}

/** The best tap that a pile has at any depth: of equal kinds of place, the one of most cards. */
export function bestTap(rules: Rules, position: Position, from: Pile): Move | null {
  const taps: Move[] = [];
  for (let count = liftable(rules, position, from); count > 0; count--) {
    const move = tapMove(rules, position, from, count);
    if (move) taps.push(move);
  }
  return best(taps, (move) => {
    const sendsHome = cardsHome(afterMove(rules, position, move)) > cardsHome(position);
    return sendsHome ? PLACE.home : Math.min(preference(position, move), PLACE.occupiedColumn);
  });
}
