/**
 * The records as the player's file has them, and as IndexedDB did up to version 4: a line for each
 * deal, another for each win, and players who may be plain names.
 */
import * as v from 'valibot';
import { GAME_IDS } from '../../engine/games.ts';
import { isRandomSeed, isSeed } from '../../engine/seeds.ts';
import { isChallengeId, MOST_DEALS } from '../../protocol/challenges.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { parseDate } from '../../protocol/periods.ts';
import { isPlayerId, playerIdOf } from '../../protocol/players.ts';
import { PlayerKeySchema, WholeNumberSchema, WinReplySchema } from '../../protocol/wins.ts';
import { SeenChallengeSchema } from '../challenges.ts';
import { RunOriginSchema } from '../deal.ts';

/** The last instant that a `Date` holds. `Intl` throws beyond it. */
const LAST_INSTANT = 8.64e15;
/** Looser than the rule for a new name, which has changed, and which the server applies anyway. */
const LONGEST_NAME = 240;

const Instant = v.pipe(v.number(), v.minValue(-LAST_INSTANT), v.maxValue(LAST_INSTANT));
const Duration = v.pipe(Instant, v.minValue(0));
const DateText = v.pipe(
  v.string(),
  v.check((date) => parseDate(date) !== null),
);
const GameIdSchema = v.picklist(GAME_IDS);
const Id = v.pipe(v.string(), v.check(isPlayerId));
const ChallengeId = v.pipe(v.string(), v.check(isChallengeId));
const Mark = v.optional(v.boolean());
const Profile = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  country: v.pipe(
    v.string(),
    v.check((code) => parseCountry(code) !== null),
  ),
});

/** A plain name, or a player with their key. */
export const FlatSignerSchema = v.object({
  ...Profile.entries,
  key: v.optional(PlayerKeySchema),
  id: v.optional(Id),
});

export const FlatKeySchema = v.pipe(
  v.object({
    key: PlayerKeySchema,
    id: Id,
    player: v.nullable(Profile),
    naming: WholeNumberSchema,
    isWaiting: v.boolean(),
    problem: v.nullable(v.string()),
    mergedInto: v.optional(PlayerKeySchema),
  }),
  v.check(({ key, id }) => id === playerIdOf(key)),
);

const FlatFriendSchema = v.object({ id: Id, ...Profile.entries });

export const FlatWinSchema = v.object({
  seed: v.pipe(v.string(), v.check(isRandomSeed)),
  daily: v.optional(v.object({ date: DateText, dealId: v.string() })),
  game: GameIdSchema,
  ticket: v.string(),
  deal: WholeNumberSchema,
  actions: v.string(),
  times: v.array(Duration),
  wonAt: Instant,
  player: v.nullable(FlatSignerSchema),
  naming: WholeNumberSchema,
  withdrawn: Mark,
  state: v.picklist(['waiting', 'needs-name', 'ranked', 'refused']),
  reply: v.nullable(
    v.object({
      ...WinReplySchema.entries,
      player: v.optional(v.object({ ...Profile.entries, id: v.optional(Id) })),
    }),
  ),
  problem: v.nullable(v.string()),
  tries: WholeNumberSchema,
});

export const FlatDealSchema = v.pipe(
  v.object({
    id: v.string(),
    game: GameIdSchema,
    seed: v.string(),
    dealtAt: Instant,
    /** Never true of a daily deal. */
    ranked: v.boolean(),
    /** It was helped, or had no time limit. The first release says no more than that. */
    assisted: v.boolean(),
    relaxed: Mark,
    coached: Mark,
    /** The help was a review's. */
    reviewed: Mark,
    /** The coach helped in a game that had a time limit. */
    timed: Mark,
    untouched: Mark,
    ranOut: Mark,
    daily: v.nullable(DateText),
    isForStreak: Mark,
    /** Of a challenge's run, with the server's answer if it has one. */
    run: v.optional(
      v.object({ ...RunOriginSchema.entries, challenge: ChallengeId, key: PlayerKeySchema }),
    ),
    verdict: v.optional(v.string()),
    /** What it adds to its game's running balance. Null once that has been reset. */
    score: v.optional(v.nullable(v.pipe(v.number(), v.safeInteger()))),
    win: v.nullable(v.object({ timeMs: Duration, wonAt: Instant, day: v.optional(v.number()) })),
    /** Of a run, or a win that is not ranked. A ranked one's is with the win. */
    log: v.nullable(v.object({ actions: v.string(), times: v.array(Duration) })),
  }),
  v.check(({ game, seed }) => isSeed(game, seed)),
);

const FlatChallengeSchema = v.object({
  ...SeenChallengeSchema.entries,
  id: ChallengeId,
  deals: v.pipe(WholeNumberSchema, v.maxValue(MOST_DEALS)),
  closesAt: Instant,
  seenAt: Instant,
});

export const FlatRecordsSchema = v.object({
  player: v.nullable(FlatSignerSchema),
  keys: v.array(FlatKeySchema),
  friends: v.array(FlatFriendSchema),
  challenges: v.optional(v.array(FlatChallengeSchema)),
  wins: v.array(FlatWinSchema),
  deals: v.array(FlatDealSchema),
});

export type FlatSigner = v.InferOutput<typeof FlatSignerSchema>;
export type FlatKey = v.InferOutput<typeof FlatKeySchema>;
export type FlatWin = v.InferOutput<typeof FlatWinSchema>;
export type FlatDeal = v.InferOutput<typeof FlatDealSchema>;
export type FlatRecords = v.InferOutput<typeof FlatRecordsSchema>;
