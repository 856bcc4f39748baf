import { signal } from '@preact/signals';
import type { LeaderboardPage } from '../../protocol/leaderboards.ts';
import type { Failure } from '../../sync/api.ts';
import type { Leaderboard, Leaderboards, Period, RowOwner } from '../../sync/leaderboards.ts';

export type { Leaderboard, Period };

export type Fetching = 'loading' | 'loaded' | Failure;

interface Shown {
  page: LeaderboardPage;
  /** When it was fetched. */
  seenAt: number;
  /** It came from storage, and its cursor may be long out of date. */
  isRemembered: boolean;
  /** It is the all-time table, since the one that was asked for has never been seen. */
  isStandIn?: boolean;
}

/** One leaderboard on screen: as last seen at once, then as the server has it, a page at a time. */
export class LeaderboardReader {
  readonly shown = signal<Shown | null>(null);
  readonly firstPage = signal<Fetching>('loading');
  readonly nextPage = signal<Fetching>('loaded');
  private latestLoad = 0;
  private loadedFor = '';
  private hasPagedOn = false;

  constructor(
    private readonly leaderboards: Leaderboards,
    private readonly board: Leaderboard,
  ) {}

  /** Loads, unless the player has paged on and neither the owner nor `ownRows`, which sums up their wins, has changed. */
  async follow(owner: RowOwner | null, ownRows: string): Promise<void> {
    const reason = `${ownRows} ${owner?.id} ${owner?.name}`;
    const isCurrent = this.hasPagedOn && reason === this.loadedFor;
    this.loadedFor = reason;
    if (!isCurrent) await this.load(owner);
  }

  /** Starts again from the top, with the owner's own row. */
  async load(owner: RowOwner | null): Promise<void> {
    const thisLoad = ++this.latestLoad;
    this.firstPage.value = 'loading';
    this.nextPage.value = 'loaded';
    this.hasPagedOn = false;
    const fetching = this.leaderboards.firstPage(this.board, owner);
    const seen = this.shown.peek() ? null : await this.leaderboards.lastSeen(this.board);
    if (seen) this.shown.value ??= { ...seen, isRemembered: true };
    const page = await fetching;
    if (thisLoad !== this.latestLoad) return;
    if (typeof page === 'object')
      this.shown.value = { page, seenAt: Date.now(), isRemembered: false };
    else if (!this.shown.peek() && this.board.period.kind === 'week') {
      const allTime = await this.leaderboards.lastSeen({ ...this.board, period: { kind: 'all' } });
      if (thisLoad !== this.latestLoad) return;
      this.shown.value = allTime && { ...allTime, isRemembered: true, isStandIn: true };
    }
    this.firstPage.value = typeof page === 'object' ? 'loaded' : page;
  }

  async loadMore(): Promise<void> {
    const shown = this.shown.peek();
    if (!shown?.page.next || this.nextPage.peek() === 'loading') return;
    this.nextPage.value = 'loading';
    const page = await this.leaderboards.extend(this.board, shown.page);
    if (shown !== this.shown.peek()) return;
    if (typeof page === 'object') {
      this.hasPagedOn = true;
      this.shown.value = { ...shown, page };
    }
    this.nextPage.value = typeof page === 'object' ? 'loaded' : page;
  }
}
