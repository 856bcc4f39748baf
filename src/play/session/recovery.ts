import type { GameStore } from '../../storage/games.ts';
import { winIdOf } from '../../storage/saved-game.ts';
import { backedUpGames, dropBackups } from '../../storage/unload-backup.ts';
import type { WinStore } from '../../storage/wins.ts';
import type { Profile } from '../wins/profile.ts';
import type { SavedGame } from './saved-games.ts';

interface Needs {
  gameStore: GameStore;
  winStore: WinStore;
  profile: Profile;
  recordWin(saved: SavedGame): Promise<void>;
}

/** Tells whether the game is now as safe as its backup made it. */
async function recover(needs: Needs, saved: SavedGame): Promise<boolean> {
  const { gameStore, winStore, profile, recordWin } = needs;
  const { standing, won } = saved;
  const isSaved = await gameStore.saveIfLater(saved).then(
    () => true,
    () => false,
  );
  if (!won || typeof standing === 'string') return isSaved;
  await profile.load();
  // The moment of winning has passed, so the win no longer claims to be live.
  if (!(await winStore.find(winIdOf(saved))))
    await recordWin({ ...saved, standing: { ...standing, fresh: false } });
  return !winStore.hasUnsaved;
}

/** Saves what an earlier page could not. Each backup is dropped only once that has worked. */
export async function recoverBackups(needs: Needs): Promise<void> {
  for (const saved of backedUpGames()) {
    if (await recover(needs, saved)) dropBackups([saved]);
  }
}
