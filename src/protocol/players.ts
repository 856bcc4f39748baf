import * as v from './schema.ts';
import { hashText } from './tickets.ts';

const ID_DIGITS = 16;

/** The body of `POST /api/players`. */
export interface PlayerRequest {
  key: string;
  name: string;
  country: string;
  /** Raised at each rename or erasure, so that a delayed request cannot undo one. */
  naming?: number;
}

/** The body of `POST /api/players/erase`. */
export type EraseRequest = Pick<PlayerRequest, 'key' | 'naming'>;

/** The reply of `GET /api/players/<id>`. It has no name or country while the player's first is held. */
export const PublicPlayerSchema = v.object({
  id: v.string,
  name: v.optional(v.string),
  country: v.optional(v.string),
  /** A name waits for the operator. */
  held: v.optional(v.boolean),
});

export type PublicPlayer = v.Infer<typeof PublicPlayerSchema>;

/** The reply of `POST /api/players`. It gives a held name too, and none if an erasure stands. */
export const RenameReplySchema = v.object({ ...PublicPlayerSchema.entries, naming: v.number });

export type RenameReply = v.Infer<typeof RenameReplySchema>;

export const EraseReplySchema = v.object({ id: v.string, naming: v.number, erased: v.boolean });

export type EraseReply = v.Infer<typeof EraseReplySchema>;

/** The secret that a device makes, and with which a player owns their rows. */
export function isPlayerKey(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

export function isPlayerId(text: string): boolean {
  return /^[0-9a-f]{16}$/.test(text);
}

/** Public, and of no use for writing. The database stores ids, so never change this. */
export async function playerIdOf(key: string): Promise<string> {
  return (await hashText(`player-id:${key}`)).slice(0, ID_DIGITS);
}
