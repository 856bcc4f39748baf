import type { Database } from '../../storage/database.ts';
import { dealWrite } from '../../storage/deal-write.ts';
import type { GameStore } from '../../storage/games.ts';
import { dealId, winIdOf } from '../../storage/saved-game.ts';
import { backedUpGames, dropBackups } from '../../storage/unload-backup.ts';
import type { WinStore } from '../../storage/wins.ts';
import type { SavedGame } from './saved-games.ts';

interface Needs {
  database: Database;
  gameStore: GameStore;
  winStore: WinStore;
  recordWin(saved: SavedGame): Promise<void>;
}

/** Of two copies of one deal. */
function isFurtherOn(saved: SavedGame, other: SavedGame): boolean {
  const lead = saved.words.length - other.words.length;
  // A pause adds nothing to the log.
  const isLaterRest = !!saved.relaxed && lead === 0 && saved.clock.wallMs > other.clock.wallMs;
  return lead > 0 || isLaterRest || (!!saved.coached && !other.coached);
}

/** Saves a game unless its slot holds it as far on, or holds a later deal. */
export async function saveIfLater({ gameStore, database }: Needs, saved: SavedGame): Promise<void> {
  const isLater = (current: SavedGame): boolean =>
    dealId(current) === dealId(saved)
      ? isFurtherOn(saved, current)
      : saved.clock.wallMs > current.clock.wallMs;
  const written = await gameStore.change(saved.slot, (now) =>
    !now || isLater(now) ? saved : null,
  );
  if (written) await database.write([dealWrite(saved)]);
}

/** Tells whether the game is now as safe as its backup made it. */
async function recover(needs: Needs, saved: SavedGame): Promise<boolean> {
  const { winStore, recordWin } = needs;
  const { standing, won } = saved;
  const isSaved = await saveIfLater(needs, saved).then(
    () => true,
    () => false,
  );
  if (!won || typeof standing === 'string') return isSaved;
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
