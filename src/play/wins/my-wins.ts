import { batch, computed, signal } from '@preact/signals';
import type { KeptKey } from '../../storage/keys.ts';
import { idOf, type Win, type WinStore } from '../../storage/wins.ts';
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

/** This device's ranked wins, as the screens show them. */
export class MyWins {
  /** Newest first. */
  readonly all = signal<Win[]>([]);
  readonly isLoaded = signal(false);
  /** How many records could not be read. */
  readonly damaged = signal(0);
  /** A win that the server does not have is only in this page's memory. */
  readonly isAtRisk = signal(false);
  /** The ids of wins that the server refused and this device verifies: the fault may be ours. */
  readonly disputed = signal<ReadonlySet<string>>(new Set());
  readonly waiting = computed(() => this.all.value.filter((win) => win.state === 'waiting'));
  readonly byId = computed(() => new Map(this.all.value.map((win) => [idOf(win), win])));
  /** The keys of the players who own rows from this device. */
  readonly keys = signal<KeptKey[]>([]);
  /** A name that the server is yet to hear of, or times that it is yet to take off. */
  readonly hasChangeWaiting = computed(() => this.keys.value.some(({ isWaiting }) => isWaiting));
  private readonly verdicts = new Map<string, boolean>();

  /** `verifies` rejects if it cannot tell just now. */
  constructor(
    private readonly store: WinStore,
    private readonly owners: Owners,
    private readonly verifies: (win: Win) => Promise<boolean>,
  ) {}

  async refresh(): Promise<void> {
    const [{ wins, damaged }, keys] = await Promise.all([this.store.list(), this.owners.list()]);
    batch(() => {
      this.all.value = wins;
      this.keys.value = keys;
      this.damaged.value = damaged;
      this.isAtRisk.value = this.store.hasUnsaved;
      this.isLoaded.value = true;
    });
  }

  /** Checks the refusals that are new, and brings `disputed` up to date. */
  async checkRefusals(): Promise<void> {
    const refused = this.all
      .peek()
      .filter(({ state, problem }) => state === 'refused' && CHECKABLE.includes(problem ?? ''));
    for (const win of refused.filter((each) => !this.verdicts.has(idOf(each)))) {
      const verdict = await this.verifies(win).catch(() => null);
      if (verdict !== null) this.verdicts.set(idOf(win), verdict);
    }
    this.disputed.value = new Set(refused.map(idOf).filter((id) => this.verdicts.get(id)));
  }
}
