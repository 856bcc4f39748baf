import { best } from '../best.ts';
import { alternates, type Card, KING, rankOf } from '../cards.ts';
import { afterMove, legalMoves, moveHome, movesOf } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isCell, isColumn, isFoundation, type Pile } from '../piles.ts';
import { clearsColumn, isEmpty, type Position, runLength, sizeOf, topOf } from '../position.ts';
import { equip, type Refusal, type Rules } from '../rules.ts';

export const freecell: Rules = {
  ...equip('CDHS', 'abcdCDHS01234567'),
  family: 'freecell',
  heights: [7, 7, 7, 7, 6, 6, 6, 6],
  dealsFaceDown: false,
  draw: 0,
  liesOn: alternates,
  travelsWith: alternates,
  takesBack: false,
  objection,
  offersFinish: (position) =>
    freecell.columns.every(
      (column) => runLength(position, column, alternates) === sizeOf(position, column),
    ),
  hint: (position) => progress(position) ?? dig(position),
};

/** The longest run that single-card moves through the empty cells and columns could carry. */
function runLimit(position: Position, to: Pile): number {
  let cells = 0;
  let columns = 0;
  for (const pile of freecell.piles) {
    if (pile === to || !isEmpty(position, pile)) continue;
    if (isCell(pile)) cells++;
    if (isColumn(pile)) columns++;
  }
  return (cells + 1) * 2 ** columns;
}

function objection(position: Position, { from, to, count }: Move): Refusal | null {
  if (count === 1 || !isColumn(to)) return null;
  // A run that does not fit is refused for that, whatever its length.
  const under = topOf(position, to);
  if (under !== undefined && !alternates(topOf(position, from, count) as Card, under)) return null;
  const limit = runLimit(position, to);
  return count > limit ? { refused: 'run-too-long', limit } : null;
}

/** Each hinted move sends a card home, takes a run off a misfit, frees room or leads home. */
function progress(position: Position): Move | null {
  return best(legalMoves(freecell, position), (move) => worth(position, move));
}

function worth(position: Position, move: Move): number {
  if (isFoundation(move.to)) return 6;
  if (isCell(move.to)) return 0;
  if (isEmpty(position, move.to)) {
    const isKing = rankOf(topOf(position, move.from, move.count) as Card) === KING;
    return isKing && !clearsColumn(position, move) ? 1 : 0;
  }
  if (isCell(move.from)) return 3;
  if (moveHome(freecell, afterMove(freecell, position, move), move.from)) return 5;
  if (clearsColumn(position, move)) return 4;
  return move.count === runLength(position, move.from, alternates) ? 2 : 0;
}

/** Sets aside a column's top run. Never part of one, which the next hint would put back. */
function setAside(position: Position, column: Pile): Move | null {
  const count = runLength(position, column, alternates);
  if (count === sizeOf(position, column)) return null;
  return movesOf(freecell, position, column, count).find(({ to }) => isEmpty(position, to)) ?? null;
}

/** The first step of the shortest dig, in one column, that uncovers progress. */
function dig(start: Position): Move | null {
  const column = best(freecell.columns, (each) => {
    let position = start;
    for (let steps = 1; ; steps++) {
      const move = setAside(position, each);
      if (!move) return 0;
      position = afterMove(freecell, position, move);
      if (progress(position)) return 1 / steps;
    }
  });
  return column === null ? null : setAside(start, column);
}
