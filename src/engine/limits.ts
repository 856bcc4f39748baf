export const MAX_ACTIONS = 20_000;
export const MAX_TIME_MS = 3_600_000;
/** The least time that a win may take, for each play that its game counts as paced. */
export const MIN_MS_PER_MOVE = 100;
