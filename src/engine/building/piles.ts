// The piles that building games are made of.
import { type Card, descends, type Fit, KING, makeCard, rankOf, SUITS, suitOf } from '../cards.ts';
import { homeFor } from '../home.ts';
import type { Move } from '../notation.ts';
import { declarePile, givesTop, type PileSet, type PileSpec } from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import { isEmpty, type Position, runLength, topOf } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import { SQUARED } from '../seats.ts';

interface ColumnRules {
  /** What a card may lie on. */
  readonly liesOn: Fit;
  /** What makes cards travel together, if not the same. */
  readonly travelsWith?: Fit;
  /** An empty column takes only a king. */
  readonly kingsOnly?: boolean;
  /** The most cards that may move to a column at once. */
  readonly runLimit?: (set: PileSet, position: Position, to: Pile) => number;
}

export function columns(count: number, rules: ColumnRules): PileSpec[] {
  const { liesOn, travelsWith = liesOn } = rules;
  const column: Partial<PileSpec> = {
    seat: { area: 'columns' },
    gives: (_, position, pile) => runLength(position, pile, travelsWith),
    whyNoMore: 'not-a-run',
    accepts: (set, position, move) => refuseOnColumn(rules, set, position, move),
    dimsBlocked: travelsWith !== liesOn,
  };
  return Array.from({ length: count }, (_, index) => declarePile('column', `${index}`, column));
}

function refuseOnColumn(
  { liesOn, kingsOnly, runLimit }: ColumnRules,
  set: PileSet,
  position: Position,
  { from, to, count }: Move,
): Refusal | null {
  const card = topOf(position, from, count) as Card;
  const under = topOf(position, to);
  if (under === undefined) {
    if (kingsOnly && rankOf(card) !== KING) return { refused: 'kings-only' };
  } else if (!liesOn(card, under)) {
    if (!descends(card, under)) return { refused: 'wrong-rank' };
    const fitsInSuit = liesOn(makeCard(rankOf(card), suitOf(under)), under);
    return { refused: fitsInSuit ? 'wrong-suit' : 'wrong-colour' };
  }
  if (count === 1 || !runLimit) return null;
  const limit = runLimit(set, position, to);
  return count > limit ? { refused: 'run-too-long', limit } : null;
}

/** The longest run that single-card moves through the empty cells and columns could carry. */
export function singleMovesCarry(set: PileSet, position: Position, to: Pile): number {
  let limit = 1;
  for (const cell of set.cells) if (isEmpty(position, cell)) limit++;
  for (const column of set.columns) if (column !== to && isEmpty(position, column)) limit *= 2;
  return limit;
}

/** One for each letter, so `CCDDHHSS` is two a suit. With `takesBack`, a card may leave again. */
export function foundations(suits: string, { takesBack = false } = {}): PileSpec[] {
  return [...suits].map((name) =>
    declarePile('foundation', name, {
      seat: { area: 'home', fan: SQUARED },
      suit: SUITS.indexOf(name),
      accepts: refuseOnFoundation,
      ...(takesBack
        ? { gives: givesTop, whyNoMore: 'one-card-only' }
        : { whyNoMore: 'stays-home' }),
    }),
  );
}

function refuseOnFoundation(set: PileSet, position: Position, move: Move): Refusal | null {
  if (move.count > 1) return { refused: 'one-card-only' };
  const home = homeFor(set, position, topOf(position, move.from) as Card);
  return home === move.to ? null : { refused: 'not-next-home' };
}

/** One for each letter. */
export function cells(names: string): PileSpec[] {
  return [...names].map((name) =>
    declarePile('cell', name, { gives: givesTop, accepts: refuseInCell }),
  );
}

function refuseInCell(_: PileSet, position: Position, { to, count }: Move): Refusal | null {
  if (count > 1) return { refused: 'one-card-only' };
  return isEmpty(position, to) ? null : { refused: 'cell-full' };
}

/** A waste that shows this many cards, and gives the top one. */
export function waste(shown: number): PileSpec {
  return declarePile('waste', 'w', {
    seat: { area: 'reserve', fan: { slots: shown, step: 0.5 } },
    gives: givesTop,
    whyNoMore: 'one-card-only',
  });
}
