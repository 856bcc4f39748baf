import { type PrecacheEntry, precache } from './offline/precache.ts';
import { OPERATOR_PAGE, parseGamePage } from './protocol/site.ts';
import { Database } from './storage/database.ts';
import { migrate } from './storage/migration/migrate.ts';
import { migrating } from './storage/migration/old-stores.ts';
import { connect } from './sync/connect.ts';
import { SYNC_TAG, WinQueue } from './sync/queue.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** How soon Chrome tries a failed Background Sync again. */
const BROWSER_RETRY_MS = 5 * 60_000;

const files = precache(self.__WB_MANIFEST);
const queue = new WinQueue(connect(new Database(migrating(async () => ({ migrate })))));

self.addEventListener('install', (event) => event.waitUntil(files.fill()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isServers = ['/api', OPERATOR_PAGE].some((each) => `${pathname}/`.startsWith(`${each}/`));
  if (origin !== location.origin || isServers || event.request.method !== 'GET') return;
  // The app has the same rules, in the player's own language and cards, and offline.
  const game = parseGamePage(pathname)?.game;
  const isOpened = game && event.request.mode === 'navigate';
  event.respondWith(isOpened ? Response.redirect(`/rules/${game}`) : files.respond(event.request));
});

/** Mends the cache if the browser has thrown part of it away, and tells whether it is whole. */
async function checkFiles(port: MessagePort | undefined, language?: string): Promise<void> {
  const isWhole = await files.fill(language).then(
    () => true,
    () => false,
  );
  port?.postMessage(isWhole);
}

self.addEventListener('message', (event) => {
  const type: unknown = event.data?.type;
  if (type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (type === 'CHECK_FILES') event.waitUntil(checkFiles(event.ports[0], event.data.language));
  if (type === 'JUST_LOADED') event.waitUntil(files.sweep());
});

async function sendWins(): Promise<void> {
  const { waiting, retryAfterMs } = await queue.sync({ isBrief: true });
  // Failing is how the browser is asked to try again later.
  if (waiting > 0 && retryAfterMs <= BROWSER_RETRY_MS) throw new Error('Wins are still waiting');
}

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag === SYNC_TAG) sync.waitUntil(sendWins());
});
