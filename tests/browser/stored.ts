// A device's IndexedDB, for tests in which the play that filled it is not the point.
import { createHash } from 'node:crypto';
import { makeDeal } from '../../src/play/session/dealer.ts';
import { localDay } from '../../src/protocol/periods.ts';
import { UNSENT } from '../../src/storage/deal.ts';
import { newPlayer } from '../../src/storage/roster.ts';
import { honestWins } from '../honest-wins.ts';
import { wonReplay } from '../vectors.ts';
import { pastTicket } from './fixtures.ts';

const MINUTE = 60_000;

/** An address of the app's origin at which the app does not run. */
export const OUTSIDE_THE_APP = '/favicon.svg';

/** Runs in the page: puts `[store, key, value]` records, and gives all that `wanted` then holds. */
function exchangeRecords({ records = [], wanted = 'player' }) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('solitaire-th');
    opening.onerror = () => reject(opening.error);
    // The app adds the other stores.
    opening.onupgradeneeded = () => {
      for (const name of ['player', 'tickets', 'dealSummaries'])
        opening.result.createObjectStore(name);
      opening.result.createObjectStore('dealRecords').createIndex('outcome', 'outcome.kind');
    };
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(
        [...opening.result.objectStoreNames],
        'readwrite',
      );
      if (records.some(([store]) => store === 'dealRecords'))
        transaction.objectStore('dealSummaries').clear();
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

export const storedDeals = (page) => stored(page, 'dealRecords');

export const storedGames = async (page) =>
  (await storedDeals(page)).filter(({ outcome }) => outcome?.kind === 'open');

export const storedWins = async (page) =>
  (await storedDeals(page)).filter(({ delivery }) => delivery);

export const dealRecord = (deal) => ['dealRecords', deal.id, deal];

/** A test's player has a key that follows from their name. */
export const playerNamed = (name) =>
  newPlayer(createHash('md5').update(name).digest('hex'), { name, country: 'TH' });

export function playerRecord(name) {
  const player = playerNamed(name);
  return ['player', 'roster', { current: player.key, players: [player] }];
}

/** A practice game that was on screen just now, unless the terms say otherwise. */
export function openDeal({ clock, ...terms }) {
  const practice = {
    origin: { kind: 'chosen' },
    mode: { kind: 'practice', reason: 'chosen' },
    ticket: null,
  };
  const deal = makeDeal({ ...practice, ...terms });
  return {
    ...deal,
    outcome: { ...deal.outcome, clock: clock ?? deal.outcome.clock, isPaused: false },
  };
}

export const rankedBy = (ticket) => ({ origin: { kind: 'new' }, mode: { kind: 'ranked' }, ticket });

export const asRelaxed = (deal) => ({ ...deal, mode: { kind: 'relaxed' }, ticket: null });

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
  const saved = openDeal({
    game,
    seed,
    ...rankedBy({ ticket, deal, fresh: live }),
    words: words.slice(0, -1 - short),
    times: times.slice(0, -1 - short),
    clock: { elapsedMs: MINUTE, wallMs: live ? issuedAt + MINUTE : Date.now() },
  });
  return { record: dealRecord(saved), saved, seed, actions, rest: words.slice(-1 - short) };
}

/** A game of two-suit Spider whose first move was made and undone, `length` actions in all. */
export function gameOfLength(length, more) {
  const { seed, actions } = wonReplay('spider2');
  const [move] = actions.split(' ');
  return openDeal({
    game: 'spider2',
    seed,
    words: Array.from({ length }, (_, index) => (index % 2 ? 'u' : move)),
    times: Array.from({ length }, (_, index) => index * 300),
    ...more,
  });
}

/** The record of one of `honestWins`, which is yet to be sent. */
export function wonDeal({ game, deal, seed, actions, times }, ticket, wonAt) {
  const [words, timeMs] = [actions.split(' '), times.at(-1)];
  return {
    ...makeDeal({ game, seed, words, times, ...rankedBy({ ticket, deal, fresh: false }) }),
    dealtAt: wonAt - timeMs,
    outcome: { kind: 'won', timeMs, wonAt, day: localDay(wonAt), moves: words.length },
    delivery: UNSENT,
  };
}

/** The records of wins made during the last day with no network, and last that of their player. */
export async function waitingWins(server, count, name, dealtFrom) {
  const { ticket, key } = dealtFrom ?? (await pastTicket(server, 24 * 60 * MINUTE));
  const delivery = { ...UNSENT, owner: { kind: 'player', key: playerNamed(name).key } };
  const wins = (await honestWins(key, count)).map((win, nth) =>
    dealRecord({ ...wonDeal(win, ticket, Date.now() - (count - nth) * MINUTE), delivery }),
  );
  return [...wins, playerRecord(name)];
}
