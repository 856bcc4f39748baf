/** Works out every leaderboard from the wins alone, to compare with what is stored or to replace it. */

import { addSteps, NODE, stepsInTree } from '../counts.ts';
import { candidatesOf, dueEntries, ENTRY } from '../entries.ts';

const EVERY_ENTRY = 'SELECT *, 1 AS step FROM entries';

/** Selects each `game` whose entries are wrong. */
export const FIND_WRONG_ENTRIES = `
  SELECT DISTINCT game FROM (
    SELECT * FROM (${dueEntries(candidatesOf('wins AS win'))} UNION ALL SELECT ${ENTRY} FROM entries)
    GROUP BY ${ENTRY} HAVING count(*) = 1
  )`;

/** Selects each `game` whose counts, and so ranks, do not follow from its entries. */
export const FIND_WRONG_COUNTS = `
  SELECT game FROM counts WHERE NOT json_valid(children)
  UNION SELECT game FROM (
    ${stepsInTree(EVERY_ENTRY)}
    UNION ALL SELECT ${NODE}, CAST(key AS INTEGER), -value
    FROM counts, json_each(iif(json_valid(children), children, '{}'))
  )
  GROUP BY ${NODE}, child HAVING sum(step) != 0`;

/** Takes `@game`, and makes its leaderboards of every period again. */
export const REBUILD_GAME = [
  'DELETE FROM entries WHERE game = @game',
  'DELETE FROM counts WHERE game = @game',
  `INSERT INTO entries (${ENTRY})
   ${dueEntries(candidatesOf('(SELECT * FROM wins WHERE game = @game) AS win'))}`,
  addSteps(`${EVERY_ENTRY} WHERE game = @game`),
];
