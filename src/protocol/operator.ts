// What the operator's page and the Worker agree on. `review` lists the same suspects.
import * as v from 'valibot';
import type { GameId } from '../engine/games.ts';
import { nameKey } from './names.ts';
import { isPlayerId } from './players.ts';
import { isWinId } from './win-ids.ts';

/** Each with how much it counts against a win. */
export const REASONS = {
  'solver-line': { weight: 5, means: "follows the solver's line" },
  'copied-replay': { weight: 5, means: 'came late, and repeats a replay that was public' },
  'machine-rhythm': { weight: 4, means: "a machine's rhythm" },
  'under-floor': { weight: 4, means: "under the game's floor" },
  'offensive-name': { weight: 3, means: 'an offensive name' },
  'link-in-name': { weight: 3, means: 'a link in the name' },
  'flood-of-names': { weight: 2, means: 'from an address that brought many new names' },
  'staff-name': { weight: 2, means: 'a name that poses as the staff' },
  'look-alike-name': { weight: 1.5, means: 'a name that mixes look-alike scripts' },
  'reported-time': { weight: 1, means: 'its time was reported' },
  'reported-name': { weight: 1, means: 'its name was reported' },
};

export type Reason = keyof typeof REASONS;

/** A line of `review --json`. */
export interface Suspect {
  winId: string;
  game: GameId;
  /** The held name, if there is one. */
  name: string | null;
  timeMs: number;
  reasons: Reason[];
  date?: string;
  playerId?: string;
  /** The win, or its new name, is on no table until it is approved. */
  held: boolean;
  /** The name that the tables show while a new one is held. */
  shownAs?: string;
  reports: number;
  replay: string;
}

/** A win to look at, which may have no reasons against it yet. */
export interface ListedWin extends Suspect {
  /** It was stored before there were doubts, so nothing has looked at its play. */
  isUnassessed: boolean;
  /** When it began to wait, if it is held. */
  heldAt?: number;
  /** Its best place in the world, if it is listed for that. */
  place?: { rank: number; period: 'all-time' | 'week' | 'day'; isServerOnly: boolean };
}

/** A doubted name whose player has no win to list it under, as when they only play challenges. */
export interface ListedName extends Pick<ListedWin, 'reasons' | 'held' | 'shownAs' | 'heldAt'> {
  playerId: string;
  name: string;
}

type Weighed = Pick<Suspect, 'reasons' | 'reports' | 'timeMs'>;

/** Anyone can send many reports, so they count for little. */
function suspicionOf({ reasons, reports }: Weighed): number {
  return reasons.reduce((sum, reason) => sum + REASONS[reason].weight, reports / (reports + 5));
}

export function mostSuspectFirst(a: Weighed, b: Weighed): number {
  return suspicionOf(b) - suspicionOf(a) || a.timeMs - b.timeMs;
}

/** The first of a list, and how long the whole of it is. */
export interface Listing<Item> {
  items: Item[];
  total: number;
}

/** The reply of `GET /api/operator/queue`. */
export interface Queue {
  wins: Listing<ListedWin>;
  names: Listing<ListedName>;
  /** Since midnight by UTC. */
  winsToday: number;
  databaseBytes: number;
  /** When whatever has been held longest began to wait. */
  oldestHeldAt: number | null;
  /** Those that the operator has set, in seconds. */
  floors: Partial<Record<GameId, number>>;
}

/** This keeps a reply within the limit on CPU. The rest move up as these are decided. */
export const MOST_LISTED = 200;
/** Far more than any name has. */
const MOST_NAME_UNITS = 1_000;

export const SignInSchema = v.object({ token: v.string() });

const winId = v.pipe(v.string(), v.check(isWinId));
const playerId = v.pipe(v.string(), v.check(isPlayerId));
const name = v.pipe(
  v.string(),
  v.maxLength(MOST_NAME_UNITS),
  v.check((text) => nameKey(text) !== ''),
);
const ofBan = v.picklist(['ban', 'unban']);

/** The body of `POST /api/operator/standings`, for the wins of both lists. */
export const StandingsSchema = v.object({
  winIds: v.pipe(v.array(winId), v.maxLength(2 * MOST_LISTED)),
});

/** Its reply, by each win's id. */
export type Standings = Record<
  string,
  'removed' | 'banned' | 'withdrawn' | 'approved' | 'unnamed' | 'public'
>;

/** The body of `POST /api/operator/decisions`. An approval holds the `name` that the operator saw. */
export const DecisionSchema = v.union([
  v.object({ to: v.literal('approve'), winId, name: v.nullable(name) }),
  v.object({ to: v.literal('approve'), playerId, name }),
  v.object({ to: v.literal('unapprove'), rows: v.string(), signature: v.string() }),
  v.object({ to: v.picklist(['remove', 'restore']), winId }),
  v.object({ to: ofBan, playerId }),
  v.object({ to: ofBan, name }),
]);

export type Decision = v.InferOutput<typeof DecisionSchema>;

export interface DecisionReply {
  /** How many wins it concerned. */
  wins: number;
  /** An undoing has none. */
  undo?: Decision;
}
