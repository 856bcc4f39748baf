/** The wins and names that the operator looks at. `readLists` gives these their values. */

import type { GameId } from '../../../src/engine/games.ts';
import { isBanned, isPlayerBanned, isRemoved } from '../bans.ts';
import { JOIN_NAMES } from '../held-names.ts';
import { ANY_TIMING, EITHER_TIMING, SERVER_TIMED, weekOfWin } from '../leaderboards.ts';
import { IS_TAKEN_OFF, JOIN_PLAYER, NAME } from '../owners.ts';
import { REPLAY } from '../replays.ts';
import { PASS_KEY } from '../settings.ts';
import { IS_BY_REMOVAL, WAITING_NAME, waitingRename } from './changes.ts';

export interface SuspectRow {
  winId: string;
  game: GameId;
  period: string;
  timeMs: number;
  playerId: string | null;
  name: string | null;
  /** The name that approval would give it. */
  heldName: string | null;
  /** Whether it was stored before there were doubts, and so nothing has looked at it. */
  isUnassessed: 0 | 1;
  doubts: number;
  approved: 0 | 1;
  timeReports: number | null;
  nameReports: number | null;
  isOnTable: 0 | 1;
  /** When it came, or else when it or its player was last named. */
  namedAt: number;
}

/** With the leaderboard on which it stands highest. */
export interface LeaderRow extends SuspectRow {
  rank: number;
  rankPeriod: string;
  rankTiming: number;
}

export interface NameRow {
  playerId: string;
  name: string;
  heldName: string | null;
  doubts: number;
  namedAt: number | null;
}

const LEADERS_OF_EACH = 10;
const LATEST_WINS = 200;

const countReports = (reason: string): string =>
  `(SELECT reports FROM reports WHERE seed = win.seed AND reason = '${reason}')`;

const DOUBTS = [
  'win.doubts',
  'player.doubts',
  `iif(${WAITING_NAME} IS NULL, 0, held.doubts | ifnull(held_player.doubts, 0))`,
  waitingRename('held_doubts'),
];

/** `seeds` may select more than a `seed`, which the rows then have too. */
function describe(seeds: string): string {
  return `
    SELECT asked.*, win.seed AS winId, win.game, win.period, win.time_ms AS timeMs,
      iif(${WAITING_NAME} IS NULL, player.id, held_player.id) AS playerId, ${NAME} AS name,
      ifnull(${waitingRename('held_name')}, ${WAITING_NAME}) AS heldName,
      win.doubts IS NULL AS isUnassessed,
      ${DOUBTS.map((doubts) => `ifnull(${doubts}, 0)`).join(' | ')} AS doubts, approved,
      ${countReports('time')} AS timeReports, ${countReports('name')} AS nameReports,
      EXISTS (
        SELECT * FROM entries AS entry WHERE (entry.owner, entry.game, entry.win) = (win.owner, win.game, win.id)
          AND entry.period IN (win.period, ${weekOfWin('win')})
      ) AS isOnTable,
      coalesce(iif(held.seed IS NULL, player.named_at, NULL), renamed_at, arrived_at) AS namedAt
    FROM (${seeds}) AS asked CROSS JOIN wins AS win ON win.seed = asked.seed ${JOIN_NAMES}
    WHERE NOT ${isRemoved('win.seed')} AND (NOT ${IS_TAKEN_OFF} OR ${WAITING_NAME} IS NOT NULL)`;
}

/** Held, doubted or reported. A player's held rename is listed under one win of theirs. */
export const READ_SUSPECTS = describe(`
  SELECT seed FROM wins INDEXED BY wins_doubted WHERE doubts > 0
  UNION SELECT seed FROM wins WHERE owner IN (SELECT owner FROM players WHERE doubts > 0)
  UNION SELECT seed FROM reports
  UNION SELECT seed FROM held_names
  UNION SELECT (
    SELECT seed FROM wins AS win WHERE owner = players.owner AND NOT ${isRemoved('win.seed')} LIMIT 1
  ) FROM players WHERE held_key IS NOT NULL`);

