// They set only the order in which moves are tried, so no value can make an answer wrong.

export const COST = {
  /** A card in the waste. */
  buried: 25,
  /** For each depth of the waste: a card that is stranded there, and a run of them beyond `EASY_RUNS`. */
  stranded: 0.1,
  extraRun: 1.5,
  /** A stranded run at the worst depth. */
  peakRun: 25,
  /** A card in a column, and a run that lies under another. */
  card: 2,
  bed: 8,
  /** By the number of empty columns. */
  empties: [200, 140, 95, 60, 40, 20, 0, 0, 0, 0, 0],
} as const;

export const EASY_RUNS = 6;
