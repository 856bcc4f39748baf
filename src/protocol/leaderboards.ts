import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { TimingSchema } from './wins.ts';

/** The most ids that `players=` takes. */
export const MAX_FRIENDS = 50;

const entryFields = {
  rank: v.number(),
  /** Only for a player who owns the row. */
  id: v.optional(v.string()),
  name: v.string(),
  country: v.string(),
  timeMs: v.number(),
  moves: v.number(),
  undos: v.number(),
  timing: TimingSchema,
  wonAt: v.number(),
  seed: v.string(),
  /** Only for a daily win. Any other's id is its seed. */
  winId: v.optional(v.string()),
  /** The server has noticed something odd, and the operator has not yet looked. */
  doubted: v.optional(v.boolean()),
};

const EntrySchema = v.object(entryFields);

export type Entry = v.InferOutput<typeof EntrySchema>;

/** A page of any table. `own` is there when the request gave a `name` or a `player`. */
export const LeaderboardPageSchema = v.object({
  entries: v.array(EntrySchema),
  total: v.number(),
  next: v.nullable(v.string()),
  own: v.optional(v.nullable(EntrySchema)),
  /** The operator has dropped this week's or day's tables. */
  pruned: v.optional(v.boolean()),
});

export type LeaderboardPage = v.InferOutput<typeof LeaderboardPageSchema>;

/** The reply of `GET /api/wins/<winId>`: a replay and its entry in one object. */
export const PublicWinSchema = v.object({
  ...entryFields,
  /** A held win is on no table, and only the operator is given its name. */
  held: v.optional(v.boolean()),
  rank: v.optional(v.number()),
  name: v.optional(v.string()),
  country: v.optional(v.string()),
  game: v.picklist(GAME_IDS),
  /** Only for a daily win. */
  date: v.optional(v.string()),
  actions: v.string(),
  times: v.array(v.number()),
});

export type PublicWin = v.InferOutput<typeof PublicWinSchema>;
