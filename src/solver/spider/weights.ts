/** What each flaw of a position costs. The search keeps the cheapest positions. */
export const WEIGHT = {
  /** A run at the foot of a column, which would otherwise be empty. */
  foot: 10,
  kingAtFoot: 4,
  /** A run on the next rank up, but of another suit or face down. */
  step: 14,
  /** A run on any other rank. */
  knot: 24,
  /** More for a column's first knot, and less for each after it: shallow columns clear soonest. */
  shallowKnot: 10,
  /** More for a knot that covers a lower rank, and for a king, which needs an empty column. */
  uphill: 3,
  king: 4,
  /** Taken off for a run of thirteen, and by the square of its length for a shorter one. */
  fullRun: 8,
  home: 10,
};
