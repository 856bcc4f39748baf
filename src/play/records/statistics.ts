import { GAME_IDS, type GameId } from '../../engine/games.ts';
import type { BriefDeal } from '../../storage/brief-deals.ts';
import { localDay } from './local-day.ts';

export interface Streaks {
  current: number;
  longest: number;
}

export interface CountedDeal extends BriefDeal {
  /** The server refused its win. */
  refused?: boolean;
  /** It can still be played on. */
  inProgress?: boolean;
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
  /** Days in a row with a win. */
  streaks: Streaks;
  /** Wins in a row. */
  runs: Streaks;
}

/** Runs of consecutive day numbers. The current one stays alive until today is over. */
export function streaksOf(days: Iterable<number>, today: number): Streaks {
  const runTo = new Map<number, number>();
  for (const day of [...new Set(days)].sort((a, b) => a - b)) {
    runTo.set(day, (runTo.get(day - 1) ?? 0) + 1);
  }
  return {
    current: runTo.get(today) ?? runTo.get(today - 1) ?? 0,
    longest: Math.max(0, ...runTo.values()),
  };
}

function median(sorted: Float64Array): number | null {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

/** Whether a deal was won in a time that can stand as a record. */
function hasRecordTime({ win, assisted, refused }: CountedDeal): boolean {
  return win !== null && !assisted && !refused;
}

/** Taking one's time saves no moves, but the coach does. */
function hasRecordMoves({ coached, refused }: CountedDeal): boolean {
  return !refused && !coached;
}

export function totalsOf(deals: CountedDeal[]): Totals {
  return {
    deals: deals.length,
    begun: deals.filter((deal) => deal.win || !deal.untouched).length,
    wins: deals.filter((deal) => deal.win).length,
  };
}

/** Of the games that have been begun. */
export function totalsByGame(deals: CountedDeal[]): [GameId, Totals][] {
  const byGame = new Map(GAME_IDS.map((game): [GameId, CountedDeal[]] => [game, []]));
  for (const deal of deals) byGame.get(deal.game)?.push(deal);
  return [...byGame]
    .map(([game, own]): [GameId, Totals] => [game, totalsOf(own)])
    .filter(([, { begun }]) => begun > 0);
}

/** A daily deal counts once, however often it was won. */
export function dailyWinsIn(deals: CountedDeal[]): number {
  const won = deals.filter((deal) => deal.daily && deal.win);
  return new Set(won.map(({ game, daily }) => `${game} ${daily}`)).size;
}

/** In whole hundredths, and neither 0 nor 1 unless it is just that. Null if no deal was begun. */
export function shareWon({ wins, begun }: Totals): number | null {
  if (begun === 0) return null;
  if (wins === 0 || wins === begun) return wins / begun;
  return Math.min(99, Math.max(1, Math.round((100 * wins) / begun))) / 100;
}

/** In the order dealt. Only a deal that was begun, and is over without a win, ends a run. */
function runsOf(newestFirst: CountedDeal[]): Streaks {
  const runs = { current: 0, longest: 0 };
  for (let index = newestFirst.length - 1; index >= 0; index--) {
    const deal = newestFirst[index] as CountedDeal;
    if (deal.win) runs.longest = Math.max(runs.longest, ++runs.current);
    else if (!deal.untouched && !deal.inProgress) runs.current = 0;
  }
  return runs;
}

/** `deals` are newest first. */
export function statisticsOf(deals: CountedDeal[], today: number): Statistics {
  const won = deals.filter((deal) => deal.win !== null);
  const timesMs = won
    .filter(hasRecordTime)
    .flatMap((deal) => deal.win ?? [])
    .sort((a, b) => a.wonAt - b.wonAt)
    .map(({ timeMs }) => timeMs);
  const sorted = Float64Array.from(timesMs).sort();
  const fewest = won
    .filter(hasRecordMoves)
    .reduce((least, { moves }) => Math.min(least, moves ?? least), Infinity);
  return {
    ...totalsOf(deals),
    timesMs,
    bestMs: sorted[0] ?? null,
    medianMs: median(sorted),
    fewestMoves: fewest < Infinity ? fewest : null,
    streaks: streaksOf(
      won.map(({ win }) => localDay(win?.wonAt)),
      today,
    ),
    runs: runsOf(deals),
  };
}

/**
 * How much slower a deal's win is than the best other of its game, with ranked and practice kept
 * apart. It is negative for a personal best, and null if the time does not count.
 */
export function msOffBest(deals: CountedDeal[], id: string): number | null {
  const deal = deals.find((each) => each.id === id);
  if (!deal?.win || !hasRecordTime(deal)) return null;
  const bestOtherMs = deals
    .filter((each) => each !== deal && each.game === deal.game && each.ranked === deal.ranked)
    .filter(hasRecordTime)
    .reduce((least, { win }) => Math.min(least, win?.timeMs ?? Infinity), Infinity);
  return deal.win.timeMs - bestOtherMs;
}
