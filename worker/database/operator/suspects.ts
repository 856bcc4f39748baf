/** The wins that the operator's `review` looks at. */

import type { GameId } from '../../../src/engine/games.ts';
import { isRemoved } from '../bans.ts';
import { ROOT } from '../counts.ts';
import { JOIN_NAMES } from '../held-names.ts';
import {
  ANY_TIMING,
  EITHER_TIMING,
  endOf,
  SERVER_TIMED,
  WORLD,
  weekOfWin,
} from '../leaderboards.ts';
import { IS_TAKEN_OFF, NAME } from '../owners.ts';
import { REPLAY } from '../replays.ts';
import { PASS_KEY } from '../settings.ts';
import { WAITING_NAME, waitingRename } from './changes.ts';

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

function describe(seeds: string): string {
  return `
    SELECT win.seed AS winId, win.game, win.period, win.time_ms AS timeMs,
      iif(${WAITING_NAME} IS NULL, player.id, held_player.id) AS playerId, ${NAME} AS name,
      ifnull(${waitingRename('held_name')}, ${WAITING_NAME}) AS heldName,
      win.doubts IS NULL AS isUnassessed,
      ${DOUBTS.map((doubts) => `ifnull(${doubts}, 0)`).join(' | ')} AS doubts, approved,
      ${countReports('time')} AS timeReports, ${countReports('name')} AS nameReports,
      EXISTS (
        SELECT * FROM entries AS entry WHERE (entry.owner, entry.game, entry.win) = (win.owner, win.game, win.id)
          AND entry.period IN (win.period, ${weekOfWin('win')})
      ) AS isOnTable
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

/** Takes `@since`. The first places in the world, of all time and of the periods open since then. */
export const READ_LEADERS = describe(`
  SELECT DISTINCT win.seed FROM counts AS root
  CROSS JOIN (VALUES (${ANY_TIMING}), (${SERVER_TIMED})) AS timing
  CROSS JOIN wins AS win ON win.id IN (
    SELECT win FROM entries
    WHERE (game, period) = (root.game, root.period)
      AND in_world > 0 AND in_world IN (timing.column1, ${EITHER_TIMING})
    ORDER BY time_ms, won_at LIMIT ${LEADERS_OF_EACH}
  )
  WHERE node = ${ROOT} AND region = '${WORLD}' AND ${endOf('root.period')} >= @since`);

export const READ_LATEST = describe(`
  SELECT seed FROM wins WHERE +owner IS NOT NULL ORDER BY id DESC LIMIT ${LATEST_WINS}`);

export const READ_PASS_KEY = `SELECT ${PASS_KEY} AS passKey`;

/** Takes `@winIds`, a JSON array. */
export const READ_REPLAYS = `
  SELECT seed AS winId, ${REPLAY} AS replay FROM wins AS win
  WHERE seed IN (SELECT value FROM json_each(@winIds))`;
