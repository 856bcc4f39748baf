import {
  type Delivery,
  type ForLeaderboards,
  isForLeaderboards,
  type Summary,
} from '../storage/deal.ts';
import { DealList } from '../storage/deal-list.ts';
import { RosterStore } from '../storage/roster-store.ts';
import type { Connection } from './connect.ts';
import { followRoster } from './delivery.ts';

export type ListedWin = ForLeaderboards<Summary>;

/** The deals that are for the leaderboards, and the players whom they stand under. No call rejects. */
export class Wins {
  readonly roster: RosterStore;
  readonly dealList: DealList;

  constructor(private readonly needs: Connection) {
    this.roster = new RosterStore(needs.database, needs.changes);
    this.dealList = new DealList(needs.database, needs.deals);
  }

  async list(): Promise<ListedWin[]> {
    return (await this.dealList.read()).deals.filter(isForLeaderboards);
  }

  async change(ids: string[], change: (delivery: Delivery) => Delivery): Promise<void> {
    if (ids.length === 0) return;
    await this.needs.deals.change(ids, (deal) => {
      const delivery = deal.delivery && change(deal.delivery);
      return delivery === deal.delivery ? deal : { ...deal, delivery };
    });
  }

  /** Changes each win that `change` would change, and gives all as they then are. */
  async changeAll(change: (delivery: Delivery) => Delivery): Promise<ListedWin[]> {
    const wins = await this.list();
    const ids = wins.filter(({ delivery }) => change(delivery) !== delivery).map(({ id }) => id);
    await this.change(ids, change);
    return ids.length > 0 ? this.list() : wins;
  }

  async followRoster(): Promise<ListedWin[]> {
    const roster = await this.roster.read();
    return this.changeAll((delivery) => followRoster(delivery, roster));
  }
}
