// Chosen by the wins that they give on a small budget. They set only the order in which moves are
// tried, so no value can make an answer wrong.

export const COST = {
  /** A card in the waste. */
  buried: 25,
  /** For each depth of the waste: a stranded run beyond `EASY_RUNS`. */
  extraRun: 1.5,
  /** A stranded run at the worst depth. */
  peakRun: 25,
  /** A card in a column, and a run that lies under another. */
  card: 2,
  bed: 11,
  /** By the number of empty columns. */
  empties: [200, 140, 95, 60, 40, 20, 0, 0, 0, 0, 0],
} as const;

export const EASY_RUNS = 6;
