import type { Replay } from '../engine/verify.ts';
import { PublicWinSchema } from '../protocol/leaderboards.ts';
import { isDailyWinId, isWinId } from '../protocol/win-ids.ts';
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
  /** Of another player's daily win, for the same reason. */
  winId?: string;
  /** It waits for the operator, and is on no table. */
  held?: boolean;
}

export type MissingRun = 'not-found' | 'removed' | 'day-open' | Failure;

const UNNAMED = '—';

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

  /** The practice win `dealId`; without one, the ranked win `winId`, else that seed's latest practice win. */
  async toWatch(
    winId: string,
    dealId: string | null,
    pass?: string | null,
  ): Promise<Run | MissingRun> {
    const run = await this.find(winId, dealId, pass);
    return typeof run === 'string' && !dealId ? ((await this.practice(winId)) ?? run) : run;
  }

  /** The same, but a practice win never stands in for a run that is only out of reach. */
  async toRace(winId: string, dealId: string | null, racing: string): Promise<Run | MissingRun> {
    const run = await this.find(winId, dealId);
    return run === 'not-found' && !dealId ? ((await this.practice(winId, racing)) ?? run) : run;
  }

  private async find(
    winId: string,
    dealId: string | null,
    pass?: string | null,
  ): Promise<Run | MissingRun> {
    const { winStore, dealStore } = this.needs;
    if (dealId) return practiceRun(await dealStore.find(dealId)) ?? 'not-found';
    if (!isWinId(winId)) return 'not-found';
    if (isDailyWinId(winId)) {
      const daily = (await winStore.list()).wins.find(({ reply }) => reply?.winId === winId)?.daily;
      if (daily) return this.find(winId, daily.dealId);
    }
    const own = await winStore.find(winId);
    if (!own) return this.fetched.get(winId) ?? this.fetch(winId, pass);
    const { game, seed, actions, times } = own;
    return { replay: { game, seed, actions, times }, name: null, dealId: null };
  }

  private async practice(seed: string, except?: string): Promise<Run | null> {
    const deals = await this.needs.dealStore.list();
    return practiceRun(deals.find((deal) => deal.seed === seed && deal.log && deal.id !== except));
  }

  private async fetch(id: string, pass?: string | null): Promise<Run | MissingRun> {
    const query = pass ? `?pass=${encodeURIComponent(pass)}` : '';
    const answer = await this.needs.api.request('GET', `wins/${id}${query}`, PublicWinSchema);
    if (answer.kind !== 'ok') {
      const code = answer.kind === 'error' && answer.code;
      return code === 'not-found' || code === 'removed' || code === 'day-open'
        ? code
        : failureOf(answer);
    }
    const { game, seed, actions, times, name = UNNAMED, winId, held } = answer.body;
    const run = { replay: { game, seed, actions, times }, name, dealId: null, winId, held };
    this.fetched.set(id, run);
    return run;
  }
}
