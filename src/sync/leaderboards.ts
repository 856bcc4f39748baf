import type { GameId } from '../engine/games.ts';
import { type LeaderboardPage, LeaderboardPageSchema } from '../protocol/leaderboards.ts';
import type { LeaderboardStore, SeenPage } from '../storage/leaderboards.ts';
import { type Api, type Failure, failureOf } from './api.ts';

export interface Leaderboard {
  game: GameId;
  /** Null for the world. */
  country: string | null;
  serverTimedOnly: boolean;
}

/** A leaderboard as it stands in an address, after `/tables/` or `/api/tables/`. */
export function leaderboardPath(board: Leaderboard, extra: Record<string, string> = {}): string {
  const query = new URLSearchParams(extra);
  if (board.country) query.set('country', board.country);
  if (board.serverTimedOnly) query.set('timing', 'server');
  return query.toString() ? `${board.game}?${query}` : board.game;
}

/** Reads leaderboards from the server, and keeps what it has seen for showing offline. */
export class Leaderboards {
  constructor(
    private readonly api: Api,
    private readonly store: LeaderboardStore,
  ) {}

  /** With `name`'s own row. */
  firstPage(board: Leaderboard, name?: string): Promise<LeaderboardPage | Failure> {
    return this.fetch(leaderboardPath(board, name ? { name } : {}), leaderboardPath(board));
  }

  nextPage(board: Leaderboard, after: string): Promise<LeaderboardPage | Failure> {
    return this.fetch(leaderboardPath(board, { after }));
  }

  lastSeen(board: Leaderboard): Promise<SeenPage | null> {
    return this.store.read(leaderboardPath(board)).catch(() => null);
  }

  /** A page with `name`'s own row: as it is now, else as last seen, with the time of that. */
  async lookUp(
    board: Leaderboard,
    name: string,
  ): Promise<{ page: LeaderboardPage; seenAt?: number } | null> {
    const path = leaderboardPath(board, { name, limit: '1' });
    const page = await this.fetch(path, path);
    return typeof page === 'string' ? this.store.read(path).catch(() => null) : { page };
  }

  private async fetch(path: string, keepAs?: string): Promise<LeaderboardPage | Failure> {
    const answer = await this.api.request('GET', `tables/${path}`, LeaderboardPageSchema);
    if (answer.kind !== 'ok') return failureOf(answer);
    const page = answer.body;
    if (keepAs) await this.store.save(keepAs, { page, seenAt: Date.now() }).catch(() => {});
    return page;
  }
}
