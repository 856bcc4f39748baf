// A device's real stores and sessions, over a database in memory.
import { Settings } from '../../src/play/preferences/settings.ts';
import { Session } from '../../src/play/session/session.ts';
import { DealList } from '../../src/storage/deal-list.ts';
import { DealStore } from '../../src/storage/deal-store.ts';
import { memoryDatabase } from './memory-database.ts';

export const chosen = (seed) => ({ seed, origin: { kind: 'chosen' } });
export const race = (seed) => ({ seed, origin: { kind: 'race', query: '?race' } });
export const daily = (seed, date = '2026-12-25') => ({
  seed,
  origin: { kind: 'daily', date, isForStreak: true },
  isContest: true,
});

export const wordsOf = (game) => game.deal.peek().words;

export function makeDevice() {
  const database = memoryDatabase();
  const settings = new Settings();
  const listeners = [];
  const changes = { tell: (change) => listeners.map((listener) => listener(change.deals)) };
  let dealt = 0;
  const next = async () => ({
    seed: `${dealt}`.padStart(32, '0'),
    ticket: 't',
    deal: dealt++,
    askedAt: Date.now(),
  });

  /** A page on the device. It hears no news of the others unless it `listens`. */
  function openTab({ listens, ...more } = {}) {
    const deals = new DealStore(database, changes);
    const dealList = new DealList(database, deals);
    const needs = { deals, dealList, settings };
    const session = new Session({
      ...needs,
      dealer: { next, plain: next },
      async prepareFaces() {},
      isHidden: () => false,
      soon: (write) => write(),
      onWon() {},
      ...more,
    });
    if (listens) listeners.push((changed) => session.follow(changed));
    const open = (request) =>
      session.open({ game: 'klondike', origin: { kind: 'new' }, intent: 'resume', ...request });
    return { ...needs, session, open, list: async () => (await dealList.read()).deals };
  }

  return { database, settings, openTab };
}
