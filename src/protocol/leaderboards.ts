import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { TimingSchema } from './wins.ts';

const entryFields = {
  rank: v.number(),
  name: v.string(),
  country: v.string(),
  timeMs: v.number(),
  moves: v.number(),
  undos: v.number(),
  timing: TimingSchema,
  wonAt: v.number(),
  seed: v.string(),
};

export const EntrySchema = v.object(entryFields);

export type Entry = v.InferOutput<typeof EntrySchema>;

/** The reply of `GET /api/tables/<game>`. `own` is there when the request gave a name. */
export const LeaderboardPageSchema = v.object({
  entries: v.array(EntrySchema),
  total: v.number(),
  next: v.nullable(v.string()),
  own: v.optional(v.nullable(EntrySchema)),
});

export type LeaderboardPage = v.InferOutput<typeof LeaderboardPageSchema>;

/** The reply of `GET /api/wins/<seed>`: a replay and its entry in one object. */
export const PublicWinSchema = v.object({
  ...entryFields,
  game: v.picklist(GAME_IDS),
  actions: v.string(),
  times: v.array(v.number()),
});

export type PublicWin = v.InferOutput<typeof PublicWinSchema>;
