import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { DEALS_PER_TICKET } from './tickets.ts';

export const WholeNumberSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The secret that a device makes, and with which a player owns their rows. */
export const PlayerKeySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const PlayerSchema = v.object({ name: v.string(), country: v.string() });

export type Player = v.InferOutput<typeof PlayerSchema>;

export function isSamePlayer(a: Player | null | undefined, b: Player | null): boolean {
  return a?.name === b?.name && a?.country === b?.country;
}

/** `server`: the server's own clock agrees with the time. `device`: the time was only possible. */
export const TimingSchema = v.picklist(['server', 'device']);

export type Timing = v.InferOutput<typeof TimingSchema>;

/** The body of `POST /api/wins` and of `POST /api/daily/<game>/<date>`. */
export const WinRequestSchema = v.object({
  ticket: v.string(),
  game: v.picklist(GAME_IDS),
  deal: v.pipe(WholeNumberSchema, v.ltValue(DEALS_PER_TICKET)),
  actions: v.string(),
  // The engine checks each time, once it knows that there are not too many.
  times: v.custom<readonly number[]>(Array.isArray),
  offline: v.optional(v.boolean()),
  wonAt: v.optional(v.number()),
  /** With a key the win is that player's own, and the name serves only to create them. */
  player: v.optional(v.object({ ...PlayerSchema.entries, key: v.optional(PlayerKeySchema) })),
  /** Takes the name off the win. It comes without `player`. */
  withdraw: v.optional(v.boolean()),
  /** Raised at each change of this win's player, so that a delayed request cannot undo one. */
  naming: v.optional(WholeNumberSchema),
  /** From an earlier reply. If the server has lost the win, this gives it back its timing and date. */
  receipt: v.optional(v.string()),
});
export type WinRequest = v.InferOutput<typeof WinRequestSchema>;

export const WinReplySchema = v.object({
  seed: v.string(),
  /** Only for a daily win, whose seed is everyone's. */
  winId: v.optional(v.string()),
  timing: TimingSchema,
  timeMs: v.number(),
  moves: v.number(),
  undos: v.number(),
  /** The `naming` that stands. This and `receipt` are missing from replies that a release stored. */
  naming: v.optional(v.number()),
  receipt: v.optional(v.string()),
  player: v.optional(v.object({ ...PlayerSchema.entries, id: v.optional(v.string()) })),
  /** It is doubted, and waits for the operator. Only if it has `shownAs` is it on a table. */
  held: v.optional(v.boolean()),
  /** The name that the tables show while a new one is held. */
  shownAs: v.optional(v.string()),
  /** The places of the name's best win, which need not be this one. */
  rank: v.optional(v.object({ world: v.number(), country: v.number() })),
});

export type WinReply = v.InferOutput<typeof WinReplySchema>;
