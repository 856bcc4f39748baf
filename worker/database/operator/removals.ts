/** Taking wins off the tables, and putting them back. A row stays, so it cannot be sent again. */

import { PLAY_DOUBTS } from '../../doubt/reasons.ts';
import { FORGOTTEN, isRemoved, PLAYER_BAN, REMOVED } from '../bans.ts';
import { IS_CHOSEN } from '../chosen.ts';
import { JOIN_NAMES } from '../held-names.ts';
import { erasing, JOIN_PLAYER, NAME, NOBODY } from '../owners.ts';
import {
  BAN_COVERS_WIN,
  BY_ID,
  type Change,
  IS_BY_REMOVAL,
  NAME_KEY_OF_WIN,
  tidied,
} from './changes.ts';

const IS_UNKNOWN = 'win.seed IS NULL';

const MARK_REMOVED = 'INSERT OR IGNORE INTO removals (seed, cause) SELECT seed, @cause FROM chosen';

/** Takes the `@cause` of the removal. */
export const REMOVE: Change = { wins: BY_ID, isUnfit: IS_UNKNOWN, statements: [MARK_REMOVED] };

/** Takes `@cause`, and `@piece` of a name's key and `@since`, which may be null. It reads every win. */
export const REMOVE_MATCHING: Change = {
  wins: `
    SELECT win.seed FROM wins AS win ${JOIN_NAMES}
    WHERE arrived_at >= ifnull(@since, 0) AND (@piece IS NULL OR instr(${NAME_KEY_OF_WIN}, @piece))
      AND NOT EXISTS (SELECT * FROM removals WHERE seed = win.seed AND cause IN (@cause, '${FORGOTTEN}'))`,
  statements: [MARK_REMOVED],
};

function ownersOf(seeds: string): string {
  return `
    SELECT owner FROM wins WHERE seed IN (${seeds})
    UNION SELECT owner FROM held_names WHERE seed IN (${seeds})`;
}

function winsOf(owners: string): string {
  return `
    SELECT seed FROM wins WHERE owner IN (${owners})
    UNION SELECT seed FROM held_names WHERE owner IN (${owners})`;
}

/**
 * A removal, with the cause `FORGOTTEN`, that also deletes the wins' names, and erases a player who
 * has no win left. It also reads the other wins that still hold those names.
 */
export function forgetting(removal: Change): Change {
  const named = `SELECT owner FROM (${ownersOf(removal.wins)}) WHERE owner != '${NOBODY}'`;
  return {
    ...removal,
    alsoRead: `SELECT seed FROM (${winsOf(named)}) WHERE seed NOT IN (${removal.wins})`,
    statements: [
      ...removal.statements,
      `UPDATE players SET ${erasing(`'P' || hex(randomblob(8))`)}
       WHERE owner IN (${ownersOf('SELECT seed FROM chosen')})
         AND NOT EXISTS (SELECT * FROM (${winsOf('players.owner')}) AS own WHERE NOT ${isRemoved('own.seed')})`,
      `UPDATE wins SET (owner, name, country) = ('${NOBODY}', NULL, NULL), doubts = doubts & ${PLAY_DOUBTS}
       WHERE ${IS_CHOSEN}`,
      `DELETE FROM held_names
       WHERE ${IS_CHOSEN} OR name IS NULL AND owner NOT IN (SELECT owner FROM players)`,
    ],
  };
}

/** A win that a ban covers passes to that ban, and comes back when it is lifted. */
export const RESTORE: Change = {
  wins: BY_ID,
  isUnfit: IS_UNKNOWN,
  statements: [
    `INSERT OR IGNORE INTO removals (seed, cause)
     SELECT win.seed, ${tidied('bans.name_key')} FROM wins AS win ${JOIN_NAMES} CROSS JOIN bans
     WHERE win.${IS_CHOSEN} AND ${isRemoved('win.seed')} AND ${BAN_COVERS_WIN}`,
    `DELETE FROM removals WHERE ${IS_CHOSEN} AND ${IS_BY_REMOVAL}`,
  ],
};

const CAUSES_OF_REMOVAL = `SELECT group_concat(cause) FROM removals WHERE seed = @winId AND ${IS_BY_REMOVAL}`;

/** These take `@winId`. A win that was also forgotten must not get its name back by an Undo. */
export const CAN_REMOVE = `
  EXISTS (SELECT * FROM wins WHERE seed = @winId) AND (${CAUSES_OF_REMOVAL}) IS NULL`;
export const IS_ONLY_REMOVED = `(${CAUSES_OF_REMOVAL}) IS '${REMOVED}'`;

const FIRST_WORD = `substr(@ban, 1, instr(@ban || ' ', ' ') - 1)`;

/** The ban's key, or an older row's untrimmed form of it. The ranges keep the search within an index. */
function isBansKey(column: string): string {
  return `(${column} BETWEEN ' ' AND '!' OR ${column} BETWEEN ${FIRST_WORD} AND ${FIRST_WORD} || '!')
    AND ${tidied(column)} = @ban`;
}

const OWNERS_UNDER_BAN = `
  SELECT @ban UNION SELECT owner FROM players WHERE name_key = @ban
  UNION SELECT owner FROM players
  WHERE @ban GLOB '${PLAYER_BAN}*' AND id = substr(@ban, ${PLAYER_BAN.length + 1})`;

const heldUnderBan = (matches: string): string => `
  SELECT win.seed FROM held_names AS held CROSS JOIN wins AS win USING (seed) ${JOIN_PLAYER}
  WHERE held.owner IN (${OWNERS_UNDER_BAN}) AND ${matches}`;

/** A win whose rename is held is not under its new name yet, but an unnamed one is. */
const WINS_UNDER_BAN = `
  SELECT seed FROM wins WHERE ${isBansKey('owner')}
  UNION SELECT seed FROM wins WHERE owner IN (${OWNERS_UNDER_BAN})
  UNION ${heldUnderBan(`${NAME} IS NULL`)}`;

/**
 * Takes `@ban`: a name's key, which reaches whoever uses it, or a player's.
 * It also reads the held renames that it turns down.
 */
export const BAN: Change = {
  wins: WINS_UNDER_BAN,
  alsoRead: `${heldUnderBan(`${NAME} IS NOT NULL`)} UNION SELECT id FROM players WHERE held_key = @ban`,
  statements: [
    'INSERT OR IGNORE INTO bans (name_key) VALUES (@ban)',
    'INSERT OR IGNORE INTO removals (seed, cause) SELECT seed, @ban FROM chosen',
  ],
};

export const FIND_PLAYER = 'SELECT id FROM players WHERE id = @playerId';
export const FIND_BAN = `SELECT name_key FROM bans WHERE ${isBansKey('name_key')}`;

const TAKEN_BY_BAN = 'SELECT seed FROM removals WHERE cause = @ban';

/** Takes `@ban`. It also reads the wins that it does not bring back, since they were removed. */
export const UNBAN: Change = {
  wins: TAKEN_BY_BAN,
  alsoRead: `
    SELECT DISTINCT seed AS winId FROM removals
    WHERE ${IS_BY_REMOVAL} AND seed IN (${WINS_UNDER_BAN} UNION ${TAKEN_BY_BAN})`,
  statements: [
    `DELETE FROM bans WHERE ${isBansKey('name_key')}`,
    `DELETE FROM removals WHERE ${IS_CHOSEN} AND cause = @ban`,
  ],
};
