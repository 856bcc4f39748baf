// The one record of a deal: how it was dealt, played, ended and sent.
import * as v from 'valibot';
import { GAME_IDS } from '../engine/games.ts';
import { LeaderSchema } from '../protocol/leaders.ts';
import { WinReplySchema } from '../protocol/wins.ts';

/** A run is one player's try at a challenge's `deal`, counted from 0, of so many `deals`. */
export const RunOriginSchema = v.object({
  kind: v.literal('challenge'),
  challenge: v.string(),
  deal: v.number(),
  deals: v.number(),
  /** Of the player who started it. */
  key: v.string(),
  beganElsewhere: v.boolean(),
});

const OriginSchema = v.variant('kind', [
  v.object({
    kind: v.literal('new'),
    /** What the solver has proved of it. */
    sort: v.optional(v.picklist(['winnable', 'easy', 'hard'])),
    /** The sort that the player asked for, if this is not one. */
    missed: v.optional(v.picklist(['winnable', 'easy', 'hard'])),
  }),
  v.object({ kind: v.literal('chosen') }),
  /** `isForStreak` holds until it is played too late, or with help. */
  v.object({ kind: v.literal('daily'), date: v.string(), isForStreak: v.boolean() }),
  /** `query` is that of its address, which names the rival. */
  v.object({ kind: v.literal('race'), query: v.string() }),
  RunOriginSchema,
]);

export const PRACTICE_REASONS = [
  'chosen',
  'no-ticket',
  'insecure',
  'clock-set-back',
  'too-many-actions',
  'coached',
] as const;

const ModeSchema = v.variant('kind', [
  v.object({ kind: v.literal('ranked') }),
  v.object({ kind: v.literal('practice'), reason: v.picklist(PRACTICE_REASONS) }),
  /** `untimed` is played on from a time-up or a review. Only a `relaxed` game's clock stops. */
  v.object({ kind: v.picklist(['untimed', 'relaxed', 'challenge']) }),
]);

const OutcomeSchema = v.variant('kind', [
  /** It can be played on: with no time limit, if its hour is up. */
  v.object({
    kind: v.literal('open'),
    /** The game clock and the device's clock, read together. */
    clock: v.object({ elapsedMs: v.number(), wallMs: v.number() }),
    /** Its clock stands still: a relaxed game that the player paused, or a race yet to start. */
    isPaused: v.boolean(),
    /** When it was last on screen. */
    seenAt: v.number(),
    /** Raised each time that a tab takes it up, which tells any other to stop. */
    claims: v.number(),
  }),
  v.object({ kind: v.literal('left'), ranOut: v.boolean() }),
  v.object({
    kind: v.literal('won'),
    timeMs: v.number(),
    wonAt: v.number(),
    /** The player's own day, where they were. */
    day: v.number(),
    /** Null if its log is lost. */
    moves: v.nullable(v.number()),
  }),
]);

const DeliverySchema = v.object({
  /** Whom it should stand under. A `stranger` is a player of another device's, named in `reply`. */
  owner: v.variant('kind', [
    v.object({ kind: v.literal('player'), key: v.string() }),
    v.object({ kind: v.picklist(['nobody', 'withdrawn', 'stranger']) }),
  ]),
  /** Raised at each change of owner, so that a delayed request cannot undo one. */
  naming: v.number(),
  status: v.variant('kind', [
    /** It `insists` if the player chose its owner, and then overrules another device's change. */
    v.object({ kind: v.literal('waiting'), insists: v.boolean(), problem: v.optional(v.string()) }),
    v.object({ kind: v.literal('accepted') }),
    v.object({ kind: v.literal('refused'), problem: v.string() }),
  ]),
  /** The server's last acknowledgement. */
  reply: v.nullable(WinReplySchema),
  tries: v.number(),
});

/** A log is checked properly as it is replayed. */
const listOf = <Item>(type: string) =>
  v.custom<Item[]>((list) => Array.isArray(list) && list.every((item) => typeof item === type));

/** The run that a game is raced against. Its `name` is null for the player's own, or the coach's. */
export const RivalSchema = v.object({
  name: v.nullable(v.string()),
  actions: v.string(),
  times: listOf<number>('number'),
  /** Of the coach's line: the time that it takes over each action. */
  paceMs: v.optional(v.number()),
});

const FactsSchema = v.object({
  id: v.string(),
  game: v.picklist(GAME_IDS),
  seed: v.string(),
  dealtAt: v.number(),
  origin: OriginSchema,
  mode: ModeSchema,
  /** What has shown the player the hidden cards. */
  help: v.nullable(v.picklist(['coach', 'review'])),
  /** A move was made, even if the log is lost. */
  isBegun: v.boolean(),
  outcome: OutcomeSchema,
  /** In a game with a running balance, what it adds once it is over. Null once that has been reset. */
  score: v.optional(v.nullable(v.number())),
  /** Of a win that is for the leaderboards. */
  delivery: v.nullable(DeliverySchema),
  /** Of a run that the server has answered: `taken`, or the code of its refusal. */
  verdict: v.optional(v.string()),
});

