// Fitted together to node counts on classic deals above 100,000. They set only the order in which
// moves are tried, so no value can make an answer wrong.

/** What a position costs. */
export const COST = {
  /** A card that is not home. */
  card: 13,
  /** A card that lies on one that it does not fit, and more if some lower rank is beneath it. */
  misfit: 11,
  overLower: 4,
  /** A column in use, and each rank by which a run at its foot falls short of a king. */
  column: 24,
  shortOfKing: 1,
  /** A card above one that is next to go home, and more if that suit is the furthest behind. */
  overNext: 2,
  overLast: 4,
  /** By the number of free cells. */
  cells: [126, 70, 29, 9, 0],
  /** By the number of free cells and columns together. */
  room: [22, 12, 0],
  noFreeColumn: 17,
  /** Each earlier position that had the same misfits. */
  rut: 7,
  /** A move that breaks up a run. */
  splitToCell: 8,
  splitToColumn: 23,
} as const;

/** What a dig down a column gains from each card that it comes to. */
export const GAIN = {
  safeHome: 54,
  home: 11,
  hasHost: 12,
  hostsCell: 14,
  hostsRun: 16,
  floor: 7,
  /** For a card that has to go to a cell, by the number that are free. */
  parked: [0, -12, -8, -8, -5],
} as const;
