import type { PastDeal } from '../storage/deals.ts';

const DAY_MS = 86_400_000;

export interface Streaks {
  current: number;
  longest: number;
}

export interface Statistics {
  deals: number;
  wins: number;
  /** Of the wins that were the player's own work, oldest first. */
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

function localDay(instantMs: number): number {
  return Math.floor((instantMs - new Date(instantMs).getTimezoneOffset() * 60_000) / DAY_MS);
}

function median(sorted: number[]): number | null {
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

export function statisticsOf(deals: PastDeal[], nowMs: number): Statistics {
  const wins = deals
    .flatMap(({ win, assisted }) => (win ? [{ ...win, assisted }] : []))
    .sort((a, b) => a.wonAt - b.wonAt);
  const timesMs = wins.filter(({ assisted }) => !assisted).map(({ timeMs }) => timeMs);
  const sorted = timesMs.toSorted((a, b) => a - b);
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

/** Whether a deal's win is faster than every other of its game, ranked and practice kept apart. */
export function isPersonalBest(deals: PastDeal[], id: string): boolean {
  const deal = deals.find((each) => each.id === id);
  const timeMs = deal?.win?.timeMs;
  if (!deal || deal.assisted || timeMs === undefined) return false;
  const rivals = deals.filter(
    (each) =>
      each !== deal && each.game === deal.game && each.ranked === deal.ranked && !each.assisted,
  );
  return rivals.every(({ win }) => !win || win.timeMs > timeMs);
}
