import type { Replay } from '../engine/verify.ts';
import { PublicWinSchema } from '../protocol/leaderboards.ts';
import { isWinId } from '../protocol/win-ids.ts';
import { dateOf, isWon, type Mode, type Summary } from '../storage/deal.ts';
import type { DealList } from '../storage/deal-list.ts';
import { type Failure, failureOf } from './api.ts';
import type { Connection } from './connect.ts';

/** A win to watch or race. */
export interface Run {
  replay: Replay;
  /** Null for the player's own. */
  name: string | null;
  /** Of the player's own, unless its seed names it. */
  dealId: string | null;
  /** Of another player's daily win, since its seed has been won many times. */
  winId?: string;
  /** It waits for the operator, and is on no leaderboard. */
  held?: boolean;
  /** How the player's own was played. */
  mode?: Mode['kind'];
}

export type MissingRun = 'not-found' | 'removed' | 'day-open' | Failure;

const UNNAMED = '—';

/** Whether the server knows, or will know, one of the device's wins by this id. */
export function isKnownAs(deal: Summary, winId: string): boolean {
  return !!deal.delivery && (dateOf(deal) ? deal.delivery.reply?.winId : deal.seed) === winId;
}

/** Finds wins to watch or race, on the device or on the leaderboards. */
export class Replays {
  /** Others' runs seen since the page opened, so that a race starts without the network. */
  private readonly fetched = new Map<string, Run>();

  constructor(
    private readonly needs: Connection,
    private readonly dealList: DealList,
  ) {}

  /** The win `dealId`; without one, the ranked win `winId`, else that seed's latest practice win. */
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
    if (dealId) return (await this.own(dealId)) ?? 'not-found';
    if (!isWinId(winId)) return 'not-found';
    const own = await this.ownWhere((deal) => isKnownAs(deal, winId));
    return own ?? this.fetched.get(winId) ?? this.fetch(winId, pass);
  }

  private practice(seed: string, except?: string): Promise<Run | null> {
    return this.ownWhere((deal) => deal.seed === seed && deal.id !== except);
  }

  private async ownWhere(matches: (deal: Summary) => boolean): Promise<Run | null> {
    const found = (await this.dealList.read()).deals.find((deal) => isWon(deal) && matches(deal));
    return found ? this.own(found.id) : null;
  }

  private async own(id: string): Promise<Run | null> {
    const deal = await this.needs.deals.find(id);
    if (!deal || !isWon(deal) || deal.words.length === 0) return null;
    const { game, seed, words, times, mode, delivery } = deal;
    return {
      replay: { game, seed, actions: words.join(' '), times },
      name: null,
      dealId: delivery && !dateOf(deal) ? null : id,
      mode: mode.kind,
    };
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
