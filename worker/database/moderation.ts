/**
 * The operator's batches. No route runs them: the command line sends them to the database.
 * Each may be repeated, and ends by selecting the wins that it concerns.
 */

import { ADD_STEPS } from './counts.ts';
import { UPDATE_ENTRIES } from './entries.ts';

/** ?1 is the seed. The row stays, so that the win cannot be sent again. */
export const REMOVE_WIN = [
  'UPDATE wins SET removed = 1 WHERE seed = ?1 AND NOT removed',
  ...UPDATE_ENTRIES,
  'SELECT game, name FROM wins WHERE seed = ?1',
];

const FIRST_WORD = `substr(?1, 1, instr(?1 || ' ', ' ') - 1)`;
/** No name holds a control character, so one can mark the spaces that follow another. */
const TIDIED_KEY = `
  trim(replace(replace(replace(name_key, ' ', ' ' || char(1)), char(1) || ' ', ''), char(1), ''))`;

/** Key ?1, or an older row's untrimmed form of it. The ranges keep the search within the index. */
const HAS_NAME = `
  (name_key BETWEEN ' ' AND '!' OR name_key BETWEEN ${FIRST_WORD} AND ${FIRST_WORD} || '!')
  AND ${TIDIED_KEY} = ?1`;

/** ?1 is the name's key. All its wins go, so no entry has a next best to pass to. */
export const BAN_NAME = [
  'INSERT OR IGNORE INTO bans (name_key) VALUES (?1)',
  `UPDATE wins SET removed = 1 WHERE ${HAS_NAME} AND NOT removed`,
  `WITH steps AS (SELECT *, -1 AS step FROM entries WHERE ${HAS_NAME}) ${ADD_STEPS}`,
  `DELETE FROM entries WHERE ${HAS_NAME}`,
  `SELECT count(*) AS wins FROM wins WHERE ${HAS_NAME}`,
];
