import type { GameId } from '../engine/games.ts';
import { type LeaderboardPage, LeaderboardPageSchema } from '../protocol/leaderboards.ts';
import { weekOf } from '../protocol/periods.ts';
import { type Best, BestsSchema } from '../protocol/players.ts';
import type { LeaderboardStore, SeenPage } from '../storage/leaderboards.ts';
import { type Api, type Failure, failureOf } from './api.ts';

export type Period =
  { kind: 'all' } | { kind: 'week'; week: string } | { kind: 'day'; date: string };

export interface Leaderboard {
  game: GameId;
  period: Period;
  /** None for the world. */
  country?: string | null;
  serverTimedOnly?: boolean;
  /** Only the players with these ids. */
  players?: string[];
}

type Query = Record<string, string>;

/** What a page is remembered by. An all-time table's is its address after `/api/tables/`. */
function keyOf(
  { game, period, country, serverTimedOnly, players }: Leaderboard,
  more: Query = {},
): string {
  const query = new URLSearchParams(more);
  if (period.kind === 'week') query.set('period', period.week);
  if (country) query.set('country', country);
  if (serverTimedOnly) query.set('timing', 'server');
  if (players) query.set('players', players.join(','));
  const path = period.kind === 'day' ? `${game}/${period.date}` : game;
  return query.toString() ? `${path}?${query}` : path;
}

function pathOf(board: Leaderboard, more: Query): string {
  const { period } = board;
  // Which week it is now is for the server to say, since a device's date may be wrong.
  const isThisWeek = period.kind === 'week' && period.week === weekOf(Date.now());
  const asked = isThisWeek ? { ...board, period: { ...period, week: 'week' } } : board;
  return `${period.kind === 'day' ? 'daily' : 'tables'}/${keyOf(asked, more)}`;
}

/** Whose row to add to a page: a player's, or a plain name's. */
export type RowOwner = { id?: string; name: string };

function ownQuery(owner: RowOwner | null): Query {
  if (!owner) return {};
  return owner.id ? { player: owner.id } : { name: owner.name };
}

/** Reads leaderboards from the server, and keeps what it has seen for showing offline. */
export class Leaderboards {
  constructor(
    private readonly api: Api,
    private readonly store: LeaderboardStore,
  ) {}

  /** With the owner's own row. */
  firstPage(board: Leaderboard, owner: RowOwner | null): Promise<LeaderboardPage | Failure> {
    return this.fetch(pathOf(board, ownQuery(owner)), keyOf(board));
  }

  /** `page` with the next one added. All of it is kept for showing offline. */
  async extend(board: Leaderboard, page: LeaderboardPage): Promise<LeaderboardPage | Failure> {
    const next = await this.fetch(pathOf(board, { after: page.next ?? '' }));
    if (typeof next === 'string') return next;
    const whole = { ...page, ...next, entries: [...page.entries, ...next.entries] };
    await this.keep(keyOf(board), whole);
    return whole;
  }

  async bestsOf(playerId: string): Promise<Best[] | Failure> {
    const answer = await this.api.request('GET', `players/${playerId}/bests`, BestsSchema);
    return answer.kind === 'ok' ? answer.body.bests : failureOf(answer);
  }

  /** The longest first page that the server gives, with the owner's own row. */
  top(board: Leaderboard, owner: RowOwner): Promise<LeaderboardPage | Failure> {
    return this.fetch(pathOf(board, { ...ownQuery(owner), limit: '100' }));
  }

  lastSeen(board: Leaderboard): Promise<SeenPage | null> {
    return this.store.read(keyOf(board)).catch(() => null);
  }

  /** A page with the owner's own row: as it is now, else as last seen, with the time of that. */
  async lookUp(
    board: Leaderboard,
    owner: RowOwner,
  ): Promise<{ page: LeaderboardPage; seenAt?: number } | null> {
    const query = { ...ownQuery(owner), limit: '1' };
    const key = keyOf(board, query);
    const page = await this.fetch(pathOf(board, query), key);
    return typeof page === 'string' ? this.store.read(key).catch(() => null) : { page };
  }

  private async fetch(path: string, keepAs?: string): Promise<LeaderboardPage | Failure> {
    const answer = await this.api.request('GET', path, LeaderboardPageSchema);
    if (answer.kind !== 'ok') return failureOf(answer);
    const page = answer.body;
    if (keepAs) await this.keep(keepAs, page);
    return page;
  }

  private keep(key: string, page: LeaderboardPage): Promise<void> {
    return this.store.save(key, { page, seenAt: Date.now() }).catch(() => {});
  }
}
