/** Taking wins off the tables, and putting them back. A row stays, so it cannot be sent again. */

import { ownerKeyOf } from '../owners.ts';
import {
  BANS_OF_WIN,
  BY_BAN,
  BY_ID,
  BY_REMOVAL,
  type Change,
  IS_CHOSEN,
  NAME_KEY_OF_WIN,
  tidied,
  WIN_IS_CHOSEN,
} from './changes.ts';

const IS_UNKNOWN = 'win.seed IS NULL';
const WINS_AND_HELD_NAMES = 'wins AS win LEFT JOIN held_names AS held ON held.subject = win.seed';

const MARK_REMOVED = `
  UPDATE wins SET removed = removed | ${BY_REMOVAL} WHERE ${IS_CHOSEN} AND NOT removed & ${BY_REMOVAL}`;

export const REMOVE: Change = { wins: BY_ID, isUnfit: IS_UNKNOWN, statements: [MARK_REMOVED] };

/** Takes `@piece` of a name's key and `@since`, either of which may be null. It reads every win. */
export const REMOVE_MATCHING: Change = {
  wins: `
    SELECT seed FROM ${WINS_AND_HELD_NAMES}
    WHERE NOT removed & ${BY_REMOVAL} AND ifnull(arrived_at, won_at) >= ifnull(@since, 0)
      AND (@piece IS NULL OR instr(${NAME_KEY_OF_WIN}, @piece))`,
  statements: [MARK_REMOVED],
};

/** A win that the first release banned passes to that ban, and comes back when it is lifted. */
export const RESTORE: Change = {
  wins: BY_ID,
  isUnfit: IS_UNKNOWN,
  statements: [
    `INSERT OR IGNORE INTO banned_wins (seed, ban)
     SELECT seed, (${BANS_OF_WIN}) FROM ${WINS_AND_HELD_NAMES}
     WHERE ${WIN_IS_CHOSEN} AND removed = ${BY_REMOVAL} AND EXISTS (${BANS_OF_WIN})`,
    `UPDATE wins
     SET removed = iif(EXISTS (SELECT * FROM banned_wins WHERE seed = wins.seed), ${BY_BAN}, 0)
     WHERE ${IS_CHOSEN} AND removed`,
  ],
};

const FIRST_WORD = `substr(@ban, 1, instr(@ban || ' ', ' ') - 1)`;

/** The key, or an older row's untrimmed form of it. The ranges keep the search within the index. */
const HAS_KEY = `
  (name_key BETWEEN ' ' AND '!' OR name_key BETWEEN ${FIRST_WORD} AND ${FIRST_WORD} || '!')
  AND ${tidied('name_key')} = @ban`;

/** A win whose rename is held is not under its new name yet, but an unnamed one is. */
const WINS_UNDER_BAN = `
  SELECT seed FROM wins WHERE ${HAS_KEY}
  UNION SELECT seed FROM wins
  WHERE name_key IN (SELECT ${ownerKeyOf('id')} FROM players WHERE players.name_key = @ban)
  UNION SELECT seed FROM held_names AS held CROSS JOIN wins AS win ON win.seed = held.subject
  WHERE @ban IN (held.name_key, held.owner) AND win.name IS NULL`;

/**
 * Takes `@ban`: a name's key, which reaches whoever uses it, or a player's key as an owner.
 * It also reads the held renames that it turns down.
 */
export const BAN: Change = {
  wins: WINS_UNDER_BAN,
  alsoRead: `
    SELECT subject FROM held_names WHERE name_key = @ban
      AND NOT EXISTS (SELECT * FROM wins WHERE seed = subject AND name IS NULL)`,
  statements: [
    'INSERT OR IGNORE INTO bans (name_key) VALUES (@ban)',
    'INSERT OR IGNORE INTO banned_wins (seed, ban) SELECT seed, @ban FROM chosen',
    `UPDATE wins SET removed = removed | ${BY_BAN} WHERE ${IS_CHOSEN} AND NOT removed & ${BY_BAN}`,
  ],
};

export const FIND_PLAYER = 'SELECT id FROM players WHERE id = @playerId';
export const FIND_BAN = `SELECT name_key FROM bans WHERE ${HAS_KEY}`;

/** Takes `@ban`. It also reads the wins that it does not bring back, since they were removed. */
export const UNBAN: Change = {
  wins: 'SELECT seed FROM banned_wins WHERE ban = @ban',
  alsoRead: `
    SELECT seed AS winId FROM wins WHERE removed & ${BY_REMOVAL}
      AND seed IN (${WINS_UNDER_BAN} UNION SELECT seed FROM banned_wins WHERE ban = @ban)`,
  statements: [
    `DELETE FROM bans WHERE ${HAS_KEY}`,
    `DELETE FROM banned_wins WHERE ${IS_CHOSEN} AND ban = @ban`,
    `UPDATE wins SET removed = removed & ~${BY_BAN}
     WHERE ${IS_CHOSEN} AND NOT EXISTS (SELECT * FROM banned_wins WHERE seed = wins.seed)`,
  ],
};
