/**
 * An owner is whom a leaderboard shows once. A win's `owner` is a plain name's key, and the win then
 * holds its own name and country. Or it is a player's `owner`, and their row holds them. If it is
 * neither, the win has been taken off.
 */

import { nameKey, untrimmedNameKey } from '../../src/protocol/names.ts';
import type { Values } from './parameters.ts';

/** The owner of a withdrawn win. No name's key has a capital letter. */
export const NOBODY = 'NOBODY';

/** Short, since every win and entry repeats it. */
export function makePlayerOwner(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `P${btoa(String.fromCharCode(...bytes)).slice(0, 10)}`;
}

export type Owner = { kind: 'name'; name: string } | { kind: 'player'; id: string };

/** For `OWNERS`. An older row may have a name's untrimmed key. */
export function ownerValues(owner: Owner): Values {
  if (owner.kind === 'player') return { ownerId: owner.id, owner: null, olderOwner: null };
  return { ownerId: null, owner: nameKey(owner.name), olderOwner: untrimmedNameKey(owner.name) };
}

export const OWNERS = '(@owner, @olderOwner, (SELECT owner FROM players WHERE id = @ownerId))';

/** Follows a row of `wins` named `win`, and gives it the two below. */
export const JOIN_PLAYER = 'LEFT JOIN players AS player ON player.owner = win.owner';
export const NAME = 'ifnull(player.name, win.name)';
export const COUNTRY = 'ifnull(player.country, win.country)';

export const IS_TAKEN_OFF = `(win.owner IS NOT NULL AND ${NAME} IS NULL)`;

/** Sets these columns of a row of `players`. */
export const NOTHING_HELD =
  '(held_name, held_key, held_country, held_doubts) = (NULL, NULL, NULL, NULL)';

/** Likewise. The entries of the former owner must then be updated. */
export function erasing(newOwner: string): string {
  return `(owner, name, name_key, country, doubts) = (${newOwner}, NULL, NULL, NULL, 0), ${NOTHING_HELD}`;
}
