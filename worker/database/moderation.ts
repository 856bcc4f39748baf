/**
 * The operator's batches. No route runs them: the command line sends them to the database.
 * Each may be repeated, and ends by selecting the wins that it concerns.
 */

import { ADD_STEPS } from './counts.ts';
import { SETTLE_ENTRIES } from './entries.ts';

/** ?1 is the seed. The row stays, so that the win cannot be sent again. */
export const REMOVE_WIN = [
  'UPDATE wins SET removed = 1 WHERE seed = ?1 AND NOT removed',
  ...SETTLE_ENTRIES,
  'SELECT game, name FROM wins WHERE seed = ?1',
];

/** ?1 is the name's key. All its wins go, so no entry has a next best to pass to. */
export const BAN_NAME = [
  'INSERT OR IGNORE INTO bans (name_key) VALUES (?1)',
  'UPDATE wins SET removed = 1 WHERE name_key = ?1 AND NOT removed',
  `WITH steps AS (SELECT *, -1 AS step FROM entries WHERE name_key = ?1) ${ADD_STEPS}`,
  'DELETE FROM entries WHERE name_key = ?1',
  'SELECT count(*) AS wins FROM wins WHERE name_key = ?1',
];
