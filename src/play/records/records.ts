import { computed, signal } from '@preact/signals';
import { isForLeaderboards, isUnsentRun, isWon } from '../../storage/deal.ts';
import type { DealList, Listing } from '../../storage/deal-list.ts';
import type { DealStore } from '../../storage/deal-store.ts';
import type { Session } from '../session/session.ts';
import type { Profile } from '../wins/profile.ts';
import { countIn, describeWin, type Win } from '../wins/win.ts';

interface Needs {
  session: Session;
  deals: DealStore;
  dealList: DealList;
  profile: Profile;
}

/** Every deal of this device's, as the screens see them. They are read only while a screen looks. */
export class Records {
  private readonly listing = signal<Listing | null>(null, {
    watched: () => {
      this.isWatched = true;
      // Later, since a signal is being read.
      queueMicrotask(() => void this.settleAndRead());
    },
    unwatched: () => {
      this.isWatched = false;
    },
  });

  /** The last dealt first. Null until they have been read. */
  readonly deals = computed(() => this.listing.value?.deals ?? null);
  /** How many records cannot be read. */
  readonly damaged = computed(() => this.listing.value?.damaged ?? 0);
  /** Those that are for the leaderboards, the last won first. */
  readonly wins = computed<Win[] | null>(() => {
    const [deals, roster] = [this.deals.value, this.needs.profile.roster.value];
    if (!deals || !roster) return null;
    const wins = deals.filter(isForLeaderboards).map((deal) => describeWin(deal, roster));
    return wins.sort((a, b) => b.outcome.wonAt - a.outcome.wonAt);
  });
  /** How many wins wait to be sent, those of challenges among them. */
  readonly waiting = computed(
    () =>
      countIn(this.wins.value, 'waiting') +
      (this.deals.value?.filter(isUnsentRun).filter(isWon).length ?? 0),
  );
  /** A win that the server does not have is only in this page's memory. */
  readonly isAtRisk = signal(false);

  private isWatched = false;
  private isReading = false;
  private isOutOfDate = false;

  constructor(private readonly needs: Needs) {}

  /** For each change, in any tab. */
  async refresh(): Promise<void> {
    const { deals, dealList } = this.needs;
    this.isAtRisk.value =
      deals.isFailing &&
      deals.held.some(
        (deal) =>
          (deal.delivery && (!deal.delivery.reply || deal.delivery.status.kind === 'waiting')) ||
          (isUnsentRun(deal) && isWon(deal)),
      );
    this.isOutOfDate = true;
    if (this.isReading) return;
    this.isReading = true;
    while (this.isOutOfDate && this.isWatched) {
      this.isOutOfDate = false;
      this.listing.value = await dealList.read();
    }
    this.isReading = false;
  }

  private async settleAndRead(): Promise<void> {
    await this.needs.session.settleOverdue();
    await this.refresh();
  }
}
