// The page's own script. It runs before the first frame, and fetches the app.
import { readLocal } from '../storage/local.ts';
import { openDatabase } from '../storage/versions.ts';
import type { EarlyTicket } from '../sync/tickets.ts';
import { matchLanguage } from '../ui/i18n/match.ts';
import { afterPaint } from '../ui/paint.ts';
import { applyTheme } from '../ui/theme.ts';
import { Files } from './files.ts';
import { PageLoader } from './loader.ts';
import { LoadingNotice, type LoadingWords } from './loading-notice.ts';
import { isNewcomer } from './newcomer.ts';
import { whenParsed } from './parsed.ts';

interface PageLanguage {
  tag: string;
  dir: string;
  words: LoadingWords;
  /** The files of its core words. */
  files: string[];
}

/** What `scripts/make-pages.js` tells the page. */
interface Build {
  entry: string;
  /** The entry, and all that it imports. */
  files: string[];
  languages: [PageLanguage, ...PageLanguage[]];
}

const storedSettings = (): Record<string, unknown> => ({ ...(readLocal('settings') as object) });

/** Of what the app needs, these came last: in Safari 15.4. */
function isSupported(): boolean {
  return typeof BroadcastChannel === 'function' && typeof [].at === 'function';
}

function askForTicket(): EarlyTicket {
  const reply = fetch('/api/tickets', { method: 'POST' }).catch(() => null);
  return { askedAt: Date.now(), reply };
}

/** A deal waits for the database, which is slow to make. */
async function makeDatabase(): Promise<void> {
  const request = openDatabase();
  request.onsuccess = () => request.result.close();
}

function start(build: Build): void {
  const root = document.documentElement;
  const reader = (): PageLanguage =>
    matchLanguage(build.languages, storedSettings().language, navigator.languages);
  const { tag, dir, files: words } = reader();
  Object.assign(root, { lang: tag, dir });
  root.classList.add('supported');

  const files = new Files();
  const loader = new PageLoader(new LoadingNotice(reader));
  window.page = { files, loader };

  const [, screen, game, seed] = location.pathname.split('/');
  // Anyone else may have a game to resume, which needs no ticket.
  const isFirstDeal = screen === 'play' && game && isNewcomer();
  if (isFirstDeal && !seed && !location.search) window.page.ticket = askForTicket();

  function fetchApp(): void {
    void loader.need(async () => {
      const app = files.fetch(build.files);
      // The app asks for these again, and deals with any failure.
      files.fetch(words).catch(() => {});
      await app;
      await new Promise<void>(whenParsed);
      await import(/* @vite-ignore */ `/${build.entry}`);
    });
  }

  // A newcomer's menu is in the page, and asking for files would delay it.
  if (!screen && isNewcomer() && !document.hidden) afterPaint(fetchApp);
  else fetchApp();
  applyTheme(storedSettings());
  // The app reports any failure.
  if (isFirstDeal) makeDatabase().catch(() => {});
}

// Otherwise the page keeps its words about older browsers.
if (isSupported()) start(JSON.parse(document.getElementById('build')?.textContent ?? ''));