/** Doubted names and held renames that `READ_SUSPECTS` has no win to list under. */
export const READ_NAMES = `
  SELECT * FROM (
    SELECT id AS playerId, name, named_at AS namedAt, iif(${isBanned('held_key')}, NULL, held_name) AS heldName,
      doubts | iif(${isBanned('held_key')}, 0, ifnull(held_doubts, 0)) AS doubts
    FROM players
    WHERE id IN (SELECT id FROM players WHERE doubts > 0 UNION SELECT id FROM players WHERE held_key IS NOT NULL)
      AND NOT ${isPlayerBanned('players')} AND NOT EXISTS (
        SELECT * FROM (
          SELECT seed FROM wins WHERE owner = players.owner
          UNION ALL SELECT seed FROM held_names WHERE owner = players.owner
        ) AS own WHERE NOT ${isRemoved('own.seed')})
  ) WHERE doubts ORDER BY namedAt`;

const FIRST_PLACES = `
  SELECT json_group_array(win) FROM (
    SELECT win FROM entries
    WHERE (game, period) = (games.value, periods.value)
      AND in_world > 0 AND in_world IN (timing.column1, ${EITHER_TIMING})
    ORDER BY time_ms, won_at LIMIT ${LEADERS_OF_EACH}
  )`;

/**
 * The first places in the world, of `@games` in `@periods`, that the operator has not approved. The
 * highest come first, and of those, all time before a week, and a week before a day.
 */
export const READ_LEADERS = `${describe(`
  SELECT win.seed, place.key + 1 AS rank, periods.value AS rankPeriod, timing.column1 AS rankTiming,
    min(printf('%02d%d%d', place.key, instr('wd', substr(periods.value || ' ', 1, 1)), timing.column1)) AS height
  FROM json_each(@games) AS games CROSS JOIN json_each(@periods) AS periods
  CROSS JOIN (VALUES (${ANY_TIMING}), (${SERVER_TIMED})) AS timing
  CROSS JOIN json_each((${FIRST_PLACES})) AS place CROSS JOIN wins AS win ON win.id = place.value
  WHERE NOT win.approved GROUP BY win.seed`)} ORDER BY height, win.id`;

/** Ids follow the order of arrival, so this reads no win from before `@midnight`. */
export const COUNT_TODAYS_WINS = `
  SELECT count(*) AS wins FROM wins WHERE id > ifnull(
    (SELECT id FROM wins WHERE arrived_at < @midnight ORDER BY id DESC LIMIT 1), 0)`;

export const READ_LATEST = describe(`
  SELECT seed FROM wins WHERE +owner IS NOT NULL ORDER BY id DESC LIMIT ${LATEST_WINS}`);

/** Takes `@winIds`, a JSON array, and gives each its `Standing`. */
export const READ_STANDINGS = `
  SELECT win.seed AS winId, CASE
    WHEN EXISTS (SELECT * FROM removals WHERE seed = win.seed AND ${IS_BY_REMOVAL}) THEN 'removed'
    WHEN ${isRemoved('win.seed')} THEN 'banned'
    WHEN ${IS_TAKEN_OFF} THEN 'withdrawn'
    WHEN approved THEN 'approved'
    WHEN ${NAME} IS NULL THEN 'unnamed'
    ELSE 'public' END AS standing
  FROM json_each(@winIds) AS asked CROSS JOIN wins AS win ON win.seed = asked.value ${JOIN_PLAYER}`;

export const READ_PASS_KEY = `SELECT ${PASS_KEY} AS passKey`;

/** Takes `@winIds`, a JSON array. */
export const READ_REPLAYS = `
  SELECT seed AS winId, ${REPLAY} AS replay FROM wins AS win
  WHERE seed IN (SELECT value FROM json_each(@winIds))`;
