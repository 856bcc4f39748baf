// The moves of a position, for every search. It asks the rules about likely moves alone, which is
// what makes a search quick.
import { type Card, KING, rankOf } from '../engine/cards.ts';
import { homeFor } from '../engine/home.ts';
import { liftable } from '../engine/liftable.ts';
import type { Move } from '../engine/notation.ts';
import { isCell, isColumn, isFoundation, specOf, takenTo } from '../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../engine/piles.ts';
import { cardsIn, isEmpty, type Position, topOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { columnsThatDiffer, UNSEEN } from './seen.ts';

/**
 * Every legal move from these piles, but for moves of unseen cards and those that differ only in which
 * of several alike columns or cells they use. A pair is here once.
 */
export function movesToSearch(rules: Rules, position: Position, sources = rules.piles): Move[] {
  const moves: Move[] = [];
  const { columns, declared } = rules;
  const isBuilding = declared.kind === 'building';
  const takesPairs = !isBuilding && declared.takes === 'thirteen';
  const differing = columnsThatDiffer(rules, position);
  const emptyCell = rules.cells.find((pile) => isEmpty(position, pile)) ?? NO_PILE;
  const empty: Pile[] = [];
  /** A bit for each rank that could go on a column's top card. */
  let wanted = 0;
  for (const column of columns) {
    const top = topOf(position, column);
    if (top !== undefined) wanted |= 1 << (rankOf(top) - 1 || KING);
    else if (!empty.some((other) => other >= differing)) empty.push(column);
  }

  function attempt(from: Pile, to: Pile, count: number): void {
    if (to === NO_PILE || to === from) return;
    const move = { from, to, count };
    if (specOf(rules, to).accepts?.(rules, position, move) === null) moves.push(move);
  }

  for (const from of sources) {
    const cards = cardsIn(position, from);
    if (cards.length === 0) continue;
    for (let count = liftable(rules, position, from); count > 0; count--) {
      const card = cards[cards.length - count] as Card;
      if (card === UNSEEN) continue;
      if (isBuilding && wanted & (1 << rankOf(card))) {
        for (const to of columns) {
          const top = topOf(position, to);
          if (top !== undefined && rules.liesOn(card, top)) attempt(from, to, count);
        }
      }
      const isWholeColumn = count === cards.length && isColumn(rules, from);
      for (const to of empty) {
        if (!isWholeColumn || from < differing || to < differing) attempt(from, to, count);
      }
      if (count > 1 || isFoundation(rules, from)) continue;
      attempt(from, isBuilding ? homeFor(rules, position, card) : takenTo(rules), 1);
      if (!isCell(rules, from)) attempt(from, emptyCell, 1);
      if (takesPairs) for (const to of partnersOf(rules, position, from)) attempt(from, to, 1);
    }
  }
  return moves;
}

/** The later piles whose top card is free and has been seen. */
function partnersOf(rules: Rules, position: Position, from: Pile): Pile[] {
  return rules.piles.filter(
    (to) => to > from && liftable(rules, position, to) > 0 && topOf(position, to) !== UNSEEN,
  );
}
