import { SUITS } from './cards.ts';
import type { Move } from './notation.ts';
import { NO_PILE, type Pile, type PileKind } from './piles.ts';
import { isEmpty, type Position } from './position.ts';
import type { Refusal, RefusalReason } from './refusals.ts';
import { type Fan, type Seat, SQUARED } from './seats.ts';

/** What a game declares about one of its piles. */
export interface PileSpec {
  readonly kind: PileKind;
  /** In action words and `data-pile`. A suit's foundations share theirs. */
  readonly name: string;
  readonly seat: Seat;
  /** The piles that must be empty before this one gives or accepts a card. */
  readonly coveredBy: readonly Pile[];
  /** A foundation's suit. */
  readonly suit: number | null;
  /** How many of its top cards can be picked up together, unless it is covered. */
  readonly gives: (set: PileSet, position: Position, pile: Pile) => number;
  /** The reason given to a player who tries for more. */
  readonly whyNoMore: RefusalReason;
  /** Answers null to cards that may land here, or else why not. Null if none ever may. */
  readonly accepts: ((set: PileSet, position: Position, move: Move) => Refusal | null) | null;
  /** Whether cards that cannot be picked up are hard to tell, and so are worth dimming. */
  readonly dimsBlocked: boolean;
}

/** A game's piles, and the lists of them by kind. */
export interface PileSet {
  /** By `Pile`. */
  readonly specs: readonly PileSpec[];
  /** Every pile in reading order: the side piles, then the columns or places. */
  readonly piles: readonly Pile[];
  readonly columns: readonly Pile[];
  readonly places: readonly Pile[];
  readonly cells: readonly Pile[];
  readonly foundations: readonly Pile[];
  readonly foundationsBySuit: readonly (readonly Pile[])[];
  /** Each is `NO_PILE` in a game without one. */
  readonly stock: Pile;
  readonly waste: Pile;
  readonly reserve: Pile;
  readonly discard: Pile;
  /** Foundations start at the rank of a dealt card, and an ace follows a king. */
  readonly wraps: boolean;
}

export const COLUMN_NAMES = '0123456789klmnopq';
export const CELL_NAMES = 'abcdefgh';

/** A stock that deals rows shows a packet for each, up to this many. */
const MOST_PACKETS = 5;

export const givesTop: PileSpec['gives'] = (_, position, pile) => (isEmpty(position, pile) ? 0 : 1);

/** A pile that gives and accepts nothing, but for what `more` says. */
export function declarePile(kind: PileKind, name: string, more: Partial<PileSpec>): PileSpec {
  return {
    kind,
    name,
    seat: { area: 'supply', fan: SQUARED },
    coveredBy: [],
    suit: null,
    gives: () => 0,
    whyNoMore: 'no-such-move',
    accepts: null,
    dimsBlocked: false,
    ...more,
  };
}

export function declareColumns(count: number, more: Partial<PileSpec>): PileSpec[] {
  return Array.from({ length: count }, (_, column) =>
    declarePile('column', COLUMN_NAMES.charAt(column), { seat: { area: 'columns' }, ...more }),
  );
}

/** A stock that gives its top card shows it too. `rows` is for one that deals them. */
export function declareStock(
  more: Partial<PileSpec> = {},
  rows?: { cards: number; columns: number },
): PileSpec {
  const fan = rows && {
    slots: Math.min(MOST_PACKETS, Math.ceil(rows.cards / rows.columns)),
    step: 0.22,
    packet: rows.columns,
  };
  const seat = { area: 'supply', fan: fan ?? SQUARED } as const;
  return declarePile('stock', 's', { seat, whyNoMore: 'face-down', ...more });
}

/** Numbers the piles: first the `layout`, which is the columns or places, then the rest. */
export function numberPiles(
  layout: readonly PileSpec[],
  side: readonly PileSpec[],
  wraps = false,
): PileSet {
  const specs = [...layout, ...side];
  const all = specs.map((_, pile) => pile);
  const ofKind = (kind: PileKind): Pile[] => all.filter((pile) => specs[pile]?.kind === kind);
  return {
    specs,
    piles: [...all.slice(layout.length), ...all.slice(0, layout.length)],
    columns: ofKind('column'),
    places: ofKind('place'),
    cells: ofKind('cell'),
    foundations: ofKind('foundation'),
    foundationsBySuit: [...SUITS].map((_, suit) =>
      all.filter((pile) => specs[pile]?.suit === suit),
    ),
    stock: ofKind('stock')[0] ?? NO_PILE,
    waste: ofKind('waste')[0] ?? NO_PILE,
    reserve: ofKind('reserve')[0] ?? NO_PILE,
    discard: ofKind('discard')[0] ?? NO_PILE,
    wraps,
  };
}

export function specOf(set: PileSet, pile: Pile): PileSpec {
  return set.specs[pile] as PileSpec;
}

export const isColumn = (set: PileSet, pile: Pile): boolean => set.specs[pile]?.kind === 'column';
export const isCell = (set: PileSet, pile: Pile): boolean => set.specs[pile]?.kind === 'cell';
export const isFoundation = (set: PileSet, pile: Pile): boolean =>
  set.specs[pile]?.kind === 'foundation';

/** Where the cards that a clearing game takes end up. */
export const takenTo = (set: PileSet): Pile => (set.discard === NO_PILE ? set.waste : set.discard);

export function pileName(set: PileSet, pile: Pile): string {
  return specOf(set, pile).name;
}

/** The first pile of that name, or `NO_PILE`. */
export function pileNamed(set: PileSet, name: string): Pile {
  const pile = set.specs.findIndex((spec) => spec.name === name);
  return pile < 0 ? NO_PILE : pile;
}

export function isCovered(set: PileSet, position: Position, pile: Pile): boolean {
  const { coveredBy } = specOf(set, pile);
  for (let index = 0; index < coveredBy.length; index++) {
    if (!isEmpty(position, coveredBy[index] as Pile)) return true;
  }
  return false;
}

/** Whether cards can ever be put on this pile, so that a drop on it deserves an answer. */
export function isDropTarget(set: PileSet, pile: Pile): boolean {
  return specOf(set, pile).accepts !== null;
}

export function fanOf(set: PileSet, pile: Pile): Fan {
  const { seat } = specOf(set, pile);
  return 'fan' in seat ? seat.fan : SQUARED;
}
