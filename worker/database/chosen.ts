/** A batch that changes many wins first lists them in `chosen`, and so needs no more statements. */

import { updateEntriesOfWins } from './entries.ts';

export const IS_CHOSEN = 'seed IN (SELECT seed FROM chosen)';

/** `wins` selects a `seed`, which need not be stored. */
export function choose(wins: string): string {
  return `
    INSERT OR IGNORE INTO chosen (seed, former_owner)
    SELECT seed, owner FROM (${wins}) LEFT JOIN wins USING (seed)`;
}

/** Ends the batch, once the wins have been changed. */
export const SETTLE_CHOSEN = [
  ...updateEntriesOfWins('SELECT seed, former_owner FROM chosen'),
  'DELETE FROM chosen',
];
