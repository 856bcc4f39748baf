/** The page cannot reach the operator's file of decisions, so it notes its own here for `repeat`. */

import type { Change } from './changes.ts';

/** Also takes the `@line` to note, which gets the wins concerned. */
export function noting(change: Change): Change {
  const note = `
    INSERT INTO decisions (line) SELECT json_set(@line, '$.winIds', json_group_array(seed)) FROM chosen`;
  return { ...change, statements: [note, ...change.statements] };
}

export const READ_DECISIONS = 'SELECT line FROM decisions ORDER BY id';
