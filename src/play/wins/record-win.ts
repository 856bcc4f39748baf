import { type GameStore, gameWrites } from '../../storage/games.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { dealId, type SavedGame } from '../../storage/saved-game.ts';
import { backUp } from '../../storage/unload-backup.ts';
import { idOf, type Win, type WinStore } from '../../storage/wins.ts';
import type { FirstSend } from '../../sync/queue.ts';
import type { StorageHealth } from '../session/storage-health.ts';
import type { Profile } from './profile.ts';

interface Needs {
  gameStore: GameStore;
  winStore: WinStore;
  storageHealth: StorageHealth;
  profile: Profile;
  send(winId: string, first: FirstSend): void;
}

/** Saves a won game and, if it is ranked, its win: both or neither, before anything is sent. */
export async function recordWin(needs: Needs, saved: SavedGame): Promise<void> {
  const { gameStore, winStore, storageHealth, profile, send } = needs;
  const { seed, game, standing, words, times, clock, daily } = saved;
  if (typeof standing === 'string') {
    await gameStore.save(saved).catch(storageHealth.failed);
    return;
  }
  const wonAtMs = performance.now();
  const win: Win = {
    seed,
    ...(daily && { daily: { date: daily, dealId: dealId(saved) } }),
    game,
    ticket: standing.ticket,
    deal: standing.deal,
    actions: words.join(' '),
    times,
    wonAt: clock.wallMs,
    player: profile.player.peek(),
    naming: 0,
    state: 'waiting',
    reply: null,
    problem: null,
    tries: 0,
  };
  await winStore.save(win, gameWrites(saved));
  // iOS ends a page without asking or warning, so this cannot wait for the page to close.
  if (winStore.hasUnsaved) backUp([saved]);
  askToPersist();
  send(idOf(win), { live: standing.fresh, wonAtMs });
}
