// What a new win achieved in its contest, which is its week's or its day's, and what comes next.
import type { LeaderboardPage } from '../../protocol/leaderboards.ts';
import { weekOf } from '../../protocol/periods.ts';
import type { Leaderboards, Period } from '../../sync/leaderboards.ts';
import { dateOf } from '../session/deals.ts';
import { showsWin } from './places.ts';
import type { Win } from './win.ts';

export interface ContestPlace {
  /** The place of the player's row, and whether that row is this win. */
  rank: number;
  total: number;
  isThisWin: boolean;
  /** The next place up that is known, and how much faster than this win it takes. None in first. */
  next?: { rank: number; fasterMs: number };
}

function placeIn(win: Win, { own, entries, total }: LeaderboardPage): ContestPlace | null {
  if (!own) return null;
  const ahead = entries.filter(({ rank }) => rank < own.rank).at(-1);
  // Of equal times the earlier ranks first, so it takes a millisecond more.
  const next = ahead && { rank: ahead.rank, fasterMs: win.outcome.timeMs - ahead.timeMs + 1 };
  return { rank: own.rank, total, isThisWin: showsWin(own, win), next };
}

/** Null if the win is not on that leaderboard, or it cannot be read. */
export async function findContestPlace(
  leaderboards: Leaderboards,
  win: Win,
): Promise<ContestPlace | null> {
  const { game, state, owner, outcome, delivery } = win;
  const date = dateOf(win);
  const week = weekOf(Date.now());
  if (state !== 'ranked' || delivery.status.kind !== 'accepted' || !owner) return null;
  if (!date && weekOf(outcome.wonAt) !== week) return null;
  const period: Period = date ? { kind: 'day', date } : { kind: 'week', week };
  const page = await leaderboards.top({ game, period }, owner);
  return typeof page === 'string' ? null : placeIn(win, page);
}
