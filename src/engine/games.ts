import { type Card, parseCard } from './cards.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Declaration, Family } from './declaration.ts';

export type GameId = keyof typeof CATALOGUE;

export const GAME_IDS = Object.keys(CATALOGUE) as readonly GameId[];

export function isGameId(value: unknown): value is GameId {
  return GAME_IDS.includes(value as GameId);
}

export function declarationOf(game: GameId): Declaration {
  return CATALOGUE[game];
}

export function familyOf(game: GameId): Family {
  return declarationOf(game).family;
}

export function emblemOf(game: GameId): Card[] {
  return declarationOf(game).emblem.split(' ').map(parseCard);
}

export function hasClassicDeals(game: GameId): boolean {
  return declarationOf(game).classicDeals ?? false;
}
