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
import { NAME_DOUBTS, PLAY_DOUBTS } from '../doubt/reasons.ts';
import { type Refusal, refusal } from '../refusals.ts';
import { type Connection, readBatch, writeBatch } from './batches.ts';
import { dropEntries, moveEntries, updateEntriesOfWins } from './entries.ts';
import { applyHeldNames, HOLD, isWaiting } from './held-names.ts';
import {
  IS_KEY_HOLDER,
  identify,
  isApprovedName,
  NAME_IS_BANNED,
  NAMING_IS_CURRENT,
  namingValues,
  PLAYER_IS_BANNED,
} from './naming.ts';
import { ownerKeyOf } from './owners.ts';
import type { Scrutiny } from './wins.ts';

interface StoredRow {
  name: string | null;
  country: string | null;
  isHeld: 0 | 1;
  isBanned: 0 | 1;
}

const OWNER = ownerKeyOf('@playerId');
/** An erasure is never refused. */
const IS_BANNED = `(@name IS NOT NULL AND (${NAME_IS_BANNED} OR ${PLAYER_IS_BANNED}))`;
const APPLIES = `${IS_KEY_HOLDER} AND ${NAMING_IS_CURRENT} AND NOT ${IS_BANNED}`;

const NEW_DOUBTS = `CASE
  WHEN name = @name THEN doubts
  WHEN NOT @nameDoubts OR ${isApprovedName(OWNER, '@name')} THEN 0
  ELSE @nameDoubts END`;

/** A player with no name has no old one to show. They take the new one, and their wins are held. */
const MUST_HOLD = `ifnull(@holds AND name != @name AND ${NEW_DOUBTS}, FALSE)`;

const SET_PLAYER = [
  `INSERT INTO players (id, key_hash) SELECT @playerId, @keyHash WHERE NOT ${IS_BANNED}
   ON CONFLICT DO NOTHING`,
  `DELETE FROM held_names WHERE subject = (SELECT ${OWNER} FROM players WHERE ${APPLIES})`,
  `${HOLD} SELECT ${OWNER}, ${OWNER}, @name, @nameKey, @country, @nameDoubts
   FROM players WHERE ${APPLIES} AND ${MUST_HOLD}`,
  `UPDATE players SET name = @name, name_key = @nameKey, country = @country, doubts = ${NEW_DOUBTS}
   WHERE ${APPLIES} AND NOT ${MUST_HOLD} AND (name, country) IS NOT (@name, @country)`,
  `UPDATE players SET naming = @naming WHERE ${APPLIES} AND naming < @naming`,
];

const standing = (column: string) => `(SELECT ${column} FROM players WHERE ${IS_KEY_HOLDER})`;

/** The player's key as an owner, provided that their own row passes a test. */
const ownerIf = (test: string) =>
  `(SELECT ${OWNER} FROM players WHERE ${IS_KEY_HOLDER} AND ${test})`;

const NAMED = ownerIf('name IS NOT NULL');
const ERASED = ownerIf('name IS NULL');

/** The doubts of a row that takes the player's name in place of its own. */
const RENAMED_DOUBTS = `iif(name = ${standing('name')}, doubts,
  ifnull(doubts & ~${NAME_DOUBTS}, 0) | ${standing('doubts')})`;

/** Whether a win was held for nothing but a name that the player has now given up. */
const IS_CLEARED = `win.seed IN (SELECT subject FROM held_names WHERE owner = ${NAMED} AND doubts = 0)`;

const RENAME = [
  ...SET_PLAYER,
  `UPDATE wins
   SET name = ${standing('name')}, country = ${standing('country')}, doubts = ${RENAMED_DOUBTS},
     entered_as = iif(removed, entered_as, ${standing('country')} || name_key)
   WHERE name_key = ${NAMED} AND (name, country) IS NOT ${standing('name, country')}`,
  ...moveEntries(`name_key = ${NAMED}`, standing('country')),
  `UPDATE held_names
   SET (name, name_key, country) = ${standing('name, name_key, country')}, doubts = ${RENAMED_DOUBTS}
   WHERE owner = ${NAMED} AND subject != owner`,
  applyHeldNames(IS_CLEARED),
  ...updateEntriesOfWins(IS_CLEARED),
  `DELETE FROM held_names WHERE owner = ${NAMED} AND doubts = 0`,
  `SELECT ifnull(held.name, players.name) AS name, ifnull(held.country, players.country) AS country,
     held.name IS NOT NULL OR @holds AND players.doubts AS isHeld,
     ${IS_BANNED} AND ${NAMING_IS_CURRENT} AS isBanned
   FROM players LEFT JOIN held_names AS held ON held.subject = ${OWNER} WHERE ${IS_KEY_HOLDER}`,
];

const ERASE = [
  ...SET_PLAYER,
  ...dropEntries(`name_key = ${ERASED}`),
  `UPDATE wins
   SET name = NULL, name_key = NULL, country = NULL, former_country = NULL, entered_as = NULL,
     withdrawn = TRUE, doubts = doubts & ${PLAY_DOUBTS}
   WHERE name_key = ${ERASED}`,
  `UPDATE wins SET withdrawn = TRUE
   WHERE seed IN (SELECT subject FROM held_names WHERE owner = ${ERASED}) AND name IS NULL`,
  `DELETE FROM held_names WHERE owner = ${ERASED}`,
];

const READ_PLAYER = `
  SELECT id, name, country, @holds AND doubts OR EXISTS (
    SELECT * FROM held_names
    WHERE subject = ${ownerKeyOf('id')} AND ${isWaiting('held_names')}
  ) AS isHeld
  FROM players WHERE id = @id AND name IS NOT NULL`;

/** Creates or renames a player, and gives the name that stands: none, if a later erasure does. */
export async function renamePlayer(
  db: Connection,
  { key, naming, ...player }: PlayerRequest,
  scrutiny: Pick<Scrutiny, 'holds' | 'nameDoubts'>,
): Promise<{ ok: true; reply: RenameReply } | Refusal> {
  const identity = await identify(key);
  const values = { ...identity, ...namingValues(player, naming), ...scrutiny };
  const stored = await writeBatch<StoredRow>(db, RENAME, values);
  if (!stored || stored.isBanned) return refusal('removed');

  const { name, country, isHeld } = stored;
  const named = name && country && { name, country, ...(isHeld ? { held: true } : {}) };
  return { ok: true, reply: { id: identity.playerId, ...named } };
}

/** An unknown key is recorded as erased too, since its first win may still be on its way. */
export async function erasePlayer(db: Connection, request: EraseRequest): Promise<EraseReply> {
  const identity = await identify(request.key);
  const values = { ...identity, ...namingValues(undefined, request.naming) };
  await writeBatch(db, ERASE, { ...values, holds: 0, nameDoubts: 0 });
  return { id: identity.playerId };
}

export async function readPlayer(
  db: Connection,
  id: string,
  holds: boolean,
): Promise<PlayerReply | undefined> {
  type Row = PlayerReply & { isHeld: 0 | 1 };
  const [[row]] = await readBatch<[Row[]]>(db, [READ_PLAYER], { id, holds: Number(holds) });
  if (!row) return undefined;
  const { isHeld, ...player } = row;
  return isHeld ? { ...player, held: true } : player;
}
