import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { LeaderSchema } from './leaders.ts';
import { PlayerKeySchema, PlayerSchema, TimingSchema, WholeNumberSchema } from './wins.ts';

export const MOST_DEALS = 5;
export const MOST_ENTRIES = 50;

export function isChallengeId(text: string): boolean {
  return /^[0-9a-f]{24}$/.test(text);
}

const EntrantSchema = v.object({ ...PlayerSchema.entries, key: PlayerKeySchema });

export type Entrant = v.InferOutput<typeof EntrantSchema>;

// The engine checks each time, once it knows that there are not too many.
const logFields = { actions: v.string(), times: v.custom<readonly number[]>(Array.isArray) };

/** The body of `POST /api/challenges`. */
export const MakeRequestSchema = v.object({
  game: v.picklist(GAME_IDS),
  seeds: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_DEALS)),
  player: EntrantSchema,
  /** The maker's win of its one deal. */
  run: v.optional(v.object(logFields)),
  /** The challenge of which this is the rematch. */
  after: v.optional(v.string()),
});
export type MakeRequest = v.InferOutput<typeof MakeRequestSchema>;

export const MakeReplySchema = v.object({ id: v.string() });

/** One player's try at one deal. It has the figures once it is won. */
export const RunSchema = v.object({
  state: v.picklist(['playing', 'won', 'lost']),
  timeMs: v.optional(v.number()),
  moves: v.optional(v.number()),
  undos: v.optional(v.number()),
  timing: v.optional(TimingSchema),
});
export type Run = v.InferOutput<typeof RunSchema>;

/** A player who is erased, held or banned has no name or country. */
const whoFields = { id: v.string(), name: v.optional(v.string()), country: v.optional(v.string()) };

const ChallengeEntrySchema = v.object({
  rank: v.number(),
  ...whoFields,
  won: v.number(),
  totalMs: v.number(),
  /** One for each deal that has been started, in order. */
  runs: v.array(RunSchema),
});
export type ChallengeEntry = v.InferOutput<typeof ChallengeEntrySchema>;

/** The reply of `GET /api/challenges/<id>`. */
export const ChallengeSchema = v.object({
  id: v.string(),
  game: v.picklist(GAME_IDS),
  deals: v.number(),
  by: v.object(whoFields),
  /** The maker won its deal before making it. */
  playedFirst: v.optional(v.boolean()),
  /** When it stops taking new entrants. Those who have entered have `LATE_RUNS_MS` more. */
  closesAt: v.number(),
  /** The rematch. */
  next: v.nullable(v.string()),
  entries: v.array(ChallengeEntrySchema),
});
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

export const OPEN_MS = 7 * 86_400_000;
export const LATE_RUNS_MS = 7 * 86_400_000;

/** The body of `POST /api/challenges/<id>/start`. */
export const StartRequestSchema = v.object({ player: EntrantSchema, deal: WholeNumberSchema });
export type StartRequest = v.InferOutput<typeof StartRequestSchema>;

export const StartReplySchema = v.object({
  seed: v.string(),
  startedAt: v.number(),
  now: v.number(),
  rivals: v.array(LeaderSchema),
});
export type StartReply = v.InferOutput<typeof StartReplySchema>;

/** The body of `POST /api/challenges/<id>/finish`. Its reply is a `Run`. */
export const FinishRequestSchema = v.object({
  key: PlayerKeySchema,
  deal: WholeNumberSchema,
  ...logFields,
});
export type FinishRequest = v.InferOutput<typeof FinishRequestSchema>;

/** The body of `POST /api/challenges/<id>/replays`. `of` is a player's id. */
export const ReplayRequestSchema = v.object({
  key: v.optional(PlayerKeySchema),
  deal: WholeNumberSchema,
  of: v.string(),
});
export type ReplayRequest = v.InferOutput<typeof ReplayRequestSchema>;

export const RunReplaySchema = v.object({
  game: v.picklist(GAME_IDS),
  seed: v.string(),
  actions: v.string(),
  times: v.array(v.number()),
});
