import { GAME_IDS } from '../engine/games.ts';
import * as v from '../protocol/schema.ts';
import type { Database } from './database.ts';

/** One record for each deal, which its win joins, so that wins can never outnumber deals. */
export const PastDealSchema = v.object({
  id: v.string,
  game: v.oneOf(GAME_IDS),
  seed: v.string,
  dealtAt: v.number,
  ranked: v.boolean,
  /** The coach helped, or it had no time limit, so its time is no record of any kind. */
  assisted: v.boolean,
  relaxed: v.optional(v.boolean),
  /** Older records lack it. */
  coached: v.optional(v.boolean),
  /** No move was made. Older records lack it, and count as begun. */
  untouched: v.optional(v.boolean),
  /** The date, if it was a daily deal. */
  daily: v.nullable(v.string),
  /** Of a daily deal: it was played on its day, without the coach. Older records lack it, and count. */
  isForStreak: v.optional(v.boolean),
  win: v.nullable(v.object({ timeMs: v.number, wonAt: v.number })),
  /** Of a practice win. A ranked win's is with the win itself. */
  log: v.nullable(v.object({ actions: v.string, times: v.array(v.number) })),
});

export type PastDeal = v.Infer<typeof PastDealSchema>;

/** Every deal that was made on this device. */
export class DealStore {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<PastDeal | null> {
    return this.database.read('deals', id, PastDealSchema).catch(() => null);
  }

  /** Newest first. */
  async list(): Promise<PastDeal[]> {
    const records: (PastDeal | null)[] = await this.database
      .readAll('deals', PastDealSchema)
      .catch(() => []);
    return records.filter((deal) => deal !== null).sort((a, b) => b.dealtAt - a.dealtAt);
  }
}
