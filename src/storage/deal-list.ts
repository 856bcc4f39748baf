/**
 * Lists ten thousand deals without reading as many records. `dealSummaries` holds one text with the
 * summaries of all, under a number, and those of the deals written since, under their ids.
 */
import { type AnyTransaction, check, type Database, type Transaction } from './database.ts';
import { type Deal, DealSchema, isAhead, type Summary, SummarySchema, summarise } from './deal.ts';
import { DEAL_STORES, type DealStore } from './deal-store.ts';

/** The text is made again once this many summaries lie beside it. */
const MOST_LOOSE = 100;

export interface Listing {
  /** The last dealt first. */
  deals: Summary[];
  /** How many records cannot be read. They are left where they are. */
  damaged: number;
}

const newestFirst = (a: Summary, b: Summary): number => b.dealtAt - a.dealtAt;

/** Reads every record, which is slow. */
export async function readAllDeals(
  reader: AnyTransaction,
): Promise<{ deals: Deal[]; damaged: number }> {
  const records = await reader.objectStore('dealRecords').getAll();
  const deals = records.flatMap((record) => check(DealSchema, record) ?? []);
  return { deals, damaged: records.length - deals.length };
}

export async function packListing(writer: Transaction, { deals, damaged }: Listing): Promise<void> {
  const store = writer.objectStore('dealSummaries');
  await store.clear();
  // A new key tells each page that the text which it has parsed is out of date.
  await store.put(JSON.stringify({ deals: [...deals].sort(newestFirst), damaged }), Math.random());
}

function withLater(deals: Summary[], later: Summary[]): Summary[] {
  const ids = new Set(later.map(({ id }) => id));
  return later.concat(deals.filter(({ id }) => !ids.has(id))).sort(newestFirst);
}

export class DealList {
  private parsed: { key?: IDBValidKey; listing: Listing } = { listing: { deals: [], damaged: 0 } };

  constructor(
    private readonly database: Database,
    private readonly store: DealStore,
  ) {}

  /** With the deals that are only in memory. It never rejects. */
  async read(): Promise<Listing> {
    const { deals, damaged, isWorthPacking } = await this.database
      .transact(DEAL_STORES, 'readonly', (reader) => this.readStored(reader))
      .catch(() => ({ deals: [] as Summary[], damaged: 0, isWorthPacking: false }));
    if (isWorthPacking) void this.pack().catch(() => {});
    const held = this.store.held.map(summarise);
    if (held.length === 0) return { deals, damaged };
    const stored = new Map(deals.map((deal) => [deal.id, deal]));
    const current = held.filter((deal) => !isAhead(stored.get(deal.id) ?? deal, deal));
    return { deals: withLater(deals, current), damaged };
  }

  private pack(): Promise<void> {
    return this.database.transact(DEAL_STORES, 'readwrite', async (writer) => {
      const listing = await this.readStored(writer);
      if (listing.isWorthPacking) await packListing(writer, listing);
    });
  }

  private async readStored(reader: AnyTransaction): Promise<Listing & { isWorthPacking: boolean }> {
    const summaries = reader.objectStore('dealSummaries');
    const [key, records, count] = await Promise.all([
      summaries.getKey(IDBKeyRange.upperBound(Infinity)),
      summaries.getAll(IDBKeyRange.lowerBound('')),
      reader.objectStore('dealRecords').count(),
    ]);
    if (key !== this.parsed.key) {
      const text = key === undefined ? null : await summaries.get(key);
      this.parsed = { key, listing: parseListing(text) };
    }
    const { deals: packed, damaged } = this.parsed.listing;
    const loose = records.flatMap((record) => check(SummarySchema, record) ?? []);
    const deals = withLater(packed, loose);
    if (deals.length + damaged === count && loose.length === records.length) {
      return { deals, damaged, isWorthPacking: loose.length >= MOST_LOOSE };
    }
    const all = await readAllDeals(reader);
    return { ...all, deals: all.deals.map(summarise).sort(newestFirst), isWorthPacking: true };
  }
}

/** One that is damaged counts as empty, and so fails to add up. */
function parseListing(text: string | null): Listing {
  try {
    const { deals, damaged } = JSON.parse(text as string);
    return { deals: [...deals], damaged };
  } catch {
    return { deals: [], damaged: 0 };
  }
}
