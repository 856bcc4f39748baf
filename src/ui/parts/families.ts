import type { Family } from '../../engine/declaration.ts';
import { familyOf, GAME_IDS, type GameId } from '../../engine/games.ts';

export const FAMILIES: Family[] = [...new Set(GAME_IDS.map(familyOf))];

export function variantsOf(family: Family): GameId[] {
  return GAME_IDS.filter((game) => familyOf(game) === family);
}