export const DealSchema = v.object({
  ...FactsSchema.entries,
  /** The actions, and the game clock at each. */
  words: listOf<string>('string'),
  times: listOf<number>('number'),
  /** It is `fresh` while the server's clock should agree with the game's. */
  ticket: v.nullable(v.object({ ticket: v.string(), deal: v.number(), fresh: v.boolean() })),
  rival: v.optional(RivalSchema),
  /** Of a run: those who are drawn beside the player. */
  leaders: v.optional(v.array(LeaderSchema)),
});

export const SummarySchema = v.object({ ...FactsSchema.entries, actionCount: v.number() });

export type Deal = v.InferOutput<typeof DealSchema>;
/** A deal without its bulk, which is all that a list or a figure needs. */
export type Summary = v.InferOutput<typeof SummarySchema>;
/** What a deal and its summary share. */
export type DealFacts = v.InferOutput<typeof FactsSchema>;
export type Origin = Deal['origin'];
export type Mode = Deal['mode'];
export type Delivery = v.InferOutput<typeof DeliverySchema>;
export type Rival = v.InferOutput<typeof RivalSchema>;

type Ending<Kind> = { outcome: Extract<Deal['outcome'], { kind: Kind }> };
export type Open<Of = Deal> = Of & Ending<'open'>;
export type Won<Of = Deal> = Of & Ending<'won'>;
export type ForLeaderboards<Of = Deal> = Won<Of> & { delivery: Delivery };

export type RunOf<Of = Deal> = Of & { origin: v.InferOutput<typeof RunOriginSchema> };

export function isOpen<Of extends DealFacts>(deal: Of): deal is Open<Of> {
  return deal.outcome.kind === 'open';
}

export function isWon<Of extends DealFacts>(deal: Of): deal is Won<Of> {
  return deal.outcome.kind === 'won';
}

export function isForLeaderboards<Of extends DealFacts>(deal: Of): deal is ForLeaderboards<Of> {
  return isWon(deal) && deal.delivery !== null;
}

export function isRun<Of extends Pick<DealFacts, 'origin'>>(deal: Of): deal is RunOf<Of> {
  return deal.origin.kind === 'challenge';
}

export function hasRunOut({ outcome }: DealFacts): boolean {
  return outcome.kind === 'left' && outcome.ranOut;
}

/**
 * Whether it is won or given up, and the server has yet to answer it. One that ran out of time is
 * not sent, since that would refuse a win of it that waits on another device.
 */
export function isUnsentRun<Of extends DealFacts>(deal: Of): deal is RunOf<Of> {
  return isRun(deal) && deal.outcome.kind !== 'open' && !hasRunOut(deal) && !deal.verdict;
}

export function isTimed({ mode }: Pick<DealFacts, 'mode'>): boolean {
  return mode.kind !== 'untimed' && mode.kind !== 'relaxed';
}

/** Whether it is for the weekly and all-time leaderboards. Anyone can study a daily deal first. */
export function isRanked({ mode, origin }: DealFacts): boolean {
  return mode.kind === 'ranked' && origin.kind !== 'daily';
}

/** The date, if it is a daily deal. */
export function dateOf({ origin }: Pick<DealFacts, 'origin'>): string | undefined {
  return origin.kind === 'daily' ? origin.date : undefined;
}

/** Of a win that has just been made. */
export const UNSENT: Delivery = {
  owner: { kind: 'nobody' },
  naming: 0,
  status: { kind: 'waiting', insists: false },
  reply: null,
  tries: 0,
};

export function summarise({ words, times, ticket, rival, leaders, ...facts }: Deal): Summary {
  return { ...facts, actionCount: words.length };
}

/** Things that can happen to a deal and are never undone, the weightiest first. */
function progressOf(deal: Deal | Summary): (number | boolean)[] {
  const { outcome, delivery } = deal;
  return [
    outcome.kind === 'won',
    delivery?.naming ?? -1,
    delivery?.tries ?? 0,
    outcome.kind === 'left',
    !!deal.verdict,
    'words' in deal ? deal.words.length : deal.actionCount,
    deal.isBegun,
    outcome.kind === 'open' && outcome.claims,
    outcome.kind === 'open' && outcome.clock.elapsedMs,
  ];
}

/** Decides between any two copies of a deal: in two tabs, in memory and on disk, or in a file. */
export function isAhead(copy: Deal | Summary, other: Deal | Summary): boolean {
  const [marks, others] = [progressOf(copy), progressOf(other)];
  const at = marks.findIndex((mark, index) => mark !== others[index]);
  return at >= 0 && Number(marks[at]) > Number(others[at]);
}
