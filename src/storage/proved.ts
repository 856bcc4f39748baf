import * as v from 'valibot';
import type { GameId } from '../engine/games.ts';
import type { Database } from './database.ts';

const ProvedDealsSchema = v.array(
  v.object({ seed: v.string(), ticket: v.string(), deal: v.number() }),
);

export type ProvedDeal = v.InferOutput<typeof ProvedDealsSchema>[number];

type Sort = 'winnable' | 'easy' | 'hard';

const keyOf = (game: GameId, sort: Sort): string =>
  sort === 'winnable' ? game : `${game}/${sort}`;

/** Each game's deals that are known to be winnable and have not been shown, with their tickets. */
export class ProvedDealStore {
  constructor(private readonly database: Database) {}

  async count(game: GameId, sort: Sort): Promise<number> {
    return (await this.database.read('proved', keyOf(game, sort), ProvedDealsSchema))?.length ?? 0;
  }

  async add(game: GameId, sort: Sort, { seed, ticket, deal }: ProvedDeal): Promise<void> {
    await this.database.update('proved', keyOf(game, sort), ProvedDealsSchema, (deals) => [
      ...(deals ?? []),
      { seed, ticket, deal },
    ]);
  }

  /** Takes the oldest, durably, so that it is never dealt twice. */
  async take(game: GameId, sort: Sort): Promise<ProvedDeal | null> {
    let taken: ProvedDeal | null = null;
    const take = (deals: ProvedDeal[] | null): ProvedDeal[] | null => {
      taken = deals?.[0] ?? null;
      return deals?.slice(1) ?? null;
    };
    await this.database.update('proved', keyOf(game, sort), ProvedDealsSchema, take, 'strict');
    return taken;
  }
}
