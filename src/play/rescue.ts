import { isWriting } from '../storage/database.ts';
import { type SavedGame, saveIfLater } from '../storage/games.ts';
import { stashedGames, stashGames } from '../storage/stash.ts';
import { findWin, hasUnsavedWins } from '../storage/wins.ts';
import { loadPlayer, recordWin } from './wins.ts';

/** For a page that is closing: keeps the last moves, or the win, if they are not yet saved. */
export function stashIfUnsaved(games: SavedGame[]): void {
  if (isWriting() || hasUnsavedWins()) stashGames([...stashedGames(), ...games]);
}

async function rescue(saved: SavedGame): Promise<void> {
  const { standing, won, seed } = saved;
  const isLater = await saveIfLater(saved);
  if (!won || (typeof standing === 'string' ? !isLater : await findWin(seed))) return;
  await loadPlayer();
  // The moment of winning has passed, so the win no longer claims to be live.
  await recordWin(
    typeof standing === 'string' ? saved : { ...saved, standing: { ...standing, fresh: false } },
  );
}

/** Saves what an earlier page could not. The stash is emptied only once that has worked. */
export async function rescueStash(): Promise<void> {
  const games = stashedGames();
  if (games.length === 0) return;
  for (const saved of games) await rescue(saved);
  if (!hasUnsavedWins()) stashGames([]);
}
