// Choosing winnable deals with no network, from a real ticket's store and a pretended solver.
import { afterEach, expect, test, vi } from 'vitest';
import { GAME_IDS } from '../../src/engine/games.ts';
import { RecentGames } from '../../src/play/preferences/recent-games.ts';
import { WinnableDeals } from '../../src/play/solving/winnable.ts';
import { DEALS_PER_TICKET } from '../../src/protocol/tickets.ts';
import { ProvedDealStore } from '../../src/storage/proved.ts';
import { TicketStore } from '../../src/storage/tickets.ts';
import { Tickets } from '../../src/sync/tickets.ts';
import { memoryDatabase } from './memory-database.ts';

afterEach(() => vi.unstubAllGlobals());

/** A device whose solver wins one deal in `oneIn`. */
async function makeDevice({ oneIn = 1, opened = [] } = {}) {
  let asked = 0;
  class Solver extends EventTarget {
    terminate() {}
    postMessage() {
      const data = { result: ++asked % oneIn === 0 ? 'won' : 'impossible' };
      queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
    }
  }
  vi.stubGlobal('Worker', Solver);

  const database = memoryDatabase();
  const store = new TicketStore(database);
  await store.keep({ ticket: 't', key: 'k', issuedAt: 0 });
  const tickets = new Tickets({ request: async () => ({ kind: 'unreachable' }) }, store);
  const recentGames = new RecentGames();
  for (const game of opened) recentGames.add(game);
  const settings = { wantedDeals: 'winnable' };

  async function readyCounts() {
    const ready = new ProvedDealStore(database);
    const counts = await Promise.all(GAME_IDS.map((game) => ready.count(game, 'winnable')));
    return Object.fromEntries(
      GAME_IDS.flatMap((game, at) => (counts[at] ? [[game, counts[at]]] : [])),
    );
  }
  const deals = new WinnableDeals({ database, tickets, settings, recentGames });
  return { deals, settings, store, readyCounts };
}

test('deals are kept ready only for the games that were opened', async () => {
  const { deals, readyCounts } = await makeDevice({ opened: ['wasp', 'golf'] });
  await deals.keepReady('golf');
  expect(await readyCounts()).toEqual({ golf: 3, wasp: 3 });
});

test('a player who has tried every game has them for the last five', async () => {
  const { deals, readyCounts } = await makeDevice({ opened: GAME_IDS });
  await deals.keepReady(GAME_IDS.at(-1));
  expect(Object.keys(await readyCounts())).toEqual(GAME_IDS.slice(-5));
});

test('a game that is opened while others are being prepared gets its deals too', async () => {
  const { deals, readyCounts } = await makeDevice({ opened: ['golf'] });
  await Promise.all([deals.keepReady('golf'), deals.keepReady('wasp')]);
  expect(await readyCounts()).toEqual({ golf: 3, wasp: 3 });
});

test('a game never opened, and seldom won, still gives a ranked winnable deal', async () => {
  const { deals, settings } = await makeDevice({ oneIn: 60 });
  settings.wantedDeals = null;
  expect(await deals.deal('russian', 'winnable')).toMatchObject({
    ticket: 't',
    deal: 59,
    proof: { sort: 'winnable' },
  });
});

test('a search that finds nothing ends, says so, and leaves most of the ticket', async () => {
  const { deals, settings, store } = await makeDevice({ oneIn: Infinity });
  await deals.keepReady('russian');
  settings.wantedDeals = null;
  const { ticket, proof } = await deals.deal('russian', 'winnable');
  expect([ticket, proof]).toEqual(['t', { missed: 'winnable' }]);
  expect((await store.takeDeal('russian', null)).deal).toBeLessThan(DEALS_PER_TICKET / 5);
});
