import type { PublicPlayer } from '../../src/protocol/players.ts';
import { isBanned, isPlayerBanned } from './bans.ts';
import { type Connection, runBatch } from './batches.ts';
import type { Flag } from './player-facts.ts';

/** Of a `player`. Turning `@holds` off does not show a name for which wins are still held. */
export const IS_NAME_HELD = `
  player.doubts AND (@holds OR EXISTS (SELECT * FROM held_names WHERE owner = player.owner))`;

const READ_PLAYER = `
  SELECT name, country, ${IS_NAME_HELD} AS isNameHeld,
    held_name IS NOT NULL AND NOT ${isBanned('held_key')} AS isRenameHeld
  FROM players AS player WHERE id = @id AND name IS NOT NULL AND NOT ${isPlayerBanned('player')}`;

/** A player as anyone may see them: never under a name that is held or banned. */
export async function readPublicPlayer(
  db: Connection,
  id: string,
  holds: boolean,
): Promise<PublicPlayer | undefined> {
  type Row = { name: string; country: string; isNameHeld: Flag; isRenameHeld: Flag };
  const [[row]] = await runBatch<[Row[]]>(db, [READ_PLAYER], { id, holds: Number(holds) });
  if (!row) return undefined;
  if (row.isNameHeld) return { id, held: true };
  return { id, name: row.name, country: row.country, ...(row.isRenameHeld && { held: true }) };
}
