import * as v from 'valibot';
import type { GameId } from '../engine/games.ts';
import { read, update } from './database.ts';

/** A game's deals that are known to be winnable and have not been shown, each with its ticket. */
const ProvedDealsSchema = v.array(
  v.object({ seed: v.string(), ticket: v.string(), deal: v.number() }),
);

export type ProvedDeal = v.InferOutput<typeof ProvedDealsSchema>[number];

export async function countProved(game: GameId): Promise<number> {
  return (await read('proved', game, ProvedDealsSchema))?.length ?? 0;
}

export async function addProved(game: GameId, { seed, ticket, deal }: ProvedDeal): Promise<void> {
  await update('proved', game, ProvedDealsSchema, (deals) => [
    ...(deals ?? []),
    { seed, ticket, deal },
  ]);
}

/** Takes the oldest, durably, so that it is never dealt twice. */
export async function takeProved(game: GameId): Promise<ProvedDeal | null> {
  let taken: ProvedDeal | null = null;
  const take = (deals: ProvedDeal[] | null): ProvedDeal[] | null => {
    taken = deals?.[0] ?? null;
    return deals?.slice(1) ?? null;
  };
  await update('proved', game, ProvedDealsSchema, take, 'strict');
  return taken;
}
