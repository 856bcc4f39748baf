import { best } from '../best.ts';
import type { Card } from '../cards.ts';
import { cardsHome } from '../home.ts';
import { liftable } from '../liftable.ts';
import { clearsColumn, movesOf, refuseMove } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isCell, isColumn, isFoundation } from '../pile-specs.ts';
import type { Pile, Selection } from '../piles.ts';
import { isEmpty, type Position, runLength, topOf } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules, Tap } from '../rules.ts';

const WORTH = { home: 100, occupiedColumn: 3, emptyColumn: 2, cell: 1, none: 0 };

export function tapToBestPlace(
  rules: Rules,
  position: Position,
  { from, count }: Selection,
  visited: readonly Pile[],
): Tap {
  const move = count
    ? tapMove(rules, position, { from, count }, visited)
    : bestTap(rules, position, from);
  if (move) return { kind: 'play', play: move };
  return { kind: 'refusal', refusal: refuseTap(rules, position, { from, count: count || 1 }) };
}

function preference(rules: Rules, position: Position, move: Move): number {
  if (isFoundation(rules, move.to)) return WORTH.home;
  if (isCell(rules, move.to)) return isCell(rules, move.from) ? WORTH.none : WORTH.cell;
  if (!isEmpty(position, move.to)) return WORTH.occupiedColumn + runJoined(rules, position, move);
  return clearsColumn(rules, position, move) ? WORTH.none : WORTH.emptyColumn;
}

/** Where only runs in one suit travel, the length of the one that a move lands on and joins. */
function runJoined(rules: Rules, position: Position, { from, to, count }: Move): number {
  const { declared, travelsWith } = rules;
  if (declared.kind !== 'building' || declared.moves !== 'run-in-suit') return 0;
  const joins = travelsWith(topOf(position, from, count) as Card, topOf(position, to) as Card);
  return joins ? runLength(position, to, travelsWith) : 0;
}

/** How far right a destination is, wrapping round. From outside the columns, from the left. */
function distance(rules: Rules, { from, to }: Move): number {
  const width = rules.columns.length;
  return isColumn(rules, from) && isColumn(rules, to) ? (to - from + width) % width : to;
}

/** The best place, but of the columns only those that were visited longest ago, or never. */
function tapMove(
  rules: Rules,
  position: Position,
  { from, count }: Selection,
  visited: readonly Pile[],
): Move | null {
  const moves = movesOf(rules, position, from, count)
    .filter((move) => preference(rules, position, move) > WORTH.none)
    .sort((a, b) => distance(rules, a) - distance(rules, b));
  const lastVisit = ({ to }: Move): number => visited.lastIndexOf(to);
  const longestAgo = Math.min(...moves.filter(({ to }) => isColumn(rules, to)).map(lastVisit));
  const due = moves.filter((move) => !isColumn(rules, move.to) || lastVisit(move) === longestAgo);
  return best(due, (move) => preference(rules, position, move));
}

/** The best tap that a pile has at any depth: of equal kinds of place, the one of most cards. */
function bestTap(rules: Rules, position: Position, from: Pile): Move | null {
  const taps: Move[] = [];
  for (let count = liftable(rules, position, from); count > 0; count--) {
    const move = tapMove(rules, position, { from, count }, []);
    if (move) taps.push(move);
  }
  return best(taps, (move) => {
    const after = rules.afterMove(position, move);
    if (cardsHome(rules, after) > cardsHome(rules, position)) return WORTH.home;
    return Math.min(preference(rules, position, move), WORTH.occupiedColumn);
  });
}

/** If a column fits the cards but for their number, the player is told how many could move. */
function refuseTap(rules: Rules, position: Position, { from, count }: Selection): Refusal {
  const refusals = rules.columns.map((to) => refuseMove(rules, position, { from, to, count }));
  return best(refusals, (refusal) => refusal?.limit ?? 0) ?? { refused: 'no-place' };
}
