// Keeping wins and reopening saved games, which a first deal does without. The board's controls
// wait for it, so it is here before any game can be won.

import type { FirstServices, WinServices } from './play/services.ts';
import { recoverBackups } from './play/session/recovery.ts';
import { reopen } from './play/session/reopen.ts';
import { Profile } from './play/wins/profile.ts';
import { recordWin } from './play/wins/record-win.ts';
import { DealStore } from './storage/deals.ts';
import { PlayerStore } from './storage/player.ts';
import type { SavedGame } from './storage/saved-game.ts';
import { WinStore } from './storage/wins.ts';
import type { FirstSend } from './sync/queue.ts';

export function start(
  first: FirstServices,
  send: (winId: string, first: FirstSend) => void,
): WinServices {
  const { database } = first;
  const playerStore = new PlayerStore(database);
  const profile = new Profile(playerStore);
  const needs = {
    ...first,
    profile,
    send,
    winStore: new WinStore(database),
    recordWin: (saved: SavedGame): Promise<void> => recordWin(needs, saved),
  };
  return {
    playerStore,
    profile,
    winStore: needs.winStore,
    dealStore: new DealStore(database),
    recordWin: needs.recordWin,
    reopen: (rules, saved) => reopen(needs.winStore, rules, saved),
    recoverBackups: () => recoverBackups(needs),
  };
}
