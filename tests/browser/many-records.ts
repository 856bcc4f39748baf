// Years of play, as a release stored it.
import { wonReplay } from '../vectors.ts';
import { OUTSIDE_THE_APP } from './stored.ts';

/** Runs in the page. It replaces the device's database with one of version 3. */
function fill({ count, replays, endsAt }) {
  const stores = 'tickets games wins player tables deals proved dailyWins pastGames'.split(' ');
  const player = { name: 'Long player', country: 'TH' };
  const put = (transaction, nth) => {
    const { game, actions, times } = replays[nth % replays.length];
    const seed = crypto.randomUUID().replaceAll('-', '');
    const dealtAt = endsAt - (count - nth) * 3 * 3_600_000;
    const timeMs = 200_000 + ((nth * 7919) % 400_000);
    const win = nth % 5 === 0 ? { timeMs, wonAt: dealtAt + timeMs } : null;
    const id = `${dealtAt}-${seed}`;
    const deal = { id, game, seed, dealtAt, ranked: true, assisted: false, daily: null, log: null };
    transaction.objectStore('deals').put({ ...deal, win }, id);
    if (!win) return;
    const rank = { world: 9, country: 3 };
    const reply = { seed, timing: 'device', timeMs, moves: times.length, undos: 0, player, rank };
    const log = {
      actions,
      times: times.map((_, step) => Math.round((timeMs * (step + 1)) / times.length)),
    };
    const sent = { player, naming: 0, state: 'ranked', reply, problem: null, tries: 1 };
    const record = { seed, game, ticket: 'spent', deal: nth, wonAt: win.wonAt, ...log, ...sent };
    transaction.objectStore('wins').put(record, seed);
  };
  indexedDB.deleteDatabase('solitaire-th');
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('solitaire-th', 3);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => {
      for (const name of stores) opening.result.createObjectStore(name);
      for (let nth = 0; nth < count; nth++) put(opening.transaction, nth);
      opening.transaction.objectStore('player').put(player, 'player');
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

/** Leaves the app, and adds ranked deals of `games` in turn, three hours apart. A fifth are won. */
export async function addDeals(page, count, { games = ['klondike'], endsAt = Date.now() } = {}) {
  await page.goto(OUTSIDE_THE_APP);
  await page.evaluate(fill, { count, replays: games.map((game) => wonReplay(game)), endsAt });
}
