import type { GameId } from '../engine/games.ts';
import dailyTries from './daily-tries.json' with { type: 'json' };
import { dealSeed } from './tickets.ts';

/** A game with no solver has no daily deal. */
export type DailyGame = GameId & keyof typeof dailyTries;

export function hasDailyDeal(game: string): game is DailyGame {
  return Object.hasOwn(dailyTries, game);
}

/** For each day, which of its candidates is the deal, as one digit. */
export const WINNABLE_TRIES: Record<DailyGame, string> = dailyTries;
export const TRIES_RADIX = 36;

/** Days count from 1970-01-01 in UTC. The first daily deal is that of 2026-01-01. */
export const FIRST_DAY = 20_454;

/** One of the seeds that the `index`th daily deal was chosen from. */
export function candidateSeed(game: GameId, index: number, attempt: number): Promise<string> {
  return dealSeed(`daily-${index}`, game, attempt);
}

/**
 * A day's deal. No solver runs here: which candidate was proved winnable is a fixed table, so
 * every installation, old or new, deals the same cards. At its end the table starts again.
 */
export function dailySeed(game: DailyGame, day: number): Promise<string> {
  const tries = WINNABLE_TRIES[game];
  const index = (((day - FIRST_DAY) % tries.length) + tries.length) % tries.length;
  return candidateSeed(game, index, Number.parseInt(tries.charAt(index), TRIES_RADIX));
}
