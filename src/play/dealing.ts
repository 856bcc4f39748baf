import type { GameId } from '../engine/games.ts';
import { makeHex } from '../protocol/tickets.ts';
import type { SavedGame } from '../storage/games.ts';
import { nextRankedDeal, type RankedDeal } from '../sync/tickets.ts';
import { settings } from './settings.ts';

export type Deal = Pick<SavedGame, 'seed' | 'standing' | 'winnable' | 'daily' | 'query'>;

export function randomSeed(): string {
  return makeHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** With no ranked deal to be had, a random one as practice. */
export function dealOf(ranked: RankedDeal | null): Deal {
  if (!ranked) return { seed: randomSeed(), standing: 'no-ticket' };
  const { seed, ...standing } = ranked;
  return { seed, standing };
}

/** The deal for New deal. The solver is fetched only for a player who wants winnable ones. */
export async function nextDeal(game: GameId): Promise<Deal> {
  const solving =
    settings.peek().winnableOnly && (await import('./solving/winnable.ts').catch(() => null));
  return solving ? solving.winnableDeal(game) : dealOf(await nextRankedDeal(game));
}
