import type { IDBPDatabase } from 'idb';
import { readLocal } from '../local.ts';

/** The stores of versions 1 to 4 that are no longer used, and are empty once migrated. */
const OLD_STORES = ['games', 'pastGames', 'wins', 'dailyWins', 'deals', 'summaries'];
/** Their records in the store `player`. */
export const OLD_PLAYER_KEYS = ['player', 'keys'];
/** Where their games waited in localStorage, if a page closed before saving them. */
export const OLD_BACKUPS = ['stash', 'backup'];

export function oldStoresOf(database: IDBPDatabase): string[] {
  return OLD_STORES.filter((name) => database.objectStoreNames.contains(name));
}

/** Asked at every launch, since a tab of an earlier release may have played on after the migration. */
async function holdsOldRecords(database: IDBPDatabase): Promise<boolean> {
  if (OLD_BACKUPS.some(readLocal)) return true;
  const stores = oldStoresOf(database);
  if (stores.length === 0) return false;
  const reader = database.transaction([...stores, 'player']);
  const [, ...counts] = await Promise.all([
    reader.done,
    ...stores.map((name) => reader.objectStore(name).count()),
    ...OLD_PLAYER_KEYS.map((key) => reader.objectStore('player').count(key)),
  ]);
  return counts.some(Boolean);
}

/** For `Database`. If it fails, as on a full disk, play goes on and the next connection tries again. */
export function migrating(
  loadCode: () => Promise<{ migrate(database: IDBPDatabase): Promise<void> }>,
): (database: IDBPDatabase) => Promise<void> {
  return async (database) => {
    try {
      if (await holdsOldRecords(database)) await (await loadCode()).migrate(database);
    } catch (error) {
      console.error(error);
    }
  };
}
