/**
 * Keeps `entries` and `counts` equal to what `wins` implies.
 *
 * D1's only transaction is a batch, in which nothing read can steer what follows. So each
 * statement works out for itself, from the rows as they stand, what has to change. Counts always
 * go first, while the old entries are still there to be read.
 *
 * A slot is an owner's place on a leaderboard, filled or not. A query for slots selects `name_key`,
 * `home` (the `game` of the wins that can fill it) and the leaderboard.
 */

import { ADD_STEPS } from './counts.ts';
import {
  competes,
  ENTRY_SHOWS_WIN,
  isOnLeaderboardOf,
  LEADERBOARD,
  leaderboardOf,
  leaderboardsOfWins,
  WORLD,
  weeklyContestOf,
} from './leaderboards.ts';

/** What `entered_as` holds once a win's entries are up to date. */
export const ENTERED_AS = 'iif(removed, NULL, country || name_key)';
export const ENTERED_OWNER = 'substr(win.entered_as, 3)';

/** Whether a win has changed since then. The index `wins_behind` has the same condition. */
export const IS_BEHIND = `(entered_as IS NOT ${ENTERED_AS} OR former_country IS NOT NULL)`;

const SLOT = `entry.name_key, entry.home, ${leaderboardOf('entry')}`;

const JOIN_HELD = `
  LEFT JOIN entries AS held ON held.name_key = entry.name_key AND ${isOnLeaderboardOf('held', 'entry')}`;

/** Whether a row of `wins` may fill the slot named `entry`. */
function qualifies(win: string): string {
  return `(${win}.name_key IS entry.name_key AND ${competes(win)})`;
}

/**
 * The slots that show a matching `win` but no longer should. The second search finds the weekly
 * ones of a win that is behind (see catch-up.ts), whose country of that time may be lost.
 */
function vacatedSlots(matches: string): string {
  const search = (isShown: string) => `
    SELECT entry.name_key, win.game AS home, ${leaderboardOf('entry')}
    FROM wins AS win CROSS JOIN entries AS entry
    WHERE ${matches} AND ${isShown} AND NOT ${qualifies('win')}`;
  const isShownInWeek = `
    entry.name_key = ${ENTERED_OWNER} AND entry.game = ${weeklyContestOf('win')}
    AND entry.seed = win.seed`;
  return `${search(ENTRY_SHOWS_WIN)} UNION ${search(isShownInWeek)}`;
}

/** Changes that give each slot its owner's best eligible win there, or empty it. */
function refill(slots: string, isEligible: string): string {
  return `
    SELECT ${SLOT}, held.time_ms AS old_time_ms, best.time_ms, best.won_at, best.seed
    FROM (${slots}) AS entry ${JOIN_HELD}
    LEFT JOIN wins AS best ON best.rowid = (
      SELECT rowid FROM wins AS other
      WHERE other.name_key = entry.name_key AND other.game = entry.home
        AND ${competes('other')} AND ${isEligible}
      ORDER BY time_ms, won_at, seed LIMIT 1
    )
    WHERE best.seed IS NOT held.seed`;
}

const WIN_SLOT = 'win.name_key, win.game AS home';

/** Changes that put one win wherever it is its owner's first or best, with no search for others. */
function enter(matches: string): string {
  const entries = leaderboardsOfWins(`${WIN_SLOT}, win.time_ms, win.won_at, win.seed`, matches);
  return `
    SELECT ${SLOT}, held.time_ms AS old_time_ms, entry.time_ms, entry.won_at, entry.seed
    FROM (${entries}) AS entry ${JOIN_HELD}
    WHERE held.seed IS NULL
      OR (entry.time_ms, entry.won_at, entry.seed) < (held.time_ms, held.won_at, held.seed)`;
}

/** In `changes`, an entry is new if `old_time_ms` is null, and goes if `seed` is. */
function applyChanges(changes: string, matches: string): string[] {
  return [
    `WITH changes AS (${changes}), steps AS (
       SELECT ${LEADERBOARD}, old_time_ms AS time_ms, -1 AS step
       FROM changes WHERE old_time_ms IS NOT NULL
       UNION ALL
       SELECT ${LEADERBOARD}, time_ms, 1 FROM changes WHERE seed IS NOT NULL
     ) ${ADD_STEPS}`,
    `INSERT OR REPLACE INTO entries (name_key, ${LEADERBOARD}, time_ms, won_at, seed)
     SELECT name_key, ${LEADERBOARD}, time_ms, won_at, seed FROM (${changes}) WHERE seed IS NOT NULL`,
    `DELETE FROM entries WHERE (name_key, ${LEADERBOARD}) IN (
       SELECT name_key, ${LEADERBOARD} FROM (${vacatedSlots(matches)})
     )`,
    `UPDATE wins AS win SET entered_as = ${ENTERED_AS}, former_country = NULL
     WHERE ${matches} AND ${IS_BEHIND}`,
  ];
}

const IS_THE_WIN = 'win.seed = @winId';
/** A win that is behind joins its week only by catching up, or `entered_as` would not find it. */
const MAY_MOVE_UP = `(entry.game = entry.home OR NOT ${IS_BEHIND})`;

/**
 * The statements that must follow, in the same batch, any change to the owner, the country or the
 * `removed` mark of win `@winId`. If nothing changed they write nothing.
 */
export const UPDATE_ENTRIES = applyChanges(
  `${refill(vacatedSlots(IS_THE_WIN), MAY_MOVE_UP)} UNION ALL ${enter(IS_THE_WIN)}`,
  IS_THE_WIN,
);

/** The same for every `win` that matches. It reads more for each, since two may want one slot. */
export function updateEntriesOfWins(matches: string): string[] {
  const slots = `${vacatedSlots(matches)} UNION ${leaderboardsOfWins(WIN_SLOT, matches)}`;
  const isEligible = `(${MAY_MOVE_UP} OR other.seed = held.seed
    OR other.rowid IN (SELECT rowid FROM wins AS win WHERE ${matches}))`;
  return applyChanges(refill(slots, isEligible), matches);
}

/** For owners whose every win goes, so that no entry has a next best to pass to. */
export function dropEntries(isOwner: string): string[] {
  return [
    `WITH steps AS (SELECT *, -1 AS step FROM entries WHERE ${isOwner}) ${ADD_STEPS}`,
    `DELETE FROM entries WHERE ${isOwner}`,
  ];
}

/** For an owner whose every win is now for `country`. */
export function moveEntries(isOwner: string, country: string): string[] {
  const isMoving = `${isOwner} AND region NOT IN ('${WORLD}', ${country})`;
  return [
    `WITH moving AS (SELECT * FROM entries WHERE ${isMoving}), steps AS (
       SELECT ${LEADERBOARD}, time_ms, -1 AS step FROM moving
       UNION ALL
       SELECT ${leaderboardOf('moving', country)}, time_ms, 1 FROM moving
     ) ${ADD_STEPS}`,
    `UPDATE entries SET region = ${country} WHERE ${isMoving}`,
  ];
}
