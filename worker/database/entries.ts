/**
 * Keeps `entries` and `counts` equal to what `wins` implies.
 *
 * D1's only transaction is a batch, in which nothing read can steer what follows. So each
 * statement works out for itself, from the rows as they stand, what has to change.
 */

import { ADD_STEPS } from './counts.ts';

/** Whether the row `win` of `wins` may stand for the name, and on the table, of `entry`. */
function qualifies(win: string): string {
  return `(${win}.name_key = entry.name_key AND ${win}.game = entry.game AND NOT ${win}.removed
    AND entry.region IN ('', ${win}.country)
    AND (NOT entry.server_only OR ${win}.timing = 'server'))`;
}

/** Whether `entry` shows `win`. Spelled out in full so that it is a few seeks in one index. */
export const ENTRY_SHOWS_WIN = `
  entry.game = win.game
  AND entry.region IN ('', win.country, win.former_country) AND entry.server_only IN (0, 1)
  AND entry.time_ms = win.time_ms AND entry.won_at = win.won_at AND entry.seed = win.seed`;

/** The entries that show win ?1 but no longer should. */
const VACATED = `
  SELECT entry.name_key, entry.game, entry.region, entry.server_only
  FROM wins AS win CROSS JOIN entries AS entry
  WHERE win.seed = ?1 AND ${ENTRY_SHOWS_WIN} AND NOT ${qualifies('win')}`;

/** Each vacated entry, with the name's next best win there, if it has one. */
const LEAVING = `
  SELECT entry.*, (SELECT time_ms FROM wins WHERE seed = ?1) AS old_time_ms,
    heir.time_ms, heir.won_at, heir.seed
  FROM (${VACATED}) AS entry
  LEFT JOIN wins AS heir ON heir.rowid = (
    SELECT rowid FROM wins AS other WHERE ${qualifies('other')}
    ORDER BY time_ms, won_at, seed LIMIT 1
  )`;

/** The tables on which win ?1 is its name's first, or beats its name's entry. */
const JOINING = `
  SELECT entry.*, held.time_ms AS old_time_ms, win.time_ms, win.won_at, win.seed
  FROM wins AS win
  CROSS JOIN (
    SELECT name_key, game, iif(column1, country, '') AS region, column2 AS server_only
    FROM wins, (VALUES (0, 0), (0, 1), (1, 0), (1, 1))
    WHERE seed = ?1
  ) AS entry
  LEFT JOIN entries AS held
    ON (held.name_key, held.game, held.region, held.server_only)
      = (entry.name_key, entry.game, entry.region, entry.server_only)
  WHERE win.seed = ?1 AND ${qualifies('win')} AND (
    held.seed IS NULL
    OR (win.time_ms, win.won_at, win.seed) < (held.time_ms, held.won_at, held.seed)
  )`;

/** An entry is new if `old_time_ms` is null, and goes if `seed` is. */
const CHANGES = `changes AS (${LEAVING} UNION ALL ${JOINING})`;

const UPDATE_COUNTS = `
  WITH ${CHANGES}, steps AS (
    SELECT game, region, server_only, old_time_ms AS time_ms, -1 AS step
    FROM changes WHERE old_time_ms IS NOT NULL
    UNION ALL
    SELECT game, region, server_only, time_ms, 1 FROM changes WHERE seed IS NOT NULL
  )
  ${ADD_STEPS}`;

const WRITE_ENTRIES = `
  WITH ${CHANGES}
  INSERT OR REPLACE INTO entries (name_key, game, region, server_only, time_ms, won_at, seed)
  SELECT name_key, game, region, server_only, time_ms, won_at, seed
  FROM changes WHERE seed IS NOT NULL`;

const DELETE_ENTRIES = `
  DELETE FROM entries WHERE (name_key, game, region, server_only) IN (${VACATED})`;

/**
 * The statements that must follow, in the same batch, any change to the player or the `removed`
 * mark of win ?1. If nothing changed they write nothing. Counts go first, while the old entries
 * are still there to be read.
 */
export const UPDATE_ENTRIES = [UPDATE_COUNTS, WRITE_ENTRIES, DELETE_ENTRIES];
