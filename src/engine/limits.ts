export const MAX_ACTIONS = 20_000;
export const MAX_TIME_MS = 3_600_000;
/** The least time that a win may take, for each move to a column or a cell. */
export const MIN_MS_PER_MOVE = 100;
