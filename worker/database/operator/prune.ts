/** Drops what is older than `@before`: wins that never had a name, and weeks' and days' tables. */

import { endOf } from '../leaderboards.ts';

/** These keep a batch within D1's time limit. */
export const WINS_AT_ONCE = 20_000;
export const CONTESTS_AT_ONCE = 100;

/**
 * A withdrawn or removed win stays, or sending it again would undo that. A dropped one that is
 * later sent with a name is stored anew, as device-timed.
 */
const OLD_WINS = `
  SELECT seed FROM wins
  WHERE name_key IS NULL AND NOT withdrawn AND NOT removed AND ifnull(arrived_at, won_at) < @before
    AND seed NOT IN (SELECT subject FROM held_names)`;

const OLD_CONTESTS = `
  SELECT DISTINCT game FROM counts WHERE instr(game, '/') AND ${endOf('game')} <= @before ORDER BY game`;

export const COUNT_OLD = `
  SELECT (SELECT count(*) FROM (${OLD_WINS})) AS wins,
    (SELECT count(*) FROM (${OLD_CONTESTS})) AS contests`;

/** It records how far first, so that no late win starts a dropped table again. */
export const PRUNE_SOME = [
  `INSERT INTO settings (name, value) VALUES ('prunedBefore', CAST(@before AS INTEGER))
   ON CONFLICT DO UPDATE SET value = excluded.value WHERE @before > CAST(value AS INTEGER)`,
  `DELETE FROM entries WHERE game IN (${OLD_CONTESTS} LIMIT ${CONTESTS_AT_ONCE})`,
  `DELETE FROM counts WHERE game IN (${OLD_CONTESTS} LIMIT ${CONTESTS_AT_ONCE})`,
  `DELETE FROM wins WHERE seed IN (${OLD_WINS} LIMIT ${WINS_AT_ONCE})`,
  'DELETE FROM reports WHERE NOT EXISTS (SELECT * FROM wins WHERE seed = reports.seed)',
];
