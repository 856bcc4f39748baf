import type { GameId } from '../engine/games.ts';
import * as v from './schema.ts';

export const PlayerSchema = v.object({ name: v.string, country: v.string });

export type Player = v.Infer<typeof PlayerSchema>;

export function isSamePlayer(a: Player | null | undefined, b: Player | null): boolean {
  return a?.name === b?.name && a?.country === b?.country;
}

/** `server`: the server's own clock agrees with the time. `device`: the time was only possible. */
export const TimingSchema = v.oneOf(['server', 'device']);

export type Timing = v.Infer<typeof TimingSchema>;

/** The body of `POST /api/wins` and of `POST /api/daily/<game>/<date>`. */
export interface WinRequest {
  ticket: string;
  game: GameId;
  deal: number;
  actions: string;
  times: readonly number[];
  offline?: boolean;
  wonAt?: number;
  /** With a key the win is that player's own, and the name serves only to create them. */
  player?: Player & { key?: string };
  /** Takes the name off the win. It comes without `player`. */
  withdraw?: boolean;
  /** Raised at each change of this win's player, so that a delayed request cannot undo one. */
  naming?: number;
  /** From an earlier reply. If the server has lost the win, this gives it back its timing and date. */
  receipt?: string;
}

export const WinReplySchema = v.object({
  seed: v.string,
  /** Only for a daily win, whose seed is everyone's. */
  winId: v.optional(v.string),
  timing: TimingSchema,
  timeMs: v.number,
  moves: v.number,
  undos: v.number,
  /** The `naming` that stands. This and `receipt` are missing from replies that a release stored. */
  naming: v.optional(v.number),
  receipt: v.optional(v.string),
  player: v.optional(v.object({ ...PlayerSchema.entries, id: v.optional(v.string) })),
  /** It is doubted, and waits for the operator. Only if it has `shownAs` is it on a table. */
  held: v.optional(v.boolean),
  /** The name that the tables show while a new one is held. */
  shownAs: v.optional(v.string),
  /** The places of the name's best win, which need not be this one. */
  rank: v.optional(v.object({ world: v.number, country: v.number })),
});

export type WinReply = v.Infer<typeof WinReplySchema>;
