// A page that is closing takes its queued IndexedDB writes with it. localStorage is written at
// once, so the deals wait there for the next page to save them properly.
import { check } from './database.ts';
import { type Deal, DealSchema, isAhead } from './deal.ts';
import { readLocal, writeLocal } from './local.ts';

const ITEM = 'unsaved-deals';

export function backedUpDeals(): Deal[] {
  return [readLocal(ITEM)].flat().flatMap((deal) => check(DealSchema, deal) ?? []);
}

function replaceAll(deals: Deal[]): void {
  writeLocal(ITEM, deals.length > 0 ? deals : null);
}

/** Adds deals in place of earlier copies. There is little room, so none sent, and only the last left. */
export function backUp(deals: Deal[]): void {
  const ids = new Set(deals.map(({ id }) => id));
  const all = [...backedUpDeals().filter(({ id }) => !ids.has(id)), ...deals];
  const forgone = new Set(all.filter(({ outcome }) => outcome.kind === 'left').slice(0, -1));
  replaceAll(all.filter((deal) => !forgone.has(deal) && !deal.delivery?.reply));
}

/** Drops these copies. One that has been played further since is kept. */
export function dropBackups(saved: Deal[]): void {
  const isSaved = (backup: Deal): boolean =>
    saved.some((deal) => deal.id === backup.id && !isAhead(backup, deal));
  replaceAll(backedUpDeals().filter((backup) => !isSaved(backup)));
}
