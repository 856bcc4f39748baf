import type { GameId } from '../../engine/games.ts';
import { FIRST_DAY } from '../../protocol/daily.ts';
import { isDayOpen, localDay, parseDate, today } from '../../protocol/periods.ts';
import { isWon, type Summary } from '../session/deals.ts';
import type { Streaks } from './statistics.ts';

/** The daily deals that Today lists first. */
export const DAILY_GAMES: GameId[] = ['klondike', 'spider1', 'freecell', 'pyramid', 'tripeaks'];

export interface DailyRecord {
  /** For each day, the games whose deal has been won, however late and with whatever help. */
  won: Map<number, Set<GameId>>;
  /** The days on which one was won in time and without help. */
  earned: Set<number>;
  /** There is one streak, which any game's daily deal keeps. */
  streaks: Streaks;
}

/** Whether a day has a deal yet: it has begun somewhere on Earth. */
export function hasBegun(day: number): boolean {
  return day >= FIRST_DAY && (day <= today() || isDayOpen(day, Date.now()));
}

/** Whether a day's deal, dealt now, is for its leaderboard. The address with no date goes by UTC. */
export function isContestDay(day: number): boolean {
  return day >= localDay() || day === today();
}

/** Runs of consecutive day numbers. The current one stays alive until `lastDay` is over. */
export function streaksOf(days: Iterable<number>, lastDay: number): Streaks {
  const runTo = new Map<number, number>();
  // A day that has begun only elsewhere on Earth joins the streak when it comes.
  for (const day of [...new Set(days)].filter((each) => each <= lastDay).sort((a, b) => a - b)) {
    runTo.set(day, (runTo.get(day - 1) ?? 0) + 1);
  }
  return {
    current: runTo.get(lastDay) ?? runTo.get(lastDay - 1) ?? 0,
    longest: Math.max(0, ...runTo.values()),
  };
}

export function dailyRecordOf(deals: Summary[], lastDay: number): DailyRecord {
  const won = new Map<number, Set<GameId>>();
  const earned = new Set<number>();
  for (const { game, origin } of deals.filter(isWon)) {
    if (origin.kind !== 'daily') continue;
    const day = parseDate(origin.date) ?? 0;
    won.set(day, (won.get(day) ?? new Set<GameId>()).add(game));
    if (origin.isForStreak) earned.add(day);
  }
  return { won, earned, streaks: streaksOf(earned, lastDay) };
}
