import { sha256 } from '@noble/hashes/sha2.js';
import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { makeHex } from './tickets.ts';
import { PlayerKeySchema, PlayerSchema, TimingSchema, WholeNumberSchema } from './wins.ts';

const ID_BYTES = 8;

/** The body of `POST /api/players/erase`. */
export const EraseRequestSchema = v.object({
  key: PlayerKeySchema,
  /** Raised at each rename or erasure, so that a delayed request cannot undo one. */
  naming: v.optional(WholeNumberSchema),
});
export type EraseRequest = v.InferOutput<typeof EraseRequestSchema>;

/** The body of `POST /api/players`. */
export const PlayerRequestSchema = v.object({
  ...EraseRequestSchema.entries,
  ...PlayerSchema.entries,
});
export type PlayerRequest = v.InferOutput<typeof PlayerRequestSchema>;

/** The reply of `GET /api/players/<id>`. It has no name or country while the player's first is held. */
export const PublicPlayerSchema = v.object({
  id: v.string(),
  name: v.optional(v.string()),
  country: v.optional(v.string()),
  /** A name waits for the operator. */
  held: v.optional(v.boolean()),
});

export type PublicPlayer = v.InferOutput<typeof PublicPlayerSchema>;

const BestSchema = v.object({
  game: v.picklist(GAME_IDS),
  timeMs: v.number(),
  seed: v.string(),
  timing: TimingSchema,
});

export type Best = v.InferOutput<typeof BestSchema>;

/** The reply of `GET /api/players/<id>/bests`. */
export const BestsSchema = v.object({ bests: v.array(BestSchema) });

/** The reply of `POST /api/players`. It gives a held name too, and none if an erasure stands. */
export const RenameReplySchema = v.object({
  ...PublicPlayerSchema.entries,
  naming: v.number(),
  /** Only `/api/standing` gives this, since a rename would be refused. */
  banned: v.optional(v.boolean()),
});

export type RenameReply = v.InferOutput<typeof RenameReplySchema>;

export const EraseReplySchema = v.object({
  id: v.string(),
  naming: v.number(),
  erased: v.boolean(),
});

export type EraseReply = v.InferOutput<typeof EraseReplySchema>;

export function isPlayerId(text: string): boolean {
  return /^[0-9a-f]{16}$/.test(text);
}

/**
 * Public, and of no use for writing. The database stores ids, so never change this. The browser's own
 * hash would not do: it is missing over plain HTTP, and waiting for it would end a transaction.
 */
export function playerIdOf(key: string): string {
  return makeHex(sha256(new TextEncoder().encode(`player-id:${key}`)).subarray(0, ID_BYTES));
}
