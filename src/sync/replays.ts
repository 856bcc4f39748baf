import { isRandomSeed } from '../engine/seeds.ts';
import type { Replay } from '../engine/verify.ts';
import { PublicWinSchema } from '../protocol/leaderboards.ts';
import type { DealStore, PastDeal } from '../storage/deals.ts';
import type { WinStore } from '../storage/wins.ts';
import { type Api, type Failure, failureOf } from './api.ts';

/** A win to watch or race. */
export interface Run {
  replay: Replay;
  /** Null for the player's own. */
  name: string | null;
  /** Of a practice win, since its seed may have been won many times. */
  dealId: string | null;
}

export type MissingRun = 'not-found' | 'removed' | Failure;

interface Needs {
  api: Api;
  winStore: WinStore;
  dealStore: DealStore;
}

function practiceRun(deal: PastDeal | null | undefined): Run | null {
  if (!deal?.log) return null;
  return { replay: { game: deal.game, seed: deal.seed, ...deal.log }, name: null, dealId: deal.id };
}

/** Finds wins to watch or race, on the device or on the leaderboards. */
export class Replays {
  /** Others' runs seen since the page opened, so that a race starts without the network. */
  private readonly fetched = new Map<string, Run>();

  constructor(private readonly needs: Needs) {}

  /** The practice win `dealId`; without one, the seed's ranked win, else its latest practice win. */
  async toWatch(seed: string, dealId: string | null): Promise<Run | MissingRun> {
    const run = await this.find(seed, dealId);
    return typeof run === 'string' && !dealId ? ((await this.practice(seed)) ?? run) : run;
  }

  /** The same, but a practice win never stands in for a run that is only out of reach. */
  async toRace(seed: string, dealId: string | null, racing: string): Promise<Run | MissingRun> {
    const run = await this.find(seed, dealId);
    return run === 'not-found' && !dealId ? ((await this.practice(seed, racing)) ?? run) : run;
  }

  private async find(seed: string, dealId: string | null): Promise<Run | MissingRun> {
    const { winStore, dealStore } = this.needs;
    if (dealId) return practiceRun(await dealStore.find(dealId)) ?? 'not-found';
    if (!isRandomSeed(seed)) return 'not-found';
    const own = await winStore.find(seed);
    if (!own) return this.fetched.get(seed) ?? this.fetch(seed);
    const { game, actions, times } = own;
    return { replay: { game, seed, actions, times }, name: null, dealId: null };
  }

  private async practice(seed: string, except?: string): Promise<Run | null> {
    const deals = await this.needs.dealStore.list();
    return practiceRun(deals.find((deal) => deal.seed === seed && deal.log && deal.id !== except));
  }

  private async fetch(seed: string): Promise<Run | MissingRun> {
    const answer = await this.needs.api.request('GET', `wins/${seed}`, PublicWinSchema);
    if (answer.kind !== 'ok') {
      const code = answer.kind === 'error' && answer.code;
      return code === 'not-found' || code === 'removed' ? code : failureOf(answer);
    }
    const { game, actions, times, name } = answer.body;
    const run = { replay: { game, seed, actions, times }, name, dealId: null };
    this.fetched.set(seed, run);
    return run;
  }
}
