// What a search counts in a position. Each game's weights say what each feature costs.

export const FEATURES = [
  // Each card, by where it is.
  'inLayout',
  'inCell',
  'inStock',
  'inWaste',
  'inReserve',
  'faceDown',
  /** In a place that others cover. */
  'covered',

  // Each column.
  'emptyColumn',
  'heightSquared',
  'downSquared',
  'downRoot',
  'kingAtBase',
  /** Each rank by which its first card is below the highest. */
  'lowBase',
  /** Divided by the moves that would empty it, and one more. */
  'shortColumn',
  /** It has a card that may not lie where it does. */
  'knotted',

  // A face-up card on another.
  /** It may not lie there, and is lower. */
  'gap',
  /** It may not lie there, and is no lower. */
  'rise',
  /** Either of those, in a column with cards face down. */
  'misfitOverDown',
  /** Either of those, for each rank that it is above the lowest. */
  'highMisfit',
  /** It may lie there, but does not travel with it. */
  'loose',
  /** It travels with it. This counts by its place in the run. */
  'run',

  /** A card on a face-down one that is not the next rank up. Only the solver can tell. */
  'hiddenMisfit',

  // A card anywhere above another in a column.
  'overLower',
  'overLowerOfSuit',
  /** Above the next higher card of its suit, but not on it. */
  'overHigherOfSuit',
  /** Above one that could go home next. */
  'overNext',

  // A card in the waste.
  /** Each rank by which it is below the highest. */
  'lowInWaste',
  /** It lies above a lower card of its suit. */
  'blocksWaste',
  /**
   * By the time that the waste is dug down to it, the runs that cannot go home for want of it or a
   * card beneath it, squared. And the most such runs at any depth.
   */
  'stranded',
  'mostStranded',

  // The whole table.
  /** The logarithm of the empty cells and columns, since the last one matters most. */
  'room',
  /** How far the foundations have run ahead of the lowest. Cards so far ahead may yet be needed. */
  'uneven',
  'passUsed',
  /** In a clearing game, each two cards of one rank in the layout. */
  'sameRank',
  /** Each rank among the cards that are on top and free. */
  'rankFree',
  /** Each rank that has somewhere to go; that also heads a top run; and that is all that shows there. */
  'rankWanted',
  'rankMovable',
  'rankUncovering',
] as const;

export type Feature = (typeof FEATURES)[number];

/** A feature that is left out costs nothing. They set only the order in which moves are tried. */
export type Weights = Partial<Record<Feature, number>>;

export interface SolverWeights extends Weights {
  /** The cost of each position entered before that had the same cards out of place. */
  readonly rut: number;
  /** From 0 to 1. At 0, positions are compared however many of their cards are out of place. */
  readonly stagesPerMisfit: number;
}

export interface HintWeights extends Weights {
  /** How many positions the look-ahead compares, if it has found a line by then. */
  readonly effort: number;
  /** What each move before a card turns costs. The new card may need what they would use up. */
  readonly delay?: number;
  /** Playing the waste's card can do harm in this game, so it is left if it gains nothing. */
  readonly mayPassWaste?: boolean;
}
