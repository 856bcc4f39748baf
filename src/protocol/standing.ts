import * as v from 'valibot';
import { RenameReplySchema } from './players.ts';
import { isWinId } from './win-ids.ts';
import { PlayerKeySchema, WholeNumberSchema } from './wins.ts';

export const MOST_KEYS_ASKED = 50;
export const MOST_WINS_ASKED = 200;

/** A win that the server has acknowledged, as the device has it. */
export const AskedWinSchema = v.object({
  winId: v.pipe(v.string(), v.check(isWinId)),
  wonAt: v.number(),
  naming: WholeNumberSchema,
  isNamed: v.boolean(),
  playerId: v.optional(v.string()),
});
export type AskedWin = v.InferOutput<typeof AskedWinSchema>;

/** The body of `POST /api/standing`. */
export const StandingRequestSchema = v.object({
  keys: v.optional(v.pipe(v.array(PlayerKeySchema), v.maxLength(MOST_KEYS_ASKED))),
  wins: v.optional(v.pipe(v.array(AskedWinSchema), v.maxLength(MOST_WINS_ASKED))),
});
export type StandingRequest = v.InferOutput<typeof StandingRequestSchema>;

export const StandingReplySchema = v.object({
  /** For each key: its player, with no name if they are erased, or null if they are unknown. */
  players: v.array(v.nullable(RenameReplySchema)),
  /** The ids of the wins that the server lacks, or has under an earlier naming. */
  lost: v.array(v.string()),
  /** The ids of the wins that the operator has removed, or another device has moved. */
  changed: v.array(v.string()),
  /** The ids of the wins that it wrote last. While it has these, it has the rest. */
  latest: v.array(v.string()),
});
export type StandingReply = v.InferOutput<typeof StandingReplySchema>;
