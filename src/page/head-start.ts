// Runs inside the page, while the first script is still on its way, and asks for what that script
// would ask for next.

import { readLocal } from '../storage/local.ts';
import { openDatabase } from '../storage/versions.ts';
import { matchLanguage } from '../ui/i18n/match.ts';
import { filesOf } from '../ui/lazy/files.ts';
import { afterPaint } from '../ui/paint.ts';
import type { HeadStart } from './handover.ts';
import { isNewcomer } from './newcomer.ts';

/** By game, the chunks that its first deal needs. The build supplies it. */
declare const GAME_CHUNKS: Record<string, string[]>;
/** The registry, without the names that would weigh on every first deal. */
declare const LANGUAGE_TAGS: [{ tag: string }];

const settings = readLocal('settings') as { language?: unknown; table?: unknown } | null;

/** Only a script that has come whole is preloaded, since a browser never tries a failed one again. */
async function compile(reply: Response | null): Promise<Response | null> {
  const isScript = reply?.ok && reply.headers.get('Content-Type')?.includes('script');
  if (
    isScript &&
    (await reply
      ?.clone()
      .text()
      .catch(() => ''))
  ) {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'modulepreload', href: reply?.url }));
  }
  return reply;
}

/** A deal waits for the database, which is slow to make. The app reports any failure. */
async function makeDatabase(): Promise<void> {
  const request = openDatabase();
  request.onsuccess = () => request.result.close();
}

function startEarly(): HeadStart {
  const [, screen, game = '', seed] = location.pathname.split('/');
  const words = `words-${matchLanguage(LANGUAGE_TAGS, settings?.language, navigator.languages).tag}`;
  const ofGame = screen === 'play' && GAME_CHUNKS[game];
  const chunks = ofGame || [
    'wins-chunk',
    'menu-chunk',
    `${words}-menu`,
    ...(screen ? ['board-chunk', 'pages-chunk', `${words}-pages`] : ['launch']),
  ];
  const ask = (address: string, method?: string): Promise<Response | null> =>
    fetch(address, { method }).catch(() => null);

  const started: HeadStart = { files: {} };
  // Anyone else may have a game to resume, which needs no ticket.
  if (ofGame && !seed && !location.search && isNewcomer())
    started.ticket = { askedAt: Date.now(), reply: ask('/api/tickets', 'POST') };
  const askForFiles = (): void => {
    for (const file of [`${words}-core`, ...chunks].flatMap(filesOf))
      started.files[file] ??= ask(`/assets/${file}`).then(compile);
  };
  // The menu is in the page, and asking for its files would delay it.
  if (screen) askForFiles();
  else afterPaint(askForFiles);
  if (ofGame && isNewcomer()) makeDatabase().catch(() => {});
  return started;
}

// The page is painted before that script comes, and must not show the usual table first.
if (typeof settings?.table === 'string') document.documentElement.dataset.table = settings.table;

// An installed app has every file at hand.
if (!navigator.serviceWorker?.controller) window.headStart = startEarly();
