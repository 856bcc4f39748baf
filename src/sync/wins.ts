import {
  type DealFacts,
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

  async change(ids: string[], change: (delivery: Delivery, id: string) => Delivery): Promise<void> {
    if (ids.length === 0) return;
    await this.needs.deals.change(ids, (deal) => {
      const delivery = deal.delivery && change(deal.delivery, deal.id);
      return delivery === deal.delivery ? deal : { ...deal, delivery };
    });
  }

  /** Changes each win that `change` would change. */
  async changeAll(change: (delivery: Delivery) => Delivery): Promise<void> {
    const wins = (await this.list()).filter(({ delivery }) => change(delivery) !== delivery);
    await this.change(
      wins.map(({ id }) => id),
      change,
    );
  }

  /**
   * Has these wins follow the roster, and tells whether any had to. The roster is read after them,
   * and a win that has changed hands since is left: an older roster would not know its new player.
   */
  async follow(wins: ForLeaderboards<DealFacts>[]): Promise<boolean> {
    const roster = await this.roster.read();
    const moving = wins.filter(({ delivery }) => followRoster(delivery, roster) !== delivery);
    const namings = new Map(moving.map(({ id, delivery }) => [id, delivery.naming]));
    await this.change([...namings.keys()], (now, id) =>
      now.naming === namings.get(id) ? followRoster(now, roster) : now,
    );
    return moving.length > 0;
  }

  /** Has every win follow the roster, and gives all as they then are. */
  async followRoster(): Promise<ListedWin[]> {
    const wins = await this.list();
    return (await this.follow(wins)) ? this.list() : wins;
  }
}
