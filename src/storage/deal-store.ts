import type { Changes } from './changes.ts';
import { check, type Database, type Transaction } from './database.ts';
import {
  type Deal,
  DealSchema,
  isAhead,
  isOpen,
  isUnsentRun,
  type Open,
  summarise,
} from './deal.ts';
import { backedUpDeals, backUp, dropBackups } from './unload-backup.ts';
import { BY_OUTCOME, type StoreName } from './versions.ts';

export const DEAL_STORES: StoreName[] = ['dealRecords', 'dealSummaries'];

/** A win for the leaderboards, or a run, is the only copy of what the server is owed. */
const isPrecious = (deal: Deal): boolean => !!deal.delivery || isUnsentRun(deal);

/** A record and its summary are written together, so the two cannot disagree. */
async function put(transaction: Transaction, deal: Deal): Promise<void> {
  const record = transaction.objectStore('dealRecords').put(deal, deal.id);
  await Promise.all([
    record,
    transaction.objectStore('dealSummaries').put(summarise(deal), deal.id),
  ]);
}

/**
 * Every deal of this device's. No call rejects: what storage will not take stays in memory, where
 * reading finds it, and goes with each later write. A write tells whether storage took it.
 */
export class DealStore {
  /** Storage refused the last write. */
  isFailing = false;
  private readonly unsaved = new Map<string, Deal>();

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  /** The deals that are only in memory. */
  get held(): Deal[] {
    return [...this.unsaved.values()];
  }

  async find(id: string): Promise<Deal | null> {
    return this.latest(id, await this.findStored(id));
  }

  /** The copy that a reload would bring back. */
  findStored(id: string): Promise<Deal | null> {
    return this.database.read('dealRecords', id, DealSchema).catch(() => null);
  }

  /** The last played first. */
  async listOpen(): Promise<Open[]> {
    const read = (reader: Transaction<'readonly'>): Promise<unknown[]> =>
      reader.objectStore('dealRecords').index(BY_OUTCOME).getAll('open');
    const records = await this.database.transact(['dealRecords'], 'readonly', read).catch(() => []);
    const stored = records.flatMap((record) => check(DealSchema, record) ?? []);
    const held = await Promise.all(this.held.map(({ id }) => this.find(id)));
    return [...new Map([...stored, ...held].map((deal) => [deal?.id, deal])).values()]
      .filter((deal): deal is Open => deal !== null && isOpen(deal))
      .sort((a, b) => b.outcome.seenAt - a.outcome.seenAt);
  }

  /** Keeps a deal in memory until the next write. A copy that is further on stands instead. */
  hold(deal: Deal): void {
    const held = this.unsaved.get(deal.id);
    if (!held || !isAhead(held, deal)) this.unsaved.set(deal.id, deal);
  }

  async save(deal: Deal): Promise<boolean> {
    this.hold(deal);
    const isSaved = await this.flush();
    // iOS ends a page without asking or warning, so this cannot wait for the page to close.
    if (!isSaved && isPrecious(deal)) backUp([deal]);
    return isSaved;
  }

  /** Writes the deals that are held. */
  async flush(): Promise<boolean> {
    return this.unsaved.size === 0 || this.change([], (deal) => deal);
  }

  /** Changes deals as they stand now, whatever other tabs have done since they were read. */
  async change(ids: string[], change: (deal: Deal) => Deal): Promise<boolean> {
    const durability = ids.length > 0 || this.held.some(isPrecious) ? 'strict' : 'default';
    const written = await this.database
      .transact(DEAL_STORES, 'readwrite', (writer) => this.write(writer, ids, change), durability)
      .catch(() => null);
    this.isFailing = !written;
    for (const deal of written?.held ?? []) {
      if (this.unsaved.get(deal.id) === deal) this.unsaved.delete(deal.id);
    }
    if (!written) await Promise.all(ids.map((id) => this.changeInMemory(id, change)));
    this.changes.tell({ deals: (written?.deals ?? this.held).map(summarise) });
    return written !== null;
  }

  /** Saves what an earlier page could not. The backups are dropped only once that has worked. */
  async recoverBackups(): Promise<void> {
    const backups = backedUpDeals();
    for (const deal of backups) this.hold(deal);
    if (backups.length > 0 && (await this.flush())) dropBackups(backups);
  }

  private async write(
    writer: Transaction,
    changed: string[],
    change: (deal: Deal) => Deal,
  ): Promise<{ deals: Deal[]; held: Deal[] }> {
    const ids = [...new Set([...changed, ...this.unsaved.keys()])];
    const records = await Promise.all(ids.map((id) => writer.objectStore('dealRecords').get(id)));
    const stored = records.map((record) => check(DealSchema, record));
    const held = ids.flatMap((id) => this.unsaved.get(id) ?? []);
    const asked = new Set(changed);
    const deals = ids
      .flatMap((id, index) => this.latest(id, stored[index] ?? null) ?? [])
      .map((deal) => (asked.has(deal.id) ? change(deal) : deal));
    const unchanged = new Set(stored);
    await Promise.all(
      deals.filter((deal) => !unchanged.has(deal)).map((deal) => put(writer, deal)),
    );
    return { deals, held };
  }

  private async changeInMemory(id: string, change: (deal: Deal) => Deal): Promise<void> {
    const before = this.latest(id, await this.findStored(id));
    const after = before && change(before);
    if (after && after !== before) this.unsaved.set(id, after);
  }

  private latest(id: string, stored: Deal | null): Deal | null {
    const held = this.unsaved.get(id);
    return held && !(stored && isAhead(stored, held)) ? held : stored;
  }
}
