// A device's IndexedDB, for tests in which the play that filled it is not the point.
import { honestWins } from '../honest-wins.ts';
import { wonReplay } from '../vectors.ts';
import { pastTicket } from './fixtures.ts';

const MINUTE = 60_000;

/** An address of the app's origin at which the app does not run. */
export const OUTSIDE_THE_APP = '/favicon.svg';

/** Runs in the page: puts `[store, key, value]` records, and gives all that `wanted` then holds. */
export function exchangeRecords({ records = [], wanted = 'wins' }) {
  const stores = ['tickets', 'games', 'wins', 'player', 'tables'];
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('solitaire-th');
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => stores.map((store) => opening.result.createObjectStore(store));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(
        [...opening.result.objectStoreNames],
        'readwrite',
      );
      for (const [store, key, value] of records) transaction.objectStore(store).put(value, key);
      const all = transaction.objectStore(wanted).getAll();
      transaction.oncomplete = () => resolve(all.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Leaves the app, as if it had been closed with these records saved. */
export async function store(page, ...records) {
  await page.goto(OUTSIDE_THE_APP);
  await page.evaluate(exchangeRecords, { records });
}

/** A move is saved once it has been painted, so this lets the coming frame go by first. */
export async function stored(page, wanted) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((done) =>
        new IntersectionObserver((_, observer) => done(observer.disconnect())).observe(
          document.documentElement,
        ),
      );
    }
  });
  return page.evaluate(exchangeRecords, { wanted });
}

export const playerRecord = (name) => ['player', 'player', { name, country: 'TH' }];

/**
 * A ranked game of Klondike, a minute old, that lacks only Finish and the `short` actions before.
 * A `live` one was dealt from a fresh ticket, and last open `awayMs` ago; otherwise
 * the ticket is a day old.
 */
export async function nearlyWon(server, { short = 0, live = false, awayMs = 0 } = {}) {
  const ageMs = live ? MINUTE + awayMs : 24 * 60 * MINUTE;
  const { ticket, key, issuedAt } = await pastTicket(server, ageMs);
  const [{ game, deal, seed, actions, times }] = await honestWins(key, 1, () => MINUTE);
  const words = actions.split(' ');
  const saved = {
    slot: game,
    owner: 'a tab that has closed',
    game,
    seed,
    standing: { ticket, deal, fresh: live },
    words: words.slice(0, -1 - short),
    times: times.slice(0, -1 - short),
    clock: { elapsedMs: MINUTE, wallMs: live ? issuedAt + MINUTE : Date.now() },
    won: false,
  };
  return { record: ['games', game, saved], saved, seed, actions, rest: words.slice(-1 - short) };
}

/** A saved game of two-suit Spider whose first move was made and undone, `length` actions in all. */
export function gameOfLength(length) {
  const { seed, actions } = wonReplay('spider2');
  const [move] = actions.split(' ');
  return {
    slot: 'spider2/chosen',
    owner: 'a tab that has closed',
    game: 'spider2',
    seed,
    standing: 'chosen',
    words: Array.from({ length }, (_, index) => (index % 2 ? 'u' : move)),
    times: Array.from({ length }, (_, index) => index * 300),
    clock: { elapsedMs: length * 300, wallMs: Date.now() },
    won: false,
  };
}

/** The records of wins made during the last day with no network. */
export async function waitingWins(server, count, name, dealtFrom) {
  const { ticket, key } = dealtFrom ?? (await pastTicket(server, 24 * 60 * MINUTE));
  const unsent = { state: 'waiting', naming: 0, reply: null, problem: null, tries: 0 };
  const player = { name, country: 'TH' };
  return (await honestWins(key, count)).map((win, nth) => [
    'wins',
    win.seed,
    { ...win, ...unsent, ticket, player, wonAt: Date.now() - (count - nth) * MINUTE },
  ]);
}
