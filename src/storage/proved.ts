import * as v from 'valibot';
import type { GameId } from '../engine/games.ts';
import type { Database } from './database.ts';

const ProvedDealsSchema = v.array(
  v.object({ seed: v.string(), ticket: v.string(), deal: v.number() }),
);

export type ProvedDeal = v.InferOutput<typeof ProvedDealsSchema>[number];

/** Each game's deals that are known to be winnable and have not been shown, with their tickets. */
export class ProvedDealStore {
  constructor(private readonly database: Database) {}

  async count(game: GameId): Promise<number> {
    return (await this.database.read('proved', game, ProvedDealsSchema))?.length ?? 0;
  }

  async add(game: GameId, { seed, ticket, deal }: ProvedDeal): Promise<void> {
    await this.database.update('proved', game, ProvedDealsSchema, (deals) => [
      ...(deals ?? []),
      { seed, ticket, deal },
    ]);
  }

  /** Takes the oldest, durably, so that it is never dealt twice. */
  async take(game: GameId): Promise<ProvedDeal | null> {
    let taken: ProvedDeal | null = null;
    const take = (deals: ProvedDeal[] | null): ProvedDeal[] | null => {
      taken = deals?.[0] ?? null;
      return deals?.slice(1) ?? null;
    };
    await this.database.update('proved', game, ProvedDealsSchema, take, 'strict');
    return taken;
  }
}
