// A page that is closing takes its queued IndexedDB writes with it. localStorage is written at
// once, so the games wait there for the next page to save them properly.
import * as v from '../protocol/schema.ts';
import { readLocal, writeLocal } from './local.ts';
import { dealId, type SavedGame, SavedGameSchema } from './saved-game.ts';

/** Older builds use their own item, and would take a daily win found there for an ordinary one. */
const ITEM = 'backup';
const OLDER_ITEM = 'stash';

export function backedUpGames(): SavedGame[] {
  const games = [readLocal(OLDER_ITEM), readLocal(ITEM)].flat();
  return games.filter((game) => v.is(SavedGameSchema, game));
}

function replaceAll(games: SavedGame[]): void {
  if (writeLocal(ITEM, games.length > 0 ? games : null)) writeLocal(OLDER_ITEM, null);
}

/** Adds games, in place of earlier copies of the same deals. */
export function backUp(games: SavedGame[]): void {
  const ids = games.map(dealId);
  replaceAll([...backedUpGames().filter((each) => !ids.includes(dealId(each))), ...games]);
}

/** Drops these copies. One that has been played further since is kept. */
export function dropBackups(games: SavedGame[]): void {
  const copyOf = (saved: SavedGame): string => `${dealId(saved)} ${saved.words.length}`;
  const copies = games.map(copyOf);
  const others = backedUpGames().filter((each) => !copies.includes(copyOf(each)));
  replaceAll(others);
}
