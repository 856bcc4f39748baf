import { deal } from '../../engine/deal.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import type { Rules } from '../../engine/rules.ts';
import { hasSolver } from '../../solver/solvable.ts';
import type { Database } from '../../storage/database.ts';
import { ProvedDealStore } from '../../storage/proved.ts';
import type { Tickets } from '../../sync/tickets.ts';
import type { Settings } from '../preferences/settings.ts';
import { canHashSeeds, type NewDeal, newDeals, type WinnableSource } from '../session/dealer.ts';
import { SolverClient } from './solver-client.ts';

/** Leaves time to draw the cards within the 1.5 s that a player is asked to wait. */
const FRESH_PROOF_MS = 1_250;
/** A deal that takes more than this to prove is skipped: the next is likely to be easier. */
const EACH_DEAL_NODES = 60_000;
const KEPT_READY = 3;

interface Needs {
  database: Database;
  tickets: Tickets;
  settings: Settings;
  loadRules(game: GameId): Promise<Rules>;
}

/** Deals that the solver has won. */
export class WinnableDeals implements WinnableSource {
  private readonly foreground = new SolverClient();
  private readonly background = new SolverClient();
  private readonly ready: ProvedDealStore;
  private isPreparing = false;
  private latestSearch = 0;

  constructor(private readonly needs: Needs) {
    this.ready = new ProvedDealStore(needs.database);
  }

  /** A deal proved just now or, once the player has waited enough, one that was kept ready. */
  async deal(game: GameId): Promise<NewDeal> {
    const thisSearch = ++this.latestSearch;
    const searching = this.search(game, () => hasSolver(game) && thisSearch === this.latestSearch);
    const patience = new Promise<null>((resolve) => setTimeout(resolve, FRESH_PROOF_MS, null));
    const quick = await Promise.race([searching, patience]);
    const found = (quick?.winnable ? quick : await this.takeReady(game)) ?? (await searching);
    if (thisSearch === this.latestSearch) this.latestSearch++;
    void this.keepReady(game);
    return found;
  }

  /** Proves a few deals of each game in the background, `first` first. */
  async keepReady(first: GameId): Promise<void> {
    if (this.isPreparing || !canHashSeeds()) return;
    this.isPreparing = true;
    // Without storage there is nowhere to keep them, and each deal is proved when it is asked for.
    for (const game of [first, ...GAME_IDS].filter(hasSolver))
      await this.prepare(game).catch(() => {});
    this.background.stop();
    this.isPreparing = false;
  }

  /** Null if the solver could not say, having been cancelled or never loaded. */
  private async isWinnable(
    solver: SolverClient,
    game: GameId,
    seed: string,
  ): Promise<boolean | null> {
    const position = deal(await this.needs.loadRules(game), seed);
    const answer = await solver.ask({ kind: 'prove', game, position, nodes: EACH_DEAL_NODES });
    return answer && answer.result === 'won';
  }

  private async prepare(game: GameId): Promise<void> {
    const { tickets, settings } = this.needs;
    const next = await tickets.dealsFrom(game, 'kept');
    while (settings.current.peek().winnableOnly && (await this.ready.count(game)) < KEPT_READY) {
      const ranked = await next();
      const verdict = ranked && (await this.isWinnable(this.background, game, ranked.seed));
      if (!ranked || verdict === null) return;
      if (verdict) await this.ready.add(game, ranked);
    }
  }

  /** Skips deals until one is proved. With no solver, or once overtaken, it gives one unproved. */
  private async search(game: GameId, wantsProof: () => boolean): Promise<NewDeal> {
    const next = await newDeals(this.needs.tickets, game);
    for (;;) {
      const candidate = await next();
      const verdict = wantsProof()
        ? await this.isWinnable(this.foreground, game, candidate.seed)
        : null;
      if (verdict !== false) return verdict ? { ...candidate, winnable: true } : candidate;
    }
  }

  private async takeReady(game: GameId): Promise<NewDeal | null> {
    const ready = await this.ready.take(game).catch(() => null);
    return ready && { ...ready, winnable: true };
  }
}
