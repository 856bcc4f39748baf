import { best } from '../best.ts';
import { buildingGame, isAllRuns } from '../building/game.ts';
import { cells, columns, foundations, singleMovesCarry } from '../building/piles.ts';
import { SHORT_COUNTS } from '../building/words.ts';
import { alternates, type Card, KING, rankOf } from '../cards.ts';
import { inRows } from '../deal.ts';
import { clearsColumn, legalMoves, moveHome, movesOf } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isCell, isFoundation } from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import { isEmpty, type Position, runLength, sizeOf, topOf } from '../position.ts';
import type { Rules } from '../rules.ts';

export const freecell: Rules = buildingGame({
  id: 'freecell',
  suits: 'CDHS',
  columns: columns(8, { liesOn: alternates, runLimit: singleMovesCarry }),
  side: [...cells('abcd'), ...foundations('CDHS')],
  dealOrder: inRows([7, 7, 7, 7, 6, 6, 6, 6]),
  mostCounted: SHORT_COUNTS,
  offersFinish: (rules, position) => isAllRuns(rules, position, alternates),
  hint: (_, position) => usefulMove(position) ?? dig(position),
});

/** Each hinted move sends a card home, takes a run off a misfit, frees room or leads home. */
function usefulMove(position: Position): Move | null {
  return best(legalMoves(freecell, position), (move) => worth(position, move));
}

function worth(position: Position, move: Move): number {
  if (isFoundation(freecell, move.to)) return 6;
  if (isCell(freecell, move.to)) return 0;
  if (isEmpty(position, move.to)) {
    const isKing = rankOf(topOf(position, move.from, move.count) as Card) === KING;
    return isKing && !clearsColumn(freecell, position, move) ? 1 : 0;
  }
  if (isCell(freecell, move.from)) return 3;
  if (moveHome(freecell, freecell.afterMove(position, move), move.from)) return 5;
  if (clearsColumn(freecell, position, move)) return 4;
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
      position = freecell.afterMove(position, move);
      if (usefulMove(position)) return 1 / steps;
    }
  });
  return column === null ? null : setAside(start, column);
}
