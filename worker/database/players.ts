/**
 * A player's name and country are copied onto each of their wins, where pages read them. A rename
 * or an erasure changes the player's row, and the rest of its batch follows that row.
 */

import type {
  EraseReply,
  EraseRequest,
  PlayerReply,
  PlayerRequest,
  RenameReply,
} from '../../src/protocol/players.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { type Connection, readBatch, writeBatch } from './batches.ts';
import { dropEntries, moveEntries } from './entries.ts';
import {
  IS_KEY_HOLDER,
  identify,
  NAME_IS_BANNED,
  NAMING_IS_CURRENT,
  NEW_NAMING,
  namingValues,
} from './naming.ts';
import { ownerKeyOf } from './owners.ts';

interface StoredRow {
  name: string | null;
  country: string | null;
  bannedName: 0 | 1;
}

const SET_PLAYER = `
  INSERT INTO players (id, key_hash, name, name_key, country, naming)
  SELECT @playerId, @keyHash, @name, @nameKey, @country, ifnull(@naming, 0)
  WHERE NOT ${NAME_IS_BANNED}
  ON CONFLICT DO UPDATE
  SET name = @name, name_key = @nameKey, country = @country, naming = ${NEW_NAMING}
  WHERE ${IS_KEY_HOLDER} AND ${NAMING_IS_CURRENT}
    AND (name, country, naming) IS NOT (@name, @country, ${NEW_NAMING})`;

const standing = (column: string) => `(SELECT ${column} FROM players WHERE ${IS_KEY_HOLDER})`;

/** Whether a win or an entry is the player's, provided that the player's own row passes a test. */
const isTheirsIf = (test: string) => `
  name_key = (SELECT ${ownerKeyOf('id')} FROM players WHERE ${IS_KEY_HOLDER} AND ${test})`;

const IS_OF_NAMED = isTheirsIf('name IS NOT NULL');
const IS_OF_ERASED = isTheirsIf('name IS NULL');

const RENAME = [
  SET_PLAYER,
  `UPDATE wins
   SET name = ${standing('name')}, country = ${standing('country')},
     entered_as = iif(removed, entered_as, ${standing('country')} || name_key)
   WHERE ${IS_OF_NAMED} AND (name, country) IS NOT ${standing('name, country')}`,
  ...moveEntries(IS_OF_NAMED, standing('country')),
  `SELECT name, country, ${NAME_IS_BANNED} AND ${NAMING_IS_CURRENT} AS bannedName
   FROM players WHERE ${IS_KEY_HOLDER}`,
];

const ERASE = [
  SET_PLAYER,
  ...dropEntries(IS_OF_ERASED),
  `UPDATE wins
   SET name = NULL, name_key = NULL, country = NULL, former_country = NULL, entered_as = NULL
   WHERE ${IS_OF_ERASED}`,
];

const READ_PLAYER = 'SELECT id, name, country FROM players WHERE id = @id AND name IS NOT NULL';

/** Creates or renames a player, and gives the name that stands: none, if a later erasure does. */
export async function renamePlayer(
  db: Connection,
  { key, naming, ...player }: PlayerRequest,
): Promise<{ ok: true; reply: RenameReply } | Refusal> {
  const identity = await identify(key);
  const values = { ...identity, ...namingValues(player, naming) };
  const stored = await writeBatch<StoredRow>(db, RENAME, values);
  if (!stored || stored.bannedName) return refusal('removed');

  const { name, country } = stored;
  return { ok: true, reply: { id: identity.playerId, ...(name && country && { name, country }) } };
}

/** An unknown key is recorded as erased too, since its first win may still be on its way. */
export async function erasePlayer(db: Connection, request: EraseRequest): Promise<EraseReply> {
  const identity = await identify(request.key);
  await writeBatch(db, ERASE, { ...identity, ...namingValues(undefined, request.naming) });
  return { id: identity.playerId };
}

export async function readPlayer(db: Connection, id: string): Promise<PlayerReply | undefined> {
  const [[player]] = await readBatch<[PlayerReply[]]>(db, [READ_PLAYER], { id });
  return player;
}
