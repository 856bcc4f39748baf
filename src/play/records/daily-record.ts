import type { GameId } from '../../engine/games.ts';
import { localDay, parseDate, today } from '../../protocol/periods.ts';
import { dateOf, isWon, type Summary } from '../session/deals.ts';
import type { Streaks } from './statistics.ts';

export interface DailyRecord {
  /** Every day whose deal of the game has been won, however late and with whatever help. */
  won: Set<number>;
  /** Those that were won in time and without help. */
  earned: Set<number>;
  /** There is one streak, which any game's daily deal keeps. */
  streaks: Streaks;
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

const daysOf = (deals: Summary[]): Set<number> =>
  new Set(deals.map((deal) => parseDate(dateOf(deal) as string) ?? 0));

export function dailyRecordOf(deals: Summary[], game: GameId, lastDay: number): DailyRecord {
  const wins = deals.filter((deal) => dateOf(deal) && isWon(deal));
  const earned = wins.filter(({ origin }) => origin.kind === 'daily' && origin.isForStreak);
  const isOfGame = (deal: Summary): boolean => deal.game === game;
  return {
    won: daysOf(wins.filter(isOfGame)),
    earned: daysOf(earned.filter(isOfGame)),
    streaks: streaksOf(daysOf(earned), lastDay),
  };
}
