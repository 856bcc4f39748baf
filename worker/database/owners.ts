/**
 * An owner is whom a leaderboard shows once: a plain name, or a player. The `name_key` of `wins`
 * and `entries` holds either the name's key, or the player's id after a prefix.
 */

import { nameKey, untrimmedNameKey } from '../../src/protocol/names.ts';
import type { Values } from './parameters.ts';

/** No name's key has a capital letter, so no name can pass for a player. */
const PLAYER_PREFIX = 'ID:';

export type Owner = { kind: 'name'; name: string } | { kind: 'player'; id: string };

/** `@owner`, and `@olderOwner` for the untrimmed key that an older row may have. */
export function ownerValues(owner: Owner): Values {
  if (owner.kind === 'player') return { owner: PLAYER_PREFIX + owner.id, olderOwner: null };
  return { owner: nameKey(owner.name), olderOwner: untrimmedNameKey(owner.name) };
}

/** SQL for the owner's key of a player's id. */
export function ownerKeyOf(id: string): string {
  return `('${PLAYER_PREFIX}' || ${id})`;
}

/** SQL for the player's id in an owner's key, or null for a plain name. */
export function playerIdIn(owner: string): string {
  const id = `substr(${owner}, ${PLAYER_PREFIX.length + 1})`;
  return `iif(${owner} GLOB '${PLAYER_PREFIX}*', ${id}, NULL)`;
}
