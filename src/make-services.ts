// Makes the services that a first deal needs, and hands each what it needs. The rest are made in
// `menu-chunk.ts`.
import { familyOf, type GameId } from './engine/games.ts';
import { loadRules } from './engine/load-rules.ts';
import type { Rules } from './engine/rules.ts';
import { Installation } from './offline/install.ts';
import type { HeadStart } from './page/handover.ts';
import { RecentGames } from './play/preferences/recent-games.ts';
import { Settings } from './play/preferences/settings.ts';
import type { PlayServices } from './play/services.ts';
import { Dealer, type WinnableSource } from './play/session/dealer.ts';
import { recoverBackups } from './play/session/recovery.ts';
import { Session } from './play/session/session.ts';
import { StorageHealth } from './play/session/storage-health.ts';
import { Profile } from './play/wins/profile.ts';
import { recordWin } from './play/wins/record-win.ts';
import { Database } from './storage/database.ts';
import { DealStore } from './storage/deals.ts';
import { GameStore } from './storage/games.ts';
import type { SavedGame } from './storage/saved-game.ts';
import { connect } from './sync/connect.ts';
import type { FirstSend } from './sync/queue.ts';
import { TabChannel } from './sync/tabs.ts';
import type { EarlyTicket } from './sync/tickets.ts';
import { FaceSheet } from './ui/board/faces.ts';
import { Layouts } from './ui/board/layout/layouts.ts';
import { Language } from './ui/i18n/language.ts';
import { ChunkLoader, Lazy } from './ui/lazy/loader.ts';
import { Router } from './ui/navigation/router.ts';
import { Notices } from './ui/notices.ts';
import type { Services } from './ui/services.ts';

interface PlayNeeds {
  loader: ChunkLoader;
  earlyTicket?: EarlyTicket;
  loadRules(game: GameId): Promise<Rules>;
  send(winId: string, first: FirstSend): void;
}

function makePlayServices({ loader, earlyTicket, ...given }: PlayNeeds): PlayServices {
  const database = new Database();
  const connection = connect(database, earlyTicket);
  const base = {
    ...given,
    ...connection,
    gameStore: new GameStore(database),
    dealStore: new DealStore(database),
    storageHealth: new StorageHealth(),
    tabs: new TabChannel(),
    settings: new Settings(),
    profile: new Profile(connection.playerStore),
  };

  let winnable: WinnableSource | null = null;
  async function loadWinnable(): Promise<WinnableSource | null> {
    if (!(await loader.tryFetch('winnable'))) return null;
    const chunk = await import('./play/solving/winnable.ts').catch(() => null);
    winnable ??= chunk && new chunk.WinnableDeals(base);
    return winnable;
  }

  const saving = { ...base, recordWin: (saved: SavedGame) => recordWin(base, saved) };
  const dealer = new Dealer({ ...base, loadWinnable });
  const session = new Session({
    ...saving,
    dealer,
    recovered: recoverBackups(saving),
    isHidden: () => document.hidden,
  });
  return { ...base, dealer, session, recentGames: new RecentGames() };
}

export function makeServices(headStart?: HeadStart): Services {
  const loader = new ChunkLoader(headStart?.files);
  const layouts = new Layouts(loader);
  const installation = new Installation();
  const faces = new FaceSheet(
    new Lazy(
      loader,
      ['illustrations'],
      async () => (await import('./ui/art/illustrations.ts')).illustrate,
    ),
  );
  const play = makePlayServices({
    loader,
    earlyTicket: headStart?.ticket,
    async loadRules(game) {
      await Promise.all([loader.fetch(familyOf(game)), faces.prepare()]);
      const rules = await loadRules(game);
      await layouts.prepare(rules);
      return rules;
    },
    // Until that chunk comes, the win waits in the queue like any other.
    send: (winId, first) => void menuChunk.current.peek()?.sync.sendNewWin(winId, first),
  });
  const language = new Language(play.settings, loader);
  const menuChunk: Services['menuChunk'] = new Lazy(
    loader,
    ['menu-chunk'],
    async () => {
      const [{ start }] = await Promise.all([import('./menu-chunk.ts'), faces.prepare()]);
      return start(play, installation, language);
    },
    language.part('menu'),
  );
  const pagesChunk = new Lazy(
    loader,
    ['menu-chunk', 'pages-chunk'],
    async () => {
      await menuChunk.load();
      if (!menuChunk.current.peek()) throw new Error('The pages need the services of the menu');
      return import('./pages-chunk.ts');
    },
    language.part('pages'),
  );
  return {
    ...play,
    loader,
    layouts,
    installation,
    language,
    boardChunk: new Lazy(loader, ['board-chunk'], () => import('./board-chunk.ts')),
    menuChunk,
    pagesChunk,
    router: new Router(),
    notices: new Notices(),
    faces,
  };
}
