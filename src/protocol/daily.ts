import type { GameId } from '../engine/games.ts';
import { dealSeed } from './tickets.ts';

/** Days count from 1970-01-01 in UTC. The first daily deal is that of 2026-01-01. */
export const FIRST_DAY = 20_454;

/** One of the seeds that the `index`th daily deal was chosen from. */
export function candidateSeed(game: GameId, index: number, attempt: number): Promise<string> {
  return dealSeed(`daily-${index}`, game, attempt);
}

/**
 * For each day, which of its candidates is the deal. Both Vite and wrangler read this
 * path as a pattern, and bundle every file that fits it.
 */
export async function dailyTries(game: GameId): Promise<number[]> {
  return (await import(`./daily/${game}.json`, { with: { type: 'json' } })).default;
}

/**
 * A day's deal. No solver runs here: which candidate was proved winnable is a fixed table, so
 * every installation, old or new, deals the same cards. At its end the table starts again.
 */
export async function dailySeed(game: GameId, day: number): Promise<string> {
  const tries = await dailyTries(game);
  const index = (((day - FIRST_DAY) % tries.length) + tries.length) % tries.length;
  return candidateSeed(game, index, tries[index] as number);
}
