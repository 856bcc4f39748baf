// A page that is closing takes its queued IndexedDB writes with it. localStorage is written at
// once, so the games wait there for the next page to save them properly.
import * as v from 'valibot';
import { type SavedGame, SavedGameSchema } from './games.ts';

const KEY = 'solitaire-th:stash';

export function stashedGames(): SavedGame[] {
  try {
    const games: unknown[] = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return games.filter((game) => v.is(SavedGameSchema, game));
  } catch {
    return [];
  }
}

/** With none, empties the stash. */
export function stashGames(games: SavedGame[]): void {
  try {
    if (games.length > 0) localStorage.setItem(KEY, JSON.stringify(games));
    else localStorage.removeItem(KEY);
  } catch {
    // Nowhere is left to put them.
  }
}
