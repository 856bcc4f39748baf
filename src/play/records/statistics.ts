import { GAME_IDS, type GameId } from '../../engine/games.ts';
import {
  dateOf,
  isRanked,
  isRelaxed,
  isTimed,
  isWon,
  type Summary,
  statusOf,
  type Won,
} from '../session/deals.ts';

export interface Streaks {
  current: number;
  longest: number;
}

/** How many of the latest wins make each rolling mean. */
export const SHORT_MEAN = 5;
export const LONG_MEAN = 12;

export interface Statistics {
  /** The deals in which a move was made. */
  begun: number;
  wins: number;
  /** Of the wins whose times count, oldest first. */
  timesMs: number[];
  bestMs: number | null;
  fewestMoves: number | null;
  /** Wins in a row. */
  runs: Streaks;
}

/** Whether a win can stand as a best, or count in a mean. */
function setsRecords(deal: Summary): boolean {
  return !deal.help && !isRelaxed(deal) && deal.delivery?.status.kind !== 'refused';
}

export function hasRecordTime(deal: Summary): deal is Won<Summary> {
  return isWon(deal) && isTimed(deal) && setsRecords(deal);
}

/** A daily deal counts once, however often it was won. */
export function dailyWinsIn(deals: Summary[]): number {
  const won = deals.filter((deal) => dateOf(deal) && isWon(deal));
  return new Set(won.map((deal) => `${deal.game} ${dateOf(deal)}`)).size;
}

/** In whole hundredths, and neither 0 nor 1 unless it is just that. Null if no deal was begun. */
export function shareWon({ wins, begun }: Pick<Statistics, 'wins' | 'begun'>): number | null {
  if (begun === 0) return null;
  if (wins === 0 || wins === begun) return wins / begun;
  return Math.min(99, Math.max(1, Math.round((100 * wins) / begun))) / 100;
}

/** In the order dealt. Only a deal that was begun, and is over without a win, ends a run. */
export function runsOf(newestFirst: Summary[]): Streaks {
  const runs = { current: 0, longest: 0 };
  for (let index = newestFirst.length - 1; index >= 0; index--) {
    const deal = newestFirst[index] as Summary;
    if (isWon(deal)) runs.longest = Math.max(runs.longest, ++runs.current);
    else if (deal.isBegun && statusOf(deal) !== 'in-progress') runs.current = 0;
  }
  return runs;
}

/** `deals` are newest first. */
export function statisticsOf(deals: Summary[]): Statistics {
  const won = deals.filter(isWon);
  const timesMs = won
    .filter(hasRecordTime)
    .map(({ outcome }) => outcome)
    .sort((a, b) => a.wonAt - b.wonAt)
    .map(({ timeMs }) => timeMs);
  const fewest = won
    .filter(setsRecords)
    .reduce((least, { outcome }) => Math.min(least, outcome.moves ?? least), Infinity);
  return {
    begun: deals.filter((deal) => deal.isBegun).length,
    wins: won.length,
    timesMs,
    bestMs: timesMs.length > 0 ? timesMs.reduce((a, b) => Math.min(a, b)) : null,
    fewestMoves: fewest < Infinity ? fewest : null,
    runs: runsOf(deals),
  };
}

/** Of the games that have been begun. */
export function statisticsByGame(deals: Summary[]): [GameId, Statistics][] {
  const byGame = new Map(GAME_IDS.map((game): [GameId, Summary[]] => [game, []]));
  for (const deal of deals) byGame.get(deal.game)?.push(deal);
  return [...byGame]
    .map(([game, own]): [GameId, Statistics] => [game, statisticsOf(own)])
    .filter(([, { begun }]) => begun > 0);
}

/** The mean of the last `count` times without their best and worst. Null if there are fewer. */
export function meanOfLast(timesMs: number[], count: number): number | null {
  if (timesMs.length < count) return null;
  const kept = timesMs
    .slice(-count)
    .sort((a, b) => a - b)
    .slice(1, -1);
  return Math.round(kept.reduce((sum, timeMs) => sum + timeMs) / kept.length);
}

/** How much the short mean has risen since the wins before its own. Null if there are too few. */
export function trendMs(timesMs: number[]): number | null {
  const before = meanOfLast(timesMs.slice(0, -SHORT_MEAN), SHORT_MEAN);
  return before === null ? null : (meanOfLast(timesMs, SHORT_MEAN) as number) - before;
}

/**
 * How much slower a deal's win is than the best other of its game, with ranked and practice kept
 * apart. It is negative for a personal best, and null if the time does not count.
 */
export function msOffBest(deals: Summary[], id: string): number | null {
  const deal = deals.find((each) => each.id === id);
  if (!deal || !hasRecordTime(deal)) return null;
  const bestOtherMs = deals
    .filter((each) => each !== deal && each.game === deal.game && isRanked(each) === isRanked(deal))
    .filter(hasRecordTime)
    .reduce((least, { outcome }) => Math.min(least, outcome.timeMs), Infinity);
  return deal.outcome.timeMs - bestOtherMs;
}
