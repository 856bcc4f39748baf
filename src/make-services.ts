// Makes the services that a first deal needs, and hands each what it needs. The rest are made in
// `wins-chunk.ts` and `menu-chunk.ts`.
import { familyOf, type GameId } from './engine/games.ts';
import { loadRules } from './engine/load-rules.ts';
import type { Rules } from './engine/rules.ts';
import { Installation } from './offline/install.ts';
import type { HeadStart } from './page/handover.ts';
import { RecentGames } from './play/preferences/recent-games.ts';
import { Settings } from './play/preferences/settings.ts';
import type { FirstServices, WinServices } from './play/services.ts';
import { Dealer, type WinnableSource } from './play/session/dealer.ts';
import { Session } from './play/session/session.ts';
import { StorageHealth } from './play/session/storage-health.ts';
import { Database } from './storage/database.ts';
import { GameStore } from './storage/games.ts';
import { TicketStore } from './storage/tickets.ts';
import { backedUpGames } from './storage/unload-backup.ts';
import { Api } from './sync/api.ts';
import { TabChannel } from './sync/tabs.ts';
import { type EarlyTicket, Tickets } from './sync/tickets.ts';
import { Faces } from './ui/board/faces.ts';
import { Layouts } from './ui/board/layout/layouts.ts';
import { Language } from './ui/i18n/language.ts';
import { ChunkLoader, Lazy } from './ui/lazy/loader.ts';
import { Router } from './ui/navigation/router.ts';
import { Notices } from './ui/notices.ts';
import { afterPaint } from './ui/paint.ts';
import type { Services } from './ui/services.ts';

interface FirstNeeds {
  loader: ChunkLoader;
  earlyTicket?: EarlyTicket;
  winsChunk: Lazy<WinServices>;
  loadRules(game: GameId): Promise<Rules>;
}

function makeFirstServices({
  loader,
  earlyTicket,
  winsChunk,
  loadRules,
}: FirstNeeds): FirstServices {
  const database = new Database((start) => (document.hidden ? start() : afterPaint(start)));
  // Opening takes a while, which the rest of the start can share.
  database.connect().catch(() => {});
  const api = new Api();
  const base = {
    loadRules,
    database,
    api,
    tickets: new Tickets(api, new TicketStore(database), earlyTicket),
    gameStore: new GameStore(database),
    storageHealth: new StorageHealth(),
    tabs: new TabChannel(),
    settings: new Settings(),
  };

  let winnable: WinnableSource | null = null;
  async function loadWinnable(): Promise<WinnableSource | null> {
    if (!(await loader.tryFetch('winnable'))) return null;
    const chunk = await import('./play/solving/winnable.ts').catch(() => null);
    winnable ??= chunk && new chunk.WinnableDeals(base);
    return winnable;
  }

  async function recover(): Promise<void> {
    if (backedUpGames().length > 0) await (await winsChunk.get()).recoverBackups();
  }

  const dealer = new Dealer({ ...base, loadWinnable });
  const session = new Session({
    ...base,
    dealer,
    recovered: recover(),
    reopen: async (rules, saved) => (await winsChunk.get()).reopen(rules, saved),
    recordWin: async (saved) => (await winsChunk.get()).recordWin(saved),
    isHidden: () => document.hidden,
  });
  return { ...base, dealer, session, recentGames: new RecentGames() };
}

export function makeServices(headStart?: HeadStart): Services {
  const loader = new ChunkLoader(headStart?.files);
  const layouts = new Layouts(loader);
  const installation = new Installation();
  const faces = new Faces(
    new Lazy(
      [loader.chunk('face-sheet')],
      async () => new (await import('./ui/board/face-sheet.ts')).FaceSheet(),
    ),
  );
  const winsChunk: Lazy<WinServices> = new Lazy([loader.chunk('wins-chunk')], async () => {
    const { start } = await import('./wins-chunk.ts');
    // Until the menu's chunk comes, a win waits in the queue like any other.
    return start(first, (winId, how) => void menuChunk.current.peek()?.sync.sendNewWin(winId, how));
  });
  const first = makeFirstServices({
    loader,
    winsChunk,
    earlyTicket: headStart?.ticket,
    async loadRules(game) {
      await Promise.all([loader.fetch(familyOf(game)), faces.prepare()]);
      const rules = await loadRules(game);
      await layouts.prepare(rules);
      return rules;
    },
  });
  const language = new Language(first.settings, loader);
  const underWay = [winsChunk, language.part('menu')];
  const boardChunk = new Lazy([loader.chunk('board-chunk'), ...underWay], async () => {
    // The very first move may win, and a win goes under the player's name.
    await (await winsChunk.get()).profile.load();
    return import('./board-chunk.ts');
  });
  const menuChunk: Services['menuChunk'] = new Lazy(
    [loader.chunk('menu-chunk'), ...underWay],
    async () => {
      const [{ start }] = await Promise.all([import('./menu-chunk.ts'), faces.prepare()]);
      return start(first, await winsChunk.get(), installation, language);
    },
  );
  const pagesChunk = new Lazy(
    [loader.chunk('pages-chunk'), boardChunk, menuChunk, language.part('pages')],
    async () => {
      await menuChunk.get();
      return import('./pages-chunk.ts');
    },
  );
  return {
    ...first,
    loader,
    layouts,
    installation,
    language,
    winsChunk,
    boardChunk,
    menuChunk,
    pagesChunk,
    router: new Router(),
    notices: new Notices(),
    faces,
  };
}
