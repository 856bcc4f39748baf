// The piles that building games are made of.
import { type Card, type Fit, KING, makeCard, rankOf, SUIT_SIZE, SUITS, suitOf } from '../cards.ts';
import { type BuildingGame, turningStockOf } from '../declaration.ts';
import { homeFor } from '../home.ts';
import type { Move } from '../notation.ts';
import {
  CELL_NAMES,
  declareColumns,
  declarePile,
  declareStock,
  givesTop,
  isFoundation,
  numberPiles,
  type PileSet,
  type PileSpec,
} from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import { isEmpty, type Position, runLength, topOf } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import { SQUARED } from '../seats.ts';

export function pilesOf(game: BuildingGame, liesOn: Fit, travelsWith: Fit): PileSet {
  const columns = declareColumns(game.columns.length, {
    gives: (_, position, pile) => runLength(position, pile, travelsWith),
    whyNoMore: game.moves === 'one-card' ? 'covered' : 'not-a-run',
    accepts: (set, position, move) => refuseOnColumn(game, liesOn, set, position, move),
    dimsBlocked: game.moves === 'run-in-suit',
  });
  const cells = [...CELL_NAMES.slice(0, game.cells ?? 0)].map((name) =>
    declarePile('cell', name, { gives: givesTop, accepts: refuseInCell }),
  );
  const reserve = game.reserve ? [declarePile('reserve', 'r', { gives: givesTop })] : [];
  const side = [...stockAndWaste(game), ...reserve, ...cells, ...foundations(game)];
  return numberPiles(columns, side, game.startsHome === 'dealt-card');
}

function stockAndWaste(game: BuildingGame): PileSpec[] {
  if (!game.stock) return [];
  const turning = turningStockOf(game);
  if (!turning) {
    const dealt = [...game.columns, ...(game.thenDeals ?? [])].reduce((all, each) => all + each);
    const cards = (game.suits ?? SUITS).length * SUIT_SIZE - dealt;
    return [declareStock({}, { cards, columns: game.columns.length })];
  }
  const waste = declarePile('waste', 'w', {
    seat: { area: 'supply', fan: { slots: turning.turns, step: 0.5 } },
    gives: givesTop,
    whyNoMore: 'one-card-only',
  });
  return [declareStock(), waste];
}

function refuseOnColumn(
  game: BuildingGame,
  liesOn: Fit,
  set: PileSet,
  position: Position,
  { from, to, count }: Move,
): Refusal | null {
  const card = topOf(position, from, count) as Card;
  const under = topOf(position, to);
  if (under === undefined) {
    if (game.emptyColumn === 'nothing') return { refused: 'stays-empty' };
    if (game.emptyColumn === 'king' && rankOf(card) !== KING) return { refused: 'kings-only' };
  } else if (!liesOn(card, under)) {
    const fitsInSuit = (suit: number): boolean => liesOn(makeCard(rankOf(card), suit), under);
    if (fitsInSuit(suitOf(under))) return { refused: 'wrong-suit' };
    return { refused: fitsInSuit(suitOf(under) ^ 1) ? 'wrong-colour' : 'wrong-rank' };
  }
  if (count === 1 || game.moves !== 'run-if-room') return null;
  const limit = roomFor(game, set, position, to);
  return count > limit ? { refused: 'run-too-long', limit } : null;
}

/** The longest run that single-card moves through the empty cells and columns could carry. */
function roomFor(game: BuildingGame, set: PileSet, position: Position, to: Pile): number {
  let limit = 1;
  for (const cell of set.cells) if (isEmpty(position, cell)) limit++;
  if (game.emptyColumn !== 'anything') return limit;
  for (const column of set.columns) if (column !== to && isEmpty(position, column)) limit *= 2;
  return limit;
}

/** One for each suit of the deck, but whole runs of a suit all go to the same one. */
function foundations({ suits = SUITS, home }: BuildingGame): PileSpec[] {
  const letters = [...suits].sort();
  const foundation = (name: string, more: Partial<PileSpec>): PileSpec =>
    declarePile('foundation', name, {
      seat: { area: 'home', fan: SQUARED },
      suit: SUITS.indexOf(name),
      accepts: refuseOnFoundation,
      whyNoMore: 'stays-home',
      ...more,
    });
  if (home === 'whole-runs') {
    return [...new Set(letters)].map((name) => {
      const slots = letters.filter((letter) => letter === name).length;
      return foundation(name, {
        seat: { area: 'home', fan: { slots, step: 0.3, packet: SUIT_SIZE } },
        accepts: () => ({ refused: 'runs-go-home' }),
      });
    });
  }
  const comesBack = { gives: givesTop, whyNoMore: 'one-card-only' } as const;
  return letters.map((name) => foundation(name, home === 'cards-come-back' ? comesBack : {}));
}

function refuseOnFoundation(set: PileSet, position: Position, move: Move): Refusal | null {
  if (move.count > 1) return { refused: 'one-card-only' };
  if (isFoundation(set, move.from)) return { refused: 'no-such-move' };
  const home = homeFor(set, position, topOf(position, move.from) as Card);
  if (home === move.to) return null;
  return { refused: set.wraps ? 'not-next-from-dealt' : 'not-next-home' };
}

function refuseInCell(_: PileSet, position: Position, { to, count }: Move): Refusal | null {
  if (count > 1) return { refused: 'one-card-only' };
  return isEmpty(position, to) ? null : { refused: 'cell-full' };
}
