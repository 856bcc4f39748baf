// Fitted together to node counts on classic deals above 100,000. They set only the order in which
// moves are tried, so no value can make an answer wrong.

/** What a position costs. */
export const COST = {
  /** A card that is not home. */
  card: 11,
  /** A card that lies on one that it does not fit. */
  misfit: 12,
  /** A column in use, and each rank by which a run at its foot falls short of a king. */
  column: 23,
  shortOfKing: 2,
  /** A card above one that is next to go home. */
  overNext: 3,
  /** By the number of free cells. */
  cells: [159, 73, 40, 9, 0],
  noFreeColumn: 20,
  /** Each earlier position that had the same misfits. */
  rut: 6,
  /** A move that breaks up a run. */
  splitToCell: 16,
  splitToColumn: 29,
} as const;

/** What a dig down a column gains from each card that it comes to. */
export const GAIN = {
  safeHome: 32,
  home: 5,
  hasHost: 13,
  hostsCell: 14,
  hostsRun: 11,
  floor: 16,
  /** For a card that has to go to a cell, by the number that are free. */
  parked: [0, -20, -15, -5, -2],
} as const;
