import type { Family } from '../../engine/declaration.ts';
import { familyOf, GAME_IDS, type GameId } from '../../engine/games.ts';
import type { Core } from '../i18n/strings.ts';

export const FAMILIES: Family[] = [...new Set(GAME_IDS.map(familyOf))];

export function gamesOf(family: Family): GameId[] {
  return GAME_IDS.filter((game) => familyOf(game) === family);
}

/** A family is named after its first game. */
export function familyName({ games }: Core, family: Family): string {
  return games[gamesOf(family)[0] as GameId];
}
