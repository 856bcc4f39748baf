import { Installation } from '../offline/install.ts';
import type { Handover } from '../page/handover.ts';
import { isNewcomer } from '../page/newcomer.ts';
import { RecentGames } from '../play/preferences/recent-games.ts';
import { Settings } from '../play/preferences/settings.ts';
import { Dealer, type WinnableSource } from '../play/session/dealer.ts';
import { Session } from '../play/session/session.ts';
import { HintClient } from '../play/solving/hint-client.ts';
import { Database } from '../storage/database.ts';
import type { Deal } from '../storage/deal.ts';
import { migrating } from '../storage/migration/old-stores.ts';
import { askToPersist } from '../storage/persistence.ts';
import { connect } from '../sync/connect.ts';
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
  const loadMigration = () => loader.need(() => import('../storage/migration/migrate.ts'));
  const connection = connect(new Database(migrating(loadMigration)), ticket);
  const settings = new Settings();
  const language = new Language({ settings, loader, importWords });
  const hintClient = new HintClient();
  const faces = new Faces(() => loader.want(() => import('../ui/board/face-sheet.ts')));
  let records: RecordServices | null = null;
  let winnable: WinnableSource | null = null;

  const base = { ...connection, settings, recentGames: new RecentGames() };

  /** A win that comes sooner waits in the queue, which is tried as soon as it is made. */
  function onWon({ id, ticket }: Deal, wonAtMs: number): void {
    askToPersist();
    void records?.sync.sendNewWin(id, { live: !!ticket?.fresh, wonAtMs });
  }

  async function loadWinnable(): Promise<WinnableSource | null> {
    const code = await import('../play/solving/winnable.ts').catch(() => null);
    winnable ??= code && new code.WinnableDeals(base);
    return winnable;
  }

  async function addRecords(): Promise<void> {
    const { startRecords } = await import('./records.ts');
    records ??= startRecords(services);
    Object.assign(services, records);
  }

  const dealer = new Dealer({ ...base, isNewcomer, loadWinnable });
  const services: GameServices = {
    ...base,
    dealer,
    session: new Session({
      ...base,
      dealer,
      onWon,
      prepareFaces: () => faces.prepare(),
      soon: (write) => (document.hidden ? write() : afterPaint(write)),
      isHidden: () => document.hidden,
    }),
    loader,
    language,
    faces,
    loadTray: () => loader.want(() => import('../ui/board/tray.ts')),
    hintClient,
    hintPresses: new HintPresses(hintClient),
    screens: new LazyScreens(() =>
      Promise.all([addRecords(), language.load('pages'), faces.prepare()]),
    ),
    installation: new Installation(),
    router: new Router(),
    notices: new Notices(),
    sound: new Sound(settings),
  };
  return services as Services;
}
