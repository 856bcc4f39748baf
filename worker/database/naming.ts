/** What naming a win and naming a player have in common. */

import { nameKey, untrimmedNameKey } from '../../src/protocol/names.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { hashText } from '../../src/protocol/tickets.ts';
import type { Player } from '../../src/protocol/wins.ts';
import { NAME_DOUBTS } from '../doubt/reasons.ts';
import { ownerKeyOf, playerIdIn } from './owners.ts';
import type { Values } from './parameters.ts';

/** All that the database is told of a player's key. */
export interface Identity {
  playerId: string;
  keyHash: string;
}

export async function identify(key: string): Promise<Identity> {
  return { playerId: await playerIdOf(key), keyHash: await hashText(`player-key:${key}`) };
}

/** Whether a row of `players` is that of an `Identity`. */
export const IS_KEY_HOLDER = 'id = @playerId AND key_hash = @keyHash';

/** Whether the name in the request is banned. */
export const NAME_IS_BANNED =
  'EXISTS (SELECT * FROM bans WHERE name_key IN (@nameKey, @untrimmedNameKey))';

/** A ban of one player is stored under their owner's key, which no name's key can equal. */
export const PLAYER_IS_BANNED = `
  EXISTS (SELECT * FROM bans WHERE name_key = ${ownerKeyOf('@playerId')})`;

/** Whether the operator has approved one of an owner's wins under this name. */
export function isApprovedName(owner: string, name: string): string {
  return `EXISTS (
    SELECT * FROM wins AS seen
    WHERE seen.name_key = ${owner} AND (seen.name = ${name} OR ${playerIdIn(owner)} IS NULL)
      AND seen.approved
      AND NOT seen.removed AND NOT seen.doubts & ${NAME_DOUBTS}
  )`;
}

/** A request with no `naming` always counts, and leaves the stored one as it is. */
export const NEW_NAMING = 'ifnull(@naming, naming)';
export const NAMING_IS_CURRENT = `${NEW_NAMING} >= naming`;

/** With no player they are null, which takes a name off. */
export function namingValues(player: Player | undefined, naming: number | undefined): Values {
  return {
    name: player?.name ?? null,
    country: player?.country ?? null,
    nameKey: player ? nameKey(player.name) : null,
    untrimmedNameKey: player ? untrimmedNameKey(player.name) : null,
    naming: naming ?? null,
  };
}
