// A game's name is all that a language gives it. What tells namesakes apart is in their declarations.
import { SUITS } from '../../engine/cards.ts';
import { turningStockOf } from '../../engine/declaration.ts';
import { declarationOf, GAME_IDS, type GameId } from '../../engine/games.ts';
import type { Core, Strings } from './strings.ts';

/** The games of this name, this one included. */
export function namesakesOf({ games }: Core, game: GameId): GameId[] {
  return GAME_IDS.filter((other) => games[other] === games[game]);
}

/** Whether the player has never opened a game of this name. */
export function isUnfamiliar(
  strings: Core,
  { opened }: { opened: GameId[] },
  game: GameId,
): boolean {
  return !namesakesOf(strings, game).some((each) => opened.includes(each));
}

/** "Draw 3" or "Two suits". A game with a name of its own has none. */
export function variantOf(strings: Core, game: GameId): string | undefined {
  if (namesakesOf(strings, game).length === 1) return undefined;
  const declared = declarationOf(game);
  const stock = turningStockOf(declared);
  if (stock) return strings.variants.turns[stock.turns];
  const suits = (declared.kind === 'building' && declared.suits) || SUITS;
  return strings.variants.suits[new Set(suits).size];
}

/** A game's whole name as it stands inside a sentence. */
export function mentionGame(strings: Strings, game: GameId): string {
  const variant = variantOf(strings, game);
  return variant ? strings.mention.game(strings.games[game], variant) : strings.games[game];
}
