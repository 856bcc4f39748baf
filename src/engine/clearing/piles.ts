// The piles that clearing games are made of.
import { ACE, type Card, DECK_SIZE, KING, rankOf, suitOf } from '../cards.ts';
import { type ClearingGame, turningStockOf } from '../declaration.ts';
import type { Move } from '../notation.ts';
import {
  declareColumns,
  declarePile,
  declareStock,
  givesTop,
  numberPiles,
  type PileSet,
  type PileSpec,
} from '../pile-specs.ts';
import { isEmpty, type Position, topOf } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import { SQUARED } from '../seats.ts';

/** How far each row of places lies below the last, in card heights. */
const ROW_STEP = 0.5;

export function pilesOf(game: ClearingGame): PileSet {
  const discard = (accepts: PileSpec['accepts']): PileSpec =>
    declarePile('discard', 'x', { seat: { area: 'home', fan: SQUARED }, accepts });
  const stock = (more?: Partial<PileSpec>): PileSpec[] =>
    turningStockOf(game) ? [declareStock(more)] : [];

  if (game.takes === 'thirteen') {
    const pairs = { gives: givesTop, accepts: refusePair };
    const waste = game.stock ? [declarePile('waste', 'w', { ...pairs, whyNoMore: 'covered' })] : [];
    return numberPiles(layoutOf(game, pairs), [...stock(pairs), ...waste, discard(refuseAlone)]);
  }
  if (game.takes === 'outranked') {
    const layout = layoutOf(game, { accepts: refuseUnlessEmpty });
    const rows = { cards: DECK_SIZE - layout.length, columns: layout.length };
    return numberPiles(layout, [declareStock({}, rows), discard(refuseUnlessOutranked)]);
  }
  const gaps = game.takes === 'neighbour' ? [1] : [1, KING - ACE];
  const waste = declarePile('waste', 'w', {
    accepts(_, position, { from, to }) {
      const gap = rankOf(topOf(position, from) as Card) - rankOf(topOf(position, to) as Card);
      return gaps.includes(Math.abs(gap)) ? null : { refused: 'not-a-neighbour' };
    },
  });
  return numberPiles(layoutOf(game, {}), [...stock(), waste]);
}

/** A place is covered by those that overlap it in the next row. */
function layoutOf({ layout }: ClearingGame, more: Partial<PileSpec>): PileSpec[] {
  if ('columns' in layout) {
    const column = { gives: givesTop, whyNoMore: 'covered', ...more } as const;
    return declareColumns(layout.columns.length, column);
  }
  const spots = layout.places.flatMap((row, depth) => row.map((x) => ({ x, depth })));
  return spots.map(({ x, depth }, place) => {
    const coveredBy = spots.flatMap((other, pile) =>
      other.depth === depth + 1 && Math.abs(other.x - x) < 1 ? [pile] : [],
    );
    const seat = { area: 'grid', x, y: depth * ROW_STEP } as const;
    return declarePile('place', `p${place}`, { seat, coveredBy, gives: givesTop, ...more });
  });
}

function refusePair(_: PileSet, position: Position, { from, to }: Move): Refusal | null {
  const partner = topOf(position, to);
  if (partner === undefined) return { refused: 'no-such-move' };
  const sum = rankOf(topOf(position, from) as Card) + rankOf(partner);
  return sum === KING ? null : { refused: 'not-thirteen' };
}

function refuseAlone(_: PileSet, position: Position, { from }: Move): Refusal | null {
  return rankOf(topOf(position, from) as Card) === KING ? null : { refused: 'needs-partner' };
}

function refuseUnlessEmpty(_: PileSet, position: Position, { to }: Move): Refusal | null {
  return isEmpty(position, to) ? null : { refused: 'empty-columns-only' };
}

const withAcesHigh = (card: Card): number => (rankOf(card) === ACE ? KING + 1 : rankOf(card));

function refuseUnlessOutranked(set: PileSet, position: Position, { from }: Move): Refusal | null {
  const card = topOf(position, from) as Card;
  const isOutranked = set.columns.some((column) => {
    const top = topOf(position, column) ?? card;
    return suitOf(top) === suitOf(card) && withAcesHigh(top) > withAcesHigh(card);
  });
  return isOutranked ? null : { refused: 'not-outranked' };
}
