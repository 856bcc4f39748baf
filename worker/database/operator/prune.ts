/** Drops what is older than `@before`: wins that never had a name, and weeks' and days' tables. */

import { isRemoved } from '../bans.ts';
import { endOf } from '../leaderboards.ts';

/** These keep a batch within D1's time limit. */
export const WINS_AT_ONCE = 20_000;
export const CONTESTS_AT_ONCE = 100;

/** A withdrawn or removed win stays, or sending it again would undo that. */
const OLD_WINS = `
  SELECT seed FROM wins AS win
  WHERE owner IS NULL AND arrived_at < @before AND NOT ${isRemoved('win.seed')}
    AND seed NOT IN (SELECT seed FROM held_names)`;

const OLD_CONTESTS = `
  SELECT DISTINCT game, period FROM counts WHERE ${endOf('period')} <= @before ORDER BY game, period`;

export const COUNT_OLD = `
  SELECT (SELECT count(*) FROM (${OLD_WINS})) AS wins,
    (SELECT count(*) FROM (${OLD_CONTESTS})) AS contests`;

const IS_OLD_CONTEST = `(game, period) IN (${OLD_CONTESTS} LIMIT ${CONTESTS_AT_ONCE})`;

/** It records how far first, so that no late win starts a dropped table again. */
export const PRUNE_SOME = [
  `INSERT INTO settings (name, value) VALUES ('prunedBefore', CAST(@before AS INTEGER))
   ON CONFLICT DO UPDATE SET value = excluded.value WHERE @before > CAST(value AS INTEGER)`,
  `DELETE FROM entries WHERE ${IS_OLD_CONTEST}`,
  `DELETE FROM counts WHERE ${IS_OLD_CONTEST}`,
  `DELETE FROM wins WHERE seed IN (${OLD_WINS} LIMIT ${WINS_AT_ONCE})`,
  ...['reports', 'replay_parts'].map(
    (table) =>
      `DELETE FROM ${table} WHERE NOT EXISTS (SELECT * FROM wins WHERE seed = ${table}.seed)`,
  ),
];
