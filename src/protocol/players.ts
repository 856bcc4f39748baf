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

/** A player as they stand: the reply of `GET /api/players/<id>`. */
export const PlayerReplySchema = v.object({
  id: v.string,
  name: v.string,
  country: v.string,
  /** A name waits for the operator. A rename's reply echoes it, and a look-up gives any older one. */
  held: v.optional(v.boolean),
});

export type PlayerReply = v.Infer<typeof PlayerReplySchema>;

export const EraseReplySchema = v.object({ id: v.string });

export type EraseReply = v.Infer<typeof EraseReplySchema>;

/** The reply of `POST /api/players`. It has no name if an erasure with a later `naming` stands. */
export const RenameReplySchema = v.object({
  ...PlayerReplySchema.entries,
  name: v.optional(v.string),
  country: v.optional(v.string),
});

export type RenameReply = v.Infer<typeof RenameReplySchema>;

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
