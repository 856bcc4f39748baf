/**
 * What a leaderboard is, and which wins compete on it.
 *
 * A contest is a game over a period. Each has a leaderboard for the world and for every country,
 * and those again for server-timed wins.
 */

import type { GameId } from '../../src/engine/games.ts';
import {
  dayOf,
  dayOnEarth,
  GRACE_MS,
  type Interval,
  instantOf,
  WEEK_MS,
  weekAround,
} from '../../src/protocol/periods.ts';
import type { Values } from './parameters.ts';
import { PRUNED_BEFORE } from './settings.ts';

export const WORLD = '';

/** The bits of an entry's `in_world` and `in_country`: which of the region's leaderboards show it. */
export const ANY_TIMING = 1;
export const SERVER_TIMED = 2;
export const EITHER_TIMING = ANY_TIMING | SERVER_TIMED;

export type Period =
  { kind: 'all-time' } | ({ kind: 'week' } & Interval) | { kind: 'day'; day: number };

export const ALL_TIME = { kind: 'all-time' } as const;

export interface Contest {
  game: GameId;
  period: Period;
}

/** The contest that a win is played in. An all-time win counts in its week as well. */
export interface HomeContest extends Contest {
  period: Exclude<Period, { kind: 'week' }>;
}

export interface Leaderboard extends Contest {
  /** A country's code, or `WORLD`. */
  region: string;
  serverOnly: boolean;
}

/** As stored: empty for all time, or `w` or `d` and the number of the first day. */
export function makePeriod(period: Period): string {
  switch (period.kind) {
    case 'all-time':
      return '';
    case 'week':
      return `w${dayOf(period.startsAt)}`;
    case 'day':
      return `d${period.day}`;
  }
}

export function parseHomePeriod(stored: string): HomeContest['period'] {
  return stored ? { kind: 'day', day: Number(stored.slice(1)) } : ALL_TIME;
}

export function parsePeriod(stored: string): Period {
  if (!stored.startsWith('w')) return parseHomePeriod(stored);
  return { kind: 'week', ...weekAround(instantOf(Number(stored.slice(1)))) };
}

export function timingOf({ serverOnly }: Leaderboard): number {
  return serverOnly ? SERVER_TIMED : ANY_TIMING;
}

export function leaderboardValues(leaderboard: Leaderboard): Values {
  const { game, period, region } = leaderboard;
  return { game, period: makePeriod(period), region, timing: timingOf(leaderboard) };
}

/**
 * Takes `leaderboardValues`. Whether an `entry` is on the leaderboard with one of these `timings`.
 * The entries with the same timings are one range of an index, in order.
 */
export function isOnLeaderboard(
  entry: string,
  { region }: Pick<Leaderboard, 'region'>,
  timings = `@timing, ${EITHER_TIMING}`,
): string {
  const isInRegion =
    region === WORLD
      ? `${entry}.in_world > 0 AND ${entry}.in_world IN (${timings})`
      : `${entry}.country = @region AND ${entry}.in_country IN (${timings})`;
  return `${entry}.game = @game AND ${entry}.period = @period AND ${isInRegion}`;
}

const DAY_MS = instantOf(1);

/** The week of a row of `wins`. It is null for a daily win, and for one that came too late. */
export function weekOfWin(win: string): string {
  const startsAt = `(${win}.won_at - (${win}.won_at - (${weekAround(0).startsAt})) % ${WEEK_MS})`;
  const isInTime = `${win}.arrived_at <= ${startsAt} + ${WEEK_MS + GRACE_MS}`;
  return `iif(${win}.period = '' AND ${isInTime}, 'w' || (${startsAt} / ${DAY_MS}), NULL)`;
}

function instantIn(period: string, week: number, day: number): string {
  return `(substr(${period}, 2) * ${DAY_MS} + iif(${period} GLOB 'w*', ${week}, ${day}))`;
}

/** The first instant of a stored period anywhere, and the instant when it has ended everywhere. */
export function startOf(period: string): string {
  return `iif(${period} = '', 0, ${instantIn(period, 0, dayOnEarth(0).startsAt)})`;
}

export function endOf(period: string): string {
  const endsAt = instantIn(period, WEEK_MS, dayOnEarth(0).endsAt);
  return `iif(${period} = '', ${Number.MAX_SAFE_INTEGER}, ${endsAt})`;
}

/** Whether a stored period still has its leaderboards. */
export function isKept(period: string): string {
  return `${endOf(period)} > ${PRUNED_BEFORE}`;
}
