/**
 * A pile's number in its own game. The columns or places come first, so column 3 is pile 3. Ask the
 * rules for any other: `rules.stock`, `rules.foundations`.
 */
export type Pile = number;

/** Stands for a pile that the game lacks. It holds no cards and takes none. */
export const NO_PILE: Pile = -1;

/** A `place` holds one card of a fixed shape. The `discard` holds cards that have left the game. */
export type PileKind =
  'column' | 'place' | 'cell' | 'foundation' | 'stock' | 'waste' | 'reserve' | 'discard';

/** Cards that the player has hold of: the top `count` of a pile. */
export interface Selection {
  readonly from: Pile;
  readonly count: number;
}
