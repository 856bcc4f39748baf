/**
 * What a leaderboard is, and which wins compete on it. No other file knows the columns that
 * identify one.
 *
 * A contest is a game over a period. Each has a leaderboard for the world and for every country,
 * and those again for server-timed wins. The column that holds a contest is called `game`, and an
 * all-time contest is just the game's id, so the Worker of migration 0001 sees those and no others.
 */

import type { GameId } from '../../src/engine/games.ts';
import {
  dayOnEarth,
  GRACE_MS,
  type Interval,
  makeDate,
  parseDate,
  WEEK_MS,
  weekAround,
} from '../../src/protocol/periods.ts';
import type { Values } from './parameters.ts';
import { PRUNED_BEFORE } from './settings.ts';

export const WORLD = '';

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

/** As stored: `klondike`, `klondike/week/<its first instant>` or `klondike/2026-12-25`. */
export function makeContest({ game, period }: Contest): string {
  switch (period.kind) {
    case 'all-time':
      return game;
    case 'week':
      return `${game}/week/${period.startsAt}`;
    case 'day':
      return `${game}/${makeDate(period.day)}`;
  }
}

export function parseHomeContest(stored: string): HomeContest {
  const [game, date = ''] = stored.split('/') as [GameId, string?];
  const day = parseDate(date);
  return { game, period: day === null ? ALL_TIME : { kind: 'day', day } };
}

/** The columns of `entries` and `counts` that identify a leaderboard. */
export const LEADERBOARD = 'game, region, server_only';

export function leaderboardOf(row: string, region = `${row}.region`): string {
  return `${row}.game, ${region} AS region, ${row}.server_only`;
}

export function isOnLeaderboardOf(row: string, other: string): string {
  return `(${row}.game, ${row}.region, ${row}.server_only)
    = (${other}.game, ${other}.region, ${other}.server_only)`;
}

/** Whether a row is on the leaderboard that `leaderboardValues` gives. */
export function isOnLeaderboard(row: string, region = '@region'): string {
  return `(${row}.game, ${row}.region, ${row}.server_only) = (@contest, ${region}, @serverOnly)`;
}

export function leaderboardValues(leaderboard: Leaderboard): Values {
  const { region, serverOnly } = leaderboard;
  return { contest: makeContest(leaderboard), region, serverOnly: Number(serverOnly) };
}

/**
 * The weekly contest of a row of `wins`. It is null for a daily win, and for one that came too
 * late. Where the arrival was not recorded, the win counts.
 */
export function weeklyContestOf(win: string): string {
  const startsAt = `(${win}.won_at - (${win}.won_at - (${weekAround(0).startsAt})) % ${WEEK_MS})`;
  const isInTime = `ifnull(${win}.arrived_at, 0) <= ${startsAt} + ${WEEK_MS + GRACE_MS}`;
  return `iif(${win}.daily_seed IS NULL AND ${isInTime}, ${win}.game || '/week/' || ${startsAt}, NULL)`;
}

/** The instant at which a stored contest ends everywhere. It is null for all time. */
export function endOf(contest: string): string {
  const period = `substr(${contest}, instr(${contest}, '/') + 1)`;
  return `iif(${period} GLOB 'week/*', substr(${period}, 6) + ${WEEK_MS},
    unixepoch(${period}) * 1000 + ${dayOnEarth(0).endsAt})`;
}

/** Whether a contest still has its leaderboards. */
export function isKept(contest: string): string {
  return `(NOT instr(${contest}, '/') OR ${endOf(contest)} > ${PRUNED_BEFORE})`;
}

/** Whether a row of `wins` competes on the leaderboard of the row named `entry`. */
export function competes(win: string): string {
  return `(NOT ${win}.removed
    AND entry.game IN (${win}.game, ${weeklyContestOf(win)})
    AND entry.region IN ('${WORLD}', ${win}.country)
    AND (NOT entry.server_only OR ${win}.timing = 'server'))`;
}

/** Selects `columns`, and each leaderboard that it competes on, for every `win` that matches. */
export function leaderboardsOfWins(columns: string, matches: string): string {
  return `SELECT * FROM (
    SELECT ${columns},
      iif(column1, ${weeklyContestOf('win')}, win.game) AS game,
      iif(column2, win.country, '${WORLD}') AS region,
      column3 AS server_only
    FROM wins AS win CROSS JOIN (
      VALUES (0, 0, 0), (0, 0, 1), (0, 1, 0), (0, 1, 1), (1, 0, 0), (1, 0, 1), (1, 1, 0), (1, 1, 1)
    )
    WHERE ${matches} AND win.name_key IS NOT NULL AND NOT win.removed
      AND (NOT column1 OR ${weeklyContestOf('win')} IS NOT NULL)
      AND (NOT column3 OR win.timing = 'server')
  ) AS slot WHERE ${isKept('slot.game')}`;
}

/** Whether `entry` shows `win`. Spelled out in full so that it is a few seeks in one index. */
export const ENTRY_SHOWS_WIN = `
  entry.game IN (win.game, ${weeklyContestOf('win')})
  AND entry.region IN ('${WORLD}', win.country, win.former_country) AND entry.server_only IN (0, 1)
  AND entry.time_ms = win.time_ms AND entry.won_at = win.won_at AND entry.seed = win.seed`;

/** Orders the entries that show `win`: all-time first, then any timing, then the world. */
export const WIDEST_FIRST = 'entry.game != win.game, entry.server_only, entry.region';
