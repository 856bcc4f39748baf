/**
 * Undoes an approval, by putting back the rows that it changed. Their copy holds names, which an
 * erasure could not reach, so it is kept in the operator's browser and not in the database.
 */

import { updateEntriesOfPlayers } from '../entries.ts';
import { heldForName } from '../held-names.ts';
import { NAME } from '../owners.ts';
import { BY_ID, type Change } from './changes.ts';

const OWNERS = `
  SELECT owner FROM wins WHERE seed = @winId UNION SELECT owner FROM held_names WHERE seed = @winId
  UNION SELECT owner FROM players WHERE id = @playerId`;

const PLAYERS = `SELECT owner FROM players WHERE owner IN (${OWNERS})`;

/** What approving `@winId` or `@playerId`, of which one is null, may change. */
export const READ_SCOPE = `
  SELECT
    (SELECT json_group_array(seed) FROM (
      SELECT seed FROM wins WHERE seed = @winId UNION ${heldForName(PLAYERS)})) AS winIds,
    (SELECT json_group_array(id) FROM players
      WHERE owner IN (${OWNERS}) AND (doubts OR held_key IS NOT NULL)) AS playerIds`;

// The rest take that scope.

const IS_WIN = `seed IN (${BY_ID})`;
const IS_PLAYER = 'id IN (SELECT value FROM json_each(@playerIds))';
const OWNERS_IN_SCOPE = `SELECT owner FROM players WHERE ${IS_PLAYER}`;

/** Each table's key comes first. */
const COLUMNS = {
  players: 'id, name, name_key, country, doubts, held_name, held_key, held_country, held_doubts',
  wins: 'seed, owner, name, country, doubts, approved',
  held_names: 'seed, owner, name, country, doubts',
  reports: 'seed, reason, reports',
};

type Table = keyof typeof COLUMNS;

const TABLES = Object.keys(COLUMNS) as Table[];

function copy(table: Table): string {
  return `'${table}', json((
    SELECT json_group_array(json_array(${COLUMNS[table]})) FROM ${table}
    WHERE ${table === 'players' ? IS_PLAYER : IS_WIN}))`;
}

/** The rows as JSON, with what else would make an undoing wrong: a later name, an erasure, or a later win. */
export const ROWS = `json_object(${TABLES.map(copy).join(', ')},
  'names', (SELECT group_concat(${NAME}) FROM wins AS win LEFT JOIN players AS player USING (owner) WHERE ${IS_WIN}),
  'owners', (SELECT group_concat(owner) FROM (${OWNERS_IN_SCOPE})),
  'shown', (SELECT count(*) FROM wins WHERE owner IN (${OWNERS_IN_SCOPE})))`;

function valuesOf(table: Table): string {
  return COLUMNS[table]
    .split(',')
    .map((_, at) => `saved.value ->> ${at}`)
    .join(', ');
}

const saved = (table: Table): string => `json_each(@before, '$.${table}') AS saved`;

const update = (table: Table, key: string): string => `
  UPDATE ${table} SET (${COLUMNS[table]}) = (${valuesOf(table)})
  FROM ${saved(table)} WHERE ${table}.${key} = saved.value ->> 0`;

const insert = (table: Table): string => `
  INSERT OR REPLACE INTO ${table} (${COLUMNS[table]}) SELECT ${valuesOf(table)} FROM ${saved(table)}`;

/** Takes the `ROWS` from `@before` the approval and from just `@after`. No banned name may come back. */
export const CAN_UNAPPROVE = `
  json_remove(${ROWS}, '$.reports') = json_remove(@after, '$.reports') AND NOT EXISTS (
    SELECT * FROM bans WHERE name_key IN (
      SELECT saved.value ->> 2 FROM ${saved('players')} UNION SELECT saved.value ->> 1 FROM ${saved('wins')}))`;

export const UNAPPROVE: Change = {
  wins: BY_ID,
  statements: [
    update('players', 'id'),
    ...updateEntriesOfPlayers(OWNERS_IN_SCOPE),
    update('wins', 'seed'),
    insert('held_names'),
    insert('reports'),
  ],
};
