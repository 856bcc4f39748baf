import { signal } from '@preact/signals';
import { verify } from '../../engine/verify.ts';
import type { DealStore } from '../../storage/deal-store.ts';
import type { Wins } from '../../sync/wins.ts';

/** The refusals that a replay alone decides, which the device can therefore check for itself. */
const CHECKABLE = ['bad-request', 'illegal-move', 'not-won', 'too-large', 'too-long', 'too-fast'];

/** The wins that the server has refused and this device verifies: the fault may be a bad release. */
export class Disputes {
  readonly ids = signal<string[]>([]);
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly wins: Wins,
    private readonly deals: DealStore,
  ) {}

  async update(): Promise<void> {
    const refused = (await this.wins.list())
      .filter(
        ({ delivery: { status } }) =>
          status.kind === 'refused' && CHECKABLE.includes(status.problem),
      )
      .map(({ id }) => id);
    for (const id of refused.filter((each) => !this.verdicts.has(each))) {
      const deal = await this.deals.find(id);
      if (deal) this.verdicts.set(id, verify({ ...deal, actions: deal.words.join(' ') }).ok);
    }
    this.ids.value = refused.filter((id) => this.verdicts.get(id));
  }
}
