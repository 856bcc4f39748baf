import { type GameId, hasClassicDeals } from './games.ts';

const LAST_CLASSIC_DEAL = 1_000_000;

export function isRandomSeed(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** The number in a classic FreeCell seed such as `ms-617`; null for any other text. */
export function classicNumber(text: string): number | null {
  if (!/^ms-[1-9][0-9]*$/.test(text)) return null;
  const number = Number(text.slice(3));
  return number <= LAST_CLASSIC_DEAL ? number : null;
}

export function isSeed(game: GameId, text: string): boolean {
  return isRandomSeed(text) || (hasClassicDeals(game) && classicNumber(text) !== null);
}
