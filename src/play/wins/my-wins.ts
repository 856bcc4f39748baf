import { batch, computed, signal } from '@preact/signals';
import type { KeptKey } from '../../storage/keys.ts';
import type { Signer } from '../../storage/player.ts';
import type { WinIndex } from '../../storage/win-index.ts';
import { idOf, type Win, type WinStore } from '../../storage/wins.ts';
import { isUnder, rowOwner } from '../../sync/naming.ts';
import type { Owners } from '../../sync/owners.ts';

export { awaitsOperator } from '../../sync/naming.ts';
export { idOf, type Win };

/** The refusals that a replay alone decides, which the device can therefore check for itself. */
const CHECKABLE = ['bad-request', 'illegal-move', 'not-won', 'too-large', 'too-long', 'too-fast'];

export function timeOf({ times }: Win): number {
  return times.at(-1) ?? 0;
}

/** Whether the tables hold it under the name that it has here. */
export function isRanked({ state, reply }: Win): boolean {
  return state === 'ranked' && !reply?.held;
}

/** Equal for wins that compete for one row of the world leaderboard. */
export function rowKey({ game, daily, player }: Win): string {
  return `${game} ${daily?.date} ${player && rowOwner(player)}`;
}

/**
 * This device's ranked wins, as the screens show them. There may be thousands, so it reads only those
 * that need something and those that a screen is watching.
 */
export class MyWins {
  /** The wins that wait, or that the server refused or holds. Newest first. */
  readonly pending = signal<Win[]>([]);
  /** Those, the watched wins, and the fastest ranked win for each watched win's row. */
  readonly byId = signal<ReadonlyMap<string, Win>>(new Map());
  /** Newest first. Null unless a screen watches them all. */
  readonly all = signal<Win[] | null>(null);
  /** How many wins would take a name, and how many the tables hold. */
  readonly unnamed = signal(0);
  readonly ranked = signal(0);
  readonly isLoaded = signal(false);
  /** When another tab last added a file's records, which outdates any that were read before. */
  readonly mergedAt = signal(0);
  /** How many records could not be read, while all are watched. */
  readonly damaged = signal(0);
  /** A win that the server does not have is only in this page's memory. */
  readonly isAtRisk = signal(false);
  /** The ids of wins that the server refused and this device verifies: the fault may be ours. */
  readonly disputed = signal<ReadonlySet<string>>(new Set());
  readonly waiting = computed(() => this.pending.value.filter((win) => win.state === 'waiting'));
  /** The keys of the players who own rows from this device. */
  readonly keys = signal<KeptKey[]>([]);
  /** A name that the server is yet to hear of, or times that it is yet to take off. */
  readonly hasChangeWaiting = computed(() => this.keys.value.some(({ isWaiting }) => isWaiting));
  readonly isErasureWaiting = computed(() =>
    this.keys.value.some(({ isWaiting, player }) => isWaiting && !player),
  );
  private readonly verdicts = new Map<string, boolean>();
  private readonly watches = new Set<{ id: string }>();
  private watchersOfAll = 0;
  private isRefreshDue = false;
  /** A long reading can end after a later one. */
  private readonly readings = { begun: 0, shown: 0 };

  /** `verifies` rejects if it cannot tell just now. */
  constructor(
    private readonly store: WinStore,
    private readonly index: WinIndex,
    private readonly owners: Owners,
    private readonly verifies: (win: Win) => Promise<boolean>,
  ) {}

  async refresh(): Promise<void> {
    const reading = ++this.readings.begun;
    const listing = this.watchersOfAll > 0 ? this.index.all() : null;
    const [all, backlog, watched, keys] = await Promise.all([
      listing,
      listing?.then((read) => read.backlog) ?? this.index.backlog(),
      this.readWatched(),
      this.owners.list(),
    ]);
    if (reading < this.readings.shown) return;
    this.readings.shown = reading;
    const known = all?.wins ?? [...backlog.pending, ...watched];
    batch(() => {
      this.pending.value = backlog.pending;
      this.unnamed.value = backlog.unnamed;
      this.ranked.value = backlog.ranked;
      this.byId.value = new Map(known.map((win) => [idOf(win), win]));
      this.all.value = (this.watchersOfAll > 0 && all?.wins) || null;
      this.damaged.value = all?.damaged ?? 0;
      this.keys.value = keys;
      this.isAtRisk.value = this.store.hasUnsaved;
      this.isLoaded.value = true;
    });
  }

  /** Keeps a win in `byId`, until what this returns is called. */
  watch(id: string): () => void {
    const watch = { id };
    this.watches.add(watch);
    this.refreshSoon();
    return () => void this.watches.delete(watch);
  }

  /** Keeps every win in `all` and `byId`, until what this returns is called. */
  watchAll(): () => void {
    this.watchersOfAll++;
    this.refreshSoon();
    return () => {
      if (--this.watchersOfAll === 0) this.all.value = null;
    };
  }

  /** Whether any win but `except` stands under a signer. */
  hasOtherUnder(signer: Signer, except?: Win): Promise<boolean> {
    return this.index.some((win) => isUnder(win, signer) && idOf(win) !== (except && idOf(except)));
  }

  /** Checks the refusals that are new, and brings `disputed` up to date. */
  async checkRefusals(): Promise<void> {
    const refused = this.pending
      .peek()
      .filter(({ state, problem }) => state === 'refused' && CHECKABLE.includes(problem ?? ''));
    for (const win of refused.filter((each) => !this.verdicts.has(idOf(each)))) {
      const verdict = await this.verifies(win).catch(() => null);
      if (verdict !== null) this.verdicts.set(idOf(win), verdict);
    }
    this.disputed.value = new Set(refused.map(idOf).filter((id) => this.verdicts.get(id)));
  }

  /** One reading serves all the rows of a list, which begin to watch together. */
  private refreshSoon(): void {
    if (this.isRefreshDue) return;
    this.isRefreshDue = true;
    queueMicrotask(() => {
      this.isRefreshDue = false;
      void this.refresh();
    });
  }

  private async readWatched(): Promise<Win[]> {
    if (this.watches.size === 0) return [];
    if (!this.store.isAllStored) return (await this.store.list()).wins;
    const found = await Promise.all([...this.watches].map(({ id }) => this.store.find(id)));
    const wins = found.filter((win) => win !== null);
    const rows = new Map(wins.filter(isRanked).map((win) => [rowKey(win), win]));
    const bests = await Promise.all(
      [...rows].map(([key, win]) =>
        this.index.fastest(win, (other) => isRanked(other) && rowKey(other) === key),
      ),
    );
    return [...bests.filter((win) => win !== null), ...wins];
  }
}
