import { rulesOf } from '../../engine/compile.ts';
import { deal } from '../../engine/deal.ts';
import type { GameId } from '../../engine/games.ts';
import { randomHex } from '../../protocol/tickets.ts';
import type { Database } from '../../storage/database.ts';
import { ProvedDealStore } from '../../storage/proved.ts';
import type { Tickets } from '../../sync/tickets.ts';
import type { RecentGames } from '../preferences/recent-games.ts';
import type { Settings, WantedDeals } from '../preferences/settings.ts';
import { canHashSeeds, type NewDeal, newDeals, type WinnableSource } from '../session/dealer.ts';
import { SolverClient } from './solver-client.ts';

/**
 * Leaves time to draw the cards within the 1.5 s that a player is asked to wait. A slow device often
 * runs out of time for a grade, and needs longer to draw.
 */
const PATIENCE_MS = { winnable: 1_250, easy: 1_000, hard: 1_000 };
/**
 * Each deal that is skipped uses up one of the ticket's, so a search must end. This many almost
 * surely hold a deal that comes once in 60, as an Easy one may where few can be won.
 */
const MOST_SKIPPED = 500;
const KEPT_READY = 3;
/** Deals are kept ready for this many of the games that were opened last. */
const GAMES_KEPT_READY = 5;

interface Needs {
  database: Database;
  tickets: Tickets;
  settings: Settings;
  recentGames: RecentGames;
}

/** Deals that the solver has won, of any difficulty or of one. */
export class WinnableDeals implements WinnableSource {
  private readonly foreground = new SolverClient();
  private readonly background = new SolverClient();
  private readonly ready: ProvedDealStore;
  private isPreparing = false;
  /** The game that the next round of preparing starts with. */
  private due: GameId | null = null;
  private latestSearch = 0;

  constructor(private readonly needs: Needs) {
    this.ready = new ProvedDealStore(needs.database);
  }

  /**
   * A deal proved just now or, once the player has waited enough, one that was kept ready. For want
   * of either it is a lesser deal, which is marked as such.
   */
  async deal(game: GameId, wanted: WantedDeals, relaxed?: boolean): Promise<NewDeal> {
    const thisSearch = ++this.latestSearch;
    const isCurrent = (): boolean => thisSearch === this.latestSearch;
    const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS[wanted], null));
    const deals = newDeals(this.needs.tickets, game, relaxed);
    const search = async (sort: WantedDeals): Promise<NewDeal> =>
      this.search(game, sort, await deals, isCurrent);
    // A deal that is only winnable is found first, to fall back on.
    const anyWinnable = search('winnable');
    const asWanted = wanted === 'winnable' ? anyWinnable : anyWinnable.then(() => search(wanted));
    const quick = await Promise.race([asWanted, patience]);
    const found = quick?.proof ? quick : await this.takeReady(game, wanted);
    const dealt = found ?? (await anyWinnable);
    if (thisSearch === this.latestSearch) this.latestSearch++;
    void this.keepReady(game);
    const isAsWanted = found || (dealt.proof && wanted === 'winnable');
    return isAsWanted ? dealt : { ...dealt, proof: { ...dealt.proof, missed: wanted } };
  }

  async seeds(game: GameId, count: number): Promise<string[]> {
    const seeds: string[] = [];
    while (seeds.length < count) {
      const { seed, proof } = await this.search(
        game,
        'winnable',
        async () => ({ seed: randomHex() }),
        () => true,
      );
      if (!proof) break;
      seeds.push(seed);
    }
    return seeds;
  }

  /** Proves a few deals in the background: of `first`, then of the games that were opened last. */
  async keepReady(first: GameId): Promise<void> {
    this.due = first;
    if (this.isPreparing || !canHashSeeds()) return;
    this.isPreparing = true;
    while (this.due) {
      const games = [...new Set([this.due, ...this.needs.recentGames.opened])];
      this.due = null;
      // Without storage there is nowhere to keep them, and each deal is proved when it is asked for.
      for (const game of games.slice(0, GAMES_KEPT_READY)) await this.prepare(game).catch(() => {});
    }
    this.background.stop();
    this.isPreparing = false;
  }

  /** Null if the solver could not say, having been cancelled or never loaded, or is no longer asked. */
  private async isOfSort(
    solver: SolverClient,
    { game, seed }: { game: GameId; seed: string },
    sort: WantedDeals,
    isCurrent: () => boolean,
  ): Promise<boolean | null> {
    if (!isCurrent()) return null;
    const answer = await solver.ask({ kind: sort, game, position: deal(rulesOf(game), seed) });
    return answer && answer.result === 'won';
  }

  private async prepare(game: GameId): Promise<void> {
    const { tickets, settings } = this.needs;
    const sort = settings.wantedDeals;
    if (!sort) return;
    const isCurrent = (): boolean => settings.wantedDeals === sort && !this.due;
    const next = await tickets.dealsFrom(game, 'kept');
    let skipped = 0;
    while (isCurrent() && (await this.ready.count(game, sort)) < KEPT_READY) {
      const ranked = await next();
      if (!ranked) return;
      const verdict = await this.isOfSort(this.background, { ...ranked, game }, sort, isCurrent);
      if (verdict) await this.ready.add(game, sort, ranked);
      else if (verdict === null || ++skipped === MOST_SKIPPED) return;
    }
  }

  /** Skips deals until one is of the sort. If it cannot go on, it gives one unproved. */
  private async search(
    game: GameId,
    sort: WantedDeals,
    next: () => Promise<NewDeal>,
    isCurrent: () => boolean,
  ): Promise<NewDeal> {
    for (let skipped = 0; skipped < MOST_SKIPPED; skipped++) {
      const candidate = await next();
      const verdict = await this.isOfSort(this.foreground, { ...candidate, game }, sort, isCurrent);
      if (verdict !== false) return verdict ? { ...candidate, proof: { sort } } : candidate;
    }
    return next();
  }

  private async takeReady(game: GameId, sort: WantedDeals): Promise<NewDeal | null> {
    const ready = await this.ready.take(game, sort).catch(() => null);
    return ready && { ...ready, proof: { sort } };
  }
}
