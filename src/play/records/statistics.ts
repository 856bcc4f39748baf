import { GAME_IDS, type GameId } from '../../engine/games.ts';
import {
  dateOf,
  isRanked,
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

export interface Totals {
  deals: number;
  /** The deals in which a move was made. */
  begun: number;
  wins: number;
}

export interface Statistics extends Totals {
  /** Of the wins whose times count, oldest first. */
  timesMs: number[];
  bestMs: number | null;
  medianMs: number | null;
  fewestMoves: number | null;
  /** Wins in a row. */
  runs: Streaks;
}

function median(sorted: Float64Array): number | null {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

/** Whether a win's moves can stand as a record. Taking one's time saves none, but help does. */
function hasRecordMoves({ help, delivery }: Summary): boolean {
  return !help && delivery?.status.kind !== 'refused';
}

function hasRecordTime(deal: Summary): deal is Won<Summary> {
  return isWon(deal) && isTimed(deal) && hasRecordMoves(deal);
}

export function totalsOf(deals: Summary[]): Totals {
  return {
    deals: deals.length,
    begun: deals.filter((deal) => deal.isBegun).length,
    wins: deals.filter(isWon).length,
  };
}

/** Of the games that have been begun. */
export function totalsByGame(deals: Summary[]): [GameId, Totals][] {
  const byGame = new Map(GAME_IDS.map((game): [GameId, Summary[]] => [game, []]));
  for (const deal of deals) byGame.get(deal.game)?.push(deal);
  return [...byGame]
    .map(([game, own]): [GameId, Totals] => [game, totalsOf(own)])
    .filter(([, { begun }]) => begun > 0);
}

/** A daily deal counts once, however often it was won. */
export function dailyWinsIn(deals: Summary[]): number {
  const won = deals.filter((deal) => dateOf(deal) && isWon(deal));
  return new Set(won.map((deal) => `${deal.game} ${dateOf(deal)}`)).size;
}

/** In whole hundredths, and neither 0 nor 1 unless it is just that. Null if no deal was begun. */
export function shareWon({ wins, begun }: Totals): number | null {
  if (begun === 0) return null;
  if (wins === 0 || wins === begun) return wins / begun;
  return Math.min(99, Math.max(1, Math.round((100 * wins) / begun))) / 100;
}

/** In the order dealt. Only a deal that was begun, and is over without a win, ends a run. */
function runsOf(newestFirst: Summary[]): Streaks {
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
  const sorted = Float64Array.from(timesMs).sort();
  const fewest = won
    .filter(hasRecordMoves)
    .reduce((least, { outcome }) => Math.min(least, outcome.moves ?? least), Infinity);
  return {
    ...totalsOf(deals),
    timesMs,
    bestMs: sorted[0] ?? null,
    medianMs: median(sorted),
    fewestMoves: fewest < Infinity ? fewest : null,
    runs: runsOf(deals),
  };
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
