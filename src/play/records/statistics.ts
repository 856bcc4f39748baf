import type { PastDeal } from '../../storage/deals.ts';
import { localDay } from './local-day.ts';

export interface Streaks {
  current: number;
  longest: number;
}

export interface Statistics {
  deals: number;
  wins: number;
  /** Of the wins whose times count, oldest first. */
  timesMs: number[];
  bestMs: number | null;
  medianMs: number | null;
  /** Days in a row with a win. Leaving a deal is no loss, so it breaks no streak. */
  streaks: Streaks;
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

function median(sorted: number[]): number | null {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

export interface CountedDeal extends PastDeal {
  /** The server refused its win. */
  refused: boolean;
}

/** Whether a deal was won in a time that can stand as a record. */
function hasRecordTime({ win, assisted, refused }: CountedDeal): boolean {
  return win !== null && !assisted && !refused;
}

export function statisticsOf(deals: CountedDeal[], nowMs: number): Statistics {
  const wins = deals
    .flatMap((deal) => (deal.win ? [{ ...deal.win, counts: hasRecordTime(deal) }] : []))
    .sort((a, b) => a.wonAt - b.wonAt);
  const timesMs = wins.filter(({ counts }) => counts).map(({ timeMs }) => timeMs);
  const sorted = [...timesMs].sort((a, b) => a - b);
  return {
    deals: deals.length,
    wins: wins.length,
    timesMs,
    bestMs: sorted[0] ?? null,
    medianMs: median(sorted),
    streaks: streaksOf(
      wins.map(({ wonAt }) => localDay(wonAt)),
      localDay(nowMs),
    ),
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
