/** Works out every leaderboard from the wins alone, to compare with what is stored or to replace it. */

import { ADD_STEPS, ROOT, SPAN_MS } from '../counts.ts';
import { ENTERED_AS, ENTERED_OWNER, IS_BEHIND } from '../entries.ts';
import { LEADERBOARD, leaderboardsOfWins } from '../leaderboards.ts';

const ENTRY = `name_key, ${LEADERBOARD}, time_ms, won_at, seed`;

function dueEntries(matches: string): string {
  return `
    SELECT ${ENTRY} FROM (
      SELECT *,
        row_number() OVER (PARTITION BY name_key, ${LEADERBOARD} ORDER BY time_ms, won_at, seed) AS nth
      FROM (${leaderboardsOfWins('win.name_key, win.time_ms, win.won_at, win.seed', matches)})
    )
    WHERE nth = 1`;
}

/** A week that has yet to catch up with an owner is not at fault. */
const AWAITS_CATCH_UP = `
  game GLOB '*/week/*' AND name_key IN (
    SELECT ifnull(name_key, '') FROM wins WHERE ${IS_BEHIND}
    UNION SELECT ifnull(${ENTERED_OWNER}, '') FROM wins AS win WHERE ${IS_BEHIND}
  )`;

/** Selects each `contest` whose entries are wrong. */
export const FIND_WRONG_ENTRIES = `
  SELECT DISTINCT game AS contest FROM (
    SELECT * FROM (${dueEntries('TRUE')} UNION ALL SELECT ${ENTRY} FROM entries)
    GROUP BY ${ENTRY} HAVING count(*) = 1
  )
  WHERE NOT (${AWAITS_CATCH_UP})`;

/** Selects each `contest` whose counts, and so ranks, do not follow from its entries. */
export const FIND_WRONG_COUNTS = `
  SELECT game AS contest FROM counts WHERE NOT json_valid(children)
  UNION SELECT game FROM (
    SELECT ${LEADERBOARD}, ${ROOT} AS node, time_ms / ${SPAN_MS} AS child, 1 AS step FROM entries
    UNION ALL SELECT ${LEADERBOARD}, time_ms / ${SPAN_MS}, time_ms % ${SPAN_MS}, 1 FROM entries
    UNION ALL SELECT ${LEADERBOARD}, node, CAST(key AS INTEGER), -value
    FROM counts, json_each(iif(json_valid(children), children, '{}'))
  )
  GROUP BY ${LEADERBOARD}, node, child HAVING sum(step) != 0`;

/** "0" is the character after "/". */
const IS_OF_GAME = `(game = @game OR game > @game || '/' AND game < @game || '0')`;

/** Takes `@game`, and makes its leaderboards of every period again. */
export const REBUILD_GAME = [
  `DELETE FROM entries WHERE ${IS_OF_GAME}`,
  `DELETE FROM counts WHERE ${IS_OF_GAME}`,
  `INSERT INTO entries (${ENTRY}) ${dueEntries(`win.seed IN (SELECT seed FROM wins WHERE ${IS_OF_GAME})`)}`,
  `WITH steps AS (SELECT *, 1 AS step FROM entries WHERE ${IS_OF_GAME}) ${ADD_STEPS}`,
  `UPDATE wins SET entered_as = ${ENTERED_AS}, former_country = NULL
   WHERE ${IS_BEHIND} AND ${IS_OF_GAME}`,
];
