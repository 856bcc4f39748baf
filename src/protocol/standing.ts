import { RenameReplySchema } from './players.ts';
import * as v from './schema.ts';

export const MOST_KEYS_ASKED = 50;
export const MOST_WINS_ASKED = 200;

/** A win that the server has acknowledged, as the device has it. */
export const AskedWinSchema = v.object({
  winId: v.string,
  wonAt: v.number,
  naming: v.number,
  isNamed: v.boolean,
});

export type AskedWin = v.Infer<typeof AskedWinSchema>;

/** The body of `POST /api/standing`. */
export interface StandingRequest {
  keys?: string[];
  wins?: AskedWin[];
}

export const StandingReplySchema = v.object({
  /** For each key: its player, with no name if they are erased, or null if they are unknown. */
  players: v.array(v.nullable(RenameReplySchema)),
  /** The ids of the wins that the server lacks, or has under an earlier naming. */
  lost: v.array(v.string),
  /** The ids of the wins that it wrote last. While it has these, it has the rest. */
  latest: v.array(v.string),
});

export type StandingReply = v.Infer<typeof StandingReplySchema>;
