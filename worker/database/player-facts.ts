/** What is read before a name is given, to a player or to a win. */

import { nameKey, untrimmedNameKey } from '../../src/protocol/names.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { hashText } from '../../src/protocol/tickets.ts';
import type { Player } from '../../src/protocol/wins.ts';
import { SENDER_IS_SPENT, type Sender } from './allowances.ts';
import { banOfPlayer, isBanned } from './bans.ts';
import type { Values } from './parameters.ts';
import type { Settings } from './settings.ts';

/** What the Worker makes of a request. Doubts are sums of bits. */
export interface Scrutiny extends Sender {
  holds: boolean;
  doubtName(name: string, settings: Settings): number;
}

export type Flag = 0 | 1;

export interface StoredPlayer {
  keyHash: string;
  owner: string;
  /** Null once they are erased. */
  named: Player | null;
  /** A rename that waits for the operator. */
  held: Player | null;
  naming: number;
  doubts: number;
  hasBannedName: Flag;
  hasBannedHeldName: Flag;
}

export interface PlayerFacts {
  player: StoredPlayer | null;
  isPlayerBanned: Flag;
  /** The name in the request. */
  isNameBanned: Flag;
  isSenderSpent: Flag;
}

/** SQL for a JSON object of these columns, or null if the first is. */
export function objectOf(columns: Record<string, string>): string {
  const pairs = Object.entries(columns).map(([name, column]) => `'${name}', ${column}`);
  return `json(iif(${Object.values(columns)[0]} IS NULL, NULL, json_object(${pairs.join(', ')})))`;
}

/** A `StoredPlayer`, from a row of `players` named `player`. */
export const STORED_PLAYER = objectOf({
  keyHash: 'key_hash',
  owner: 'owner',
  named: objectOf({ name: 'name', country: 'country' }),
  held: objectOf({ name: 'held_name', country: 'held_country' }),
  naming: 'naming',
  doubts: 'doubts',
  hasBannedName: isBanned('player.name_key'),
  hasBannedHeldName: isBanned('held_key'),
});

/** The fields of `PlayerFacts`. They take `@playerId`, `nameValues` and `senderValues`. */
export const PLAYER_FACTS = `
  'player', json((SELECT ${STORED_PLAYER} FROM players AS player WHERE id = @playerId)),
  'isPlayerBanned', ${isBanned(banOfPlayer('@playerId'))},
  'isNameBanned', ${isBanned('@nameKey', '@untrimmedNameKey')},
  'isSenderSpent', ${SENDER_IS_SPENT}`;

/** A known player goes by their stored name, whatever the request has. */
export function isSenderBanned({ player, isPlayerBanned, isNameBanned }: PlayerFacts): boolean {
  return !!(isPlayerBanned || (player ? player.hasBannedName : isNameBanned));
}

export function nameValues(name: string | undefined): Values {
  return {
    nameKey: name === undefined ? null : nameKey(name),
    untrimmedNameKey: name === undefined ? null : untrimmedNameKey(name),
  };
}

/** All that the database is told of a player's key. */
export interface Identity {
  playerId: string;
  keyHash: string;
}

export async function identify(key: string): Promise<Identity> {
  return { playerId: playerIdOf(key), keyHash: await hashText(`player-key:${key}`) };
}
