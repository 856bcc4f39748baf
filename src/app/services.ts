import type { GameId } from '../engine/games.ts';
import { loadRules } from '../engine/load-rules.ts';
import type { Rules } from '../engine/rules.ts';
import { Installation } from '../offline/install.ts';
import type { Handover } from '../page/handover.ts';
import { RecentGames } from '../play/preferences/recent-games.ts';
import { Settings } from '../play/preferences/settings.ts';
import { Dealer, type WinnableSource } from '../play/session/dealer.ts';
import { recoverBackups } from '../play/session/recovery.ts';
import { reopen } from '../play/session/reopen.ts';
import { Session } from '../play/session/session.ts';
import { StorageHealth } from '../play/session/storage-health.ts';
import { HintClient } from '../play/solving/hint-client.ts';
import { Profile } from '../play/wins/profile.ts';
import { recordWin } from '../play/wins/record-win.ts';
import { Database } from '../storage/database.ts';
import { GameStore } from '../storage/games.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { connect } from '../sync/connect.ts';
import type { FirstSend } from '../sync/queue.ts';
import { TabChannel } from '../sync/tabs.ts';
import { Faces } from '../ui/board/faces.ts';
import { HintPresses } from '../ui/hint/presses.ts';
import { Language } from '../ui/i18n/language.ts';
import { LazyScreens } from '../ui/loading/lazy-screens.ts';
import { Router } from '../ui/navigation/router.ts';
import { Notices } from '../ui/notices.ts';
import { afterPaint } from '../ui/paint.ts';
import type { GameServices, RecordServices, Services } from '../ui/services.ts';
import { Sound } from '../ui/sound.ts';
import { importWords } from './words.ts';

/**
 * Makes the services, and hands each what it needs. Those of the player's records would take a first
 * move past its limit of weight, so they join the others before any lazy component shows.
 */
export function makeServices({ loader, ticket }: Handover): Services {
  const database = new Database((start) => (document.hidden ? start() : afterPaint(start)));
  const connection = connect(database, ticket);
  const settings = new Settings();
  const language = new Language({ settings, loader, importWords });
  const hintClient = new HintClient();
  const faces = new Faces(() => loader.want(() => import('../ui/board/face-sheet.ts')));
  let records: RecordServices | null = null;
  let winnable: WinnableSource | null = null;

  const base = {
    ...connection,
    settings,
    gameStore: new GameStore(database),
    storageHealth: new StorageHealth(),
    tabs: new TabChannel(),
    profile: new Profile(connection.playerStore),
    recordWin: (saved: SavedGame): Promise<void> => recordWin({ ...base, send }, saved),
    async loadRules(game: GameId): Promise<Rules> {
      const [rules] = await Promise.all([loader.need(() => loadRules(game)), faces.prepare()]);
      return rules;
    },
  };
  /** For work that the player is not waiting for. */
  const background = { ...base, loadRules: (game: GameId) => loader.want(() => loadRules(game)) };

  /** A win that comes sooner waits in the queue, which is tried as soon as it is made. */
  function send(winId: string, first: FirstSend): void {
    void records?.sync.sendNewWin(winId, first);
  }

  async function loadWinnable(): Promise<WinnableSource | null> {
    const code = await import('../play/solving/winnable.ts').catch(() => null);
    winnable ??= code && new code.WinnableDeals(background);
    return winnable;
  }

  async function addRecords(): Promise<void> {
    const { startRecords } = await import('./records.ts');
    records ??= startRecords(services, background.loadRules);
    Object.assign(services, records);
  }

  const dealer = new Dealer({ ...base, loadWinnable });
  const services: GameServices = {
    ...base,
    dealer,
    session: new Session({
      ...base,
      dealer,
      // The very first move may win, and a win goes under the player's name.
      recovered: base.profile.load().then(() => recoverBackups(base)),
      reopen: (rules, saved) => reopen(base.winStore, rules, saved),
      isHidden: () => document.hidden,
    }),
    loader,
    language,
    faces,
    hintClient,
    hintPresses: new HintPresses(hintClient),
    screens: new LazyScreens(() => Promise.all([addRecords(), language.load('pages')])),
    installation: new Installation(),
    recentGames: new RecentGames(),
    router: new Router(),
    notices: new Notices(),
    sound: new Sound(settings),
  };
  return services as Services;
}
