/** The wins that the operator's `review` looks at. */

import { ROOT } from '../counts.ts';
import { isWaiting } from '../held-names.ts';
import { ENTRY_SHOWS_WIN, endOf, isOnLeaderboardOf, WORLD } from '../leaderboards.ts';
import { playerIdIn } from '../owners.ts';
import { PASS_LENGTH } from '../replays.ts';

export interface SuspectRow {
  winId: string;
  seed: string;
  contest: string;
  timeMs: number;
  playerId: string | null;
  name: string | null;
  /** The name that approval would give it. */
  heldName: string | null;
  /** Whether an earlier Worker stored it, and so nothing has looked at it. */
  isUnassessed: 0 | 1;
  doubts: number;
  approved: 0 | 1;
  timeReports: number | null;
  nameReports: number | null;
  isOnTable: 0 | 1;
  replayEnd: string;
}

const LEADERS_OF_EACH = 10;
const LATEST_WINS = 200;

const countReports = (reason: string) =>
  `(SELECT reports FROM reports WHERE seed = win.seed AND reason = '${reason}')`;

function describe(seeds: string): string {
  return `
    SELECT win.seed AS winId, ifnull(daily_seed, win.seed) AS seed, win.game AS contest,
      win.time_ms AS timeMs, ${playerIdIn('ifnull(held.owner, win.name_key)')} AS playerId,
      win.name, ifnull(renamed.name, held.name) AS heldName, win.doubts IS NULL AS isUnassessed,
      ifnull(win.doubts, 0) | ifnull(held.doubts, 0) | ifnull(renamed.doubts, 0) AS doubts, approved,
      ${countReports('time')} AS timeReports, ${countReports('name')} AS nameReports,
      EXISTS (SELECT * FROM entries AS entry WHERE ${ENTRY_SHOWS_WIN}) AS isOnTable,
      substr(replay, -${PASS_LENGTH}) AS replayEnd
    FROM (${seeds}) AS asked CROSS JOIN wins AS win ON win.seed = asked.seed
    LEFT JOIN held_names AS held ON held.subject = win.seed AND ${isWaiting('held')}
    LEFT JOIN held_names AS renamed
      ON renamed.subject = ifnull(held.owner, win.name_key) AND renamed.subject = renamed.owner
      AND ${isWaiting('renamed')}
    WHERE NOT removed AND (NOT withdrawn OR held.name IS NOT NULL)`;
}

/** Held, doubted or reported. A player's held rename is listed under one win of theirs. */
export const READ_SUSPECTS = describe(`
  SELECT seed FROM wins INDEXED BY wins_doubted WHERE doubts > 0
  UNION SELECT seed FROM reports
  UNION SELECT iif(subject != owner, subject,
    (SELECT seed FROM wins WHERE name_key = owner AND NOT removed LIMIT 1))
  FROM held_names WHERE ${isWaiting('held_names')}`);

/** Takes `@since`. The first places in the world, of all time and of the periods open since then. */
export const READ_LEADERS = describe(`
  SELECT DISTINCT win.seed FROM counts AS root CROSS JOIN wins AS win ON win.seed IN (
    SELECT seed FROM entries AS entry WHERE ${isOnLeaderboardOf('entry', 'root')}
    ORDER BY time_ms, won_at, seed LIMIT ${LEADERS_OF_EACH}
  )
  WHERE node = ${ROOT} AND region = '${WORLD}' AND ifnull(${endOf('root.game')}, @since) >= @since`);

export const READ_LATEST = describe(`
  SELECT seed FROM wins WHERE +name_key IS NOT NULL ORDER BY rowid DESC LIMIT ${LATEST_WINS}`);

/** Takes `@winIds`, a JSON array. */
export const READ_REPLAYS = `
  SELECT seed AS winId, replay FROM wins WHERE seed IN (SELECT value FROM json_each(@winIds))`;
