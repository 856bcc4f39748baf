import { batch, computed, effect, signal } from '@preact/signals';
import type { Player } from '../protocol/wins.ts';
import { hasTicket } from '../storage/tickets.ts';
import { hasUnsavedWins, listWins, type Win } from '../storage/wins.ts';
import { type FirstSend, nameWins, SYNC_TAG, sendWin, syncWins } from '../sync/queue.ts';
import { hearTabs, tellTabs } from '../sync/tabs.ts';
import { loadPlayer, newestWin, rememberPlayer } from './wins.ts';

const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 60_000;
/** With nothing waiting, the ticket is still refreshed this often. */
const IDLE_RETRY_MS = 15 * 60_000;
/** During a long drain the list is read again after this many wins, not after each. */
const REFRESH_EVERY = 10;

/** The player's ranked wins, newest first, and how many records could not be read. */
export const wins = signal<Win[]>([]);
export const damagedWins = signal(0);
export const waitingWins = computed(() => wins.value.filter((win) => win.state === 'waiting'));
/** A waiting win is only in this page's memory. */
export const winsAtRisk = signal(false);
export const holdsTicket = signal(false);
/** How far the try under way has got; null between tries. */
export const syncProgress = signal<{ done: number; total: number } | null>(null);

let retryTimer: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;
/** The server has asked for a rest, which Background Sync would cut short. */
let isResting = false;
let latestTry = 0;

async function refresh(): Promise<void> {
  const [list, ticket] = await Promise.all([listWins(), hasTicket().catch(() => false)]);
  batch(() => {
    wins.value = list.wins;
    damagedWins.value = list.damaged;
    winsAtRisk.value = hasUnsavedWins();
    holdsTicket.value = ticket;
  });
}

async function announceChange(): Promise<void> {
  tellTabs({ winsChanged: true });
  await Promise.all([refresh(), loadPlayer()]);
}

/** Asks the browser to finish the job after the page has closed, where it can. */
function requestBackgroundSync(): void {
  type Syncing = ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } };
  if (isResting || waitingWins.peek().length === 0) return;
  navigator.serviceWorker?.ready
    .then((registration: Syncing) => registration.sync?.register(SYNC_TAG))
    .catch(() => {});
}

function retryLater(restMs: number): void {
  clearTimeout(retryTimer);
  const hasWork = waitingWins.peek().length > 0 || !holdsTicket.peek();
  retryTimer = setTimeout(trySync, Math.max(restMs, hasWork ? retryMs : IDLE_RETRY_MS));
  retryMs = hasWork ? Math.min(retryMs * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
  isResting = restMs > 0;
  requestBackgroundSync();
}

async function trySync(): Promise<void> {
  const thisTry = ++latestTry;
  clearTimeout(retryTimer);
  isResting = false;
  syncProgress.value = { done: 0, total: waitingWins.peek().length };
  const outcome = await syncWins((done, total) => {
    if (thisTry === latestTry) syncProgress.value = { done, total };
    if (done % REFRESH_EVERY === 0 || done === total) void refresh();
  });
  await announceChange();
  if (thisTry !== latestTry) return;
  syncProgress.value = null;
  retryLater(outcome.retryAfterMs);
}

/** Something has changed that may let a send through, so the backoff starts again. */
export function syncNow(): void {
  retryMs = FIRST_RETRY_MS;
  void trySync();
}

async function sendNewWin(seed: string, first: FirstSend): Promise<void> {
  void navigator.storage?.persist?.().catch(() => {});
  const [answer] = await Promise.all([sendWin(seed, first), refresh()]);
  await announceChange();
  retryMs = FIRST_RETRY_MS;
  retryLater(answer?.kind === 'error' ? answer.retryAfterMs : 0);
}

/** Remembers a player, and puts them on the win with `seed` and on every win that has no name. */
export async function giveName(named: Player, seed?: string): Promise<void> {
  await nameWins(named, seed);
  await rememberPlayer(named);
  await refresh();
  syncNow();
}

export function startSyncing(): void {
  effect(() => {
    const win = newestWin.value;
    if (win) void sendNewWin(win.seed, win);
  });
  addEventListener('online', syncNow);
  // A hidden page may be closed while its sends still hang.
  document.addEventListener('visibilitychange', () =>
    document.hidden ? requestBackgroundSync() : syncNow(),
  );
  effect(() => {
    if (!winsAtRisk.value) return undefined;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  });
  hearTabs((news) => 'winsChanged' in news && Promise.all([refresh(), loadPlayer()]));
  void refresh().then(syncNow);
}
