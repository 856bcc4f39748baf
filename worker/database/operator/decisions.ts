/** The page cannot reach the operator's file of decisions, so it notes its own here for `repeat`. */

export const NOTE_DECISION = 'INSERT INTO decisions (line) VALUES (@line)';
export const READ_DECISIONS = 'SELECT line FROM decisions ORDER BY id';
