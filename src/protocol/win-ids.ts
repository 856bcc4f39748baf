import type { GameId } from '../engine/games.ts';
import { isRandomSeed } from '../engine/seeds.ts';
import { hashText } from './tickets.ts';

/** Everyone plays a day's seed, so a daily win needs an id of its own: `d` and 32 hex digits. */
export async function dailyWinId(
  ticketKey: string,
  game: GameId,
  deal: number,
  date: string,
): Promise<string> {
  return `d${await hashText(`${ticketKey}:${game}:${deal}:${date}`)}`;
}

/** A seed may start with `d` too, but is one digit shorter. */
function isDailyWinId(text: string): boolean {
  return text.startsWith('d') && isRandomSeed(text.slice(1));
}

/** An ordinary win's id is its seed. */
export function isWinId(text: string): boolean {
  return isRandomSeed(text) || isDailyWinId(text);
}

/** What the server knows a win by. */
export function winIdOf({ winId, seed }: { winId?: string; seed: string }): string {
  return winId ?? seed;
}
