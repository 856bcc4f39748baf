// A device's real stores and sessions, over a database in memory.

import { signal } from '@preact/signals';
import { loadRules } from '../../src/engine/load-rules.ts';
import { readHistory } from '../../src/play/records/history.ts';
import { reopen } from '../../src/play/session/reopen.ts';
import { Session } from '../../src/play/session/session.ts';
import { StorageHealth } from '../../src/play/session/storage-health.ts';
import { DealStore } from '../../src/storage/deals.ts';
import { GameStore } from '../../src/storage/games.ts';
import { PastGameStore } from '../../src/storage/past-games.ts';
import { WinStore } from '../../src/storage/wins.ts';

function memoryDatabase() {
  const records = new Map();
  const read = async (store, key) => structuredClone(records.get(`${store} ${key}`)) ?? null;
  async function write(writes) {
    for (const [store, key, value] of writes) records.set(`${store} ${key}`, value);
  }
  return {
    read,
    readAll: async (store) =>
      [...records].filter(([key]) => key.startsWith(store)).map(([, value]) => value),
    keys: async (store) =>
      [...records.keys()].filter((key) => key.startsWith(store)).map((key) => key.split(' ')[1]),
    write,
    writeSoon(writes) {
      return this.write(writes);
    },
    async update(store, key, _, change) {
      const next = change(records.get(`${store} ${key}`) ?? null);
      if (next === undefined) records.delete(`${store} ${key}`);
      else if (next) records.set(`${store} ${key}`, next);
      return next ?? null;
    },
  };
}

export function makeDevice() {
  const database = memoryDatabase();
  let dealt = 0;
  const next = async () => ({
    seed: `${dealt}`.padStart(32, '0'),
    ticket: 't',
    deal: dealt++,
    askedAt: Date.now(),
  });
  const shared = {
    database,
    gameStore: new GameStore(database),
    dealStore: new DealStore(database),
    pastGameStore: new PastGameStore(database),
    winStore: new WinStore(database),
    tabs: { tell() {} },
    loadRules,
  };

  /** A page on the device, with its services. */
  function openTab(more = {}) {
    const session = new Session({
      ...shared,
      storageHealth: new StorageHealth(),
      settings: { current: signal({ autoHome: false, relaxed: false }) },
      dealer: { next, plain: next },
      recovered: Promise.resolve(),
      isHidden: () => false,
      reopen: (rules, saved) => reopen(shared.winStore, rules, saved),
      recordWin: (saved) => shared.gameStore.save(saved),
      ...more,
    });
    const open = (chosen, intent = 'resume', game = 'klondike') =>
      session.open({ game, chosen, intent });
    return { ...shared, session, open };
  }

  return { ...shared, openTab };
}

/** A tab's deals of Klondike, with what has become of each. The database in memory has no indexes. */
export async function listDeals(tab) {
  const dealIndex = { of: () => tab.dealStore.list() };
  const { deals, describe } = await readHistory({ ...tab, dealIndex }, ['klondike']);
  return deals.map(describe);
}
