// The menu, with the services that a first deal does without: syncing, the service worker, sound
// and Hint.

import { verify } from './engine/verify.ts';
import { requestBackgroundSync } from './offline/background-sync.ts';
import type { Installation } from './offline/install.ts';
import { startServiceWorker } from './offline/updates.ts';
import { Reviews } from './play/review/reviews.ts';
import type { FirstServices, WinServices } from './play/services.ts';
import { CHORES_AFTER_MS, clearSpentSlots } from './play/session/chores.ts';
import { HintClient } from './play/solving/hint-client.ts';
import { Friends } from './play/wins/friends.ts';
import { MyWins } from './play/wins/my-wins.ts';
import { Namer } from './play/wins/namer.ts';
import { SyncScheduler } from './play/wins/sync-scheduler.ts';
import { watchWins } from './play/wins/watch-wins.ts';
import { DealIndex } from './storage/deal-index.ts';
import { FriendStore } from './storage/friends.ts';
import { LeaderboardStore } from './storage/leaderboards.ts';
import { PastGameStore } from './storage/past-games.ts';
import { Leaderboards } from './sync/leaderboards.ts';
import { SYNC_TAG, WinQueue } from './sync/queue.ts';
import { Replays } from './sync/replays.ts';
import { Reports } from './sync/reports.ts';
import { explainRefusal } from './ui/board/explain.ts';
import { CelebrationRota } from './ui/celebration/rota.ts';
import { DealLabel } from './ui/game/DealLabel.tsx';
import { HintPresses } from './ui/hint/presses.ts';
import type { Language } from './ui/i18n/language.ts';
import type { MenuChunk } from './ui/lazy/chunks.ts';
import { Menu } from './ui/screens/Menu.tsx';
import { Sound } from './ui/sound.ts';
import './ui/styles/controls.css';
import './ui/styles/darkened.css';
import './ui/styles/ghost.css';
import './ui/styles/menu.css';

export function start(
  first: FirstServices,
  wins: WinServices,
  installation: Installation,
  language: Language,
): MenuChunk {
  const core = { ...first, ...wins };
  const { api, database, winStore, settings, loadRules } = core;
  void core.profile.load();
  const queue = new WinQueue(core);
  const myWins = new MyWins(winStore, queue.index, queue.owners, async (win) => {
    await loadRules(win.game);
    return (await verify(win)).ok;
  });
  const sync = new SyncScheduler({
    ...core,
    queue,
    myWins,
    requestBackgroundSync: () => requestBackgroundSync(SYNC_TAG),
  });
  const hintClient = new HintClient();
  startServiceWorker(installation, language);
  watchWins(sync, myWins, core.tabs);
  const pastGameStore = new PastGameStore(database);
  setTimeout(() => void clearSpentSlots({ ...core, pastGameStore }), CHORES_AFTER_MS);
  return {
    ...wins,
    Menu,
    DealLabel,
    explainRefusal,
    myWins,
    sync,
    owners: queue.owners,
    friends: new Friends(new FriendStore(database)),
    namer: new Namer({ ...core, queue, sync }),
    leaderboards: new Leaderboards(api, new LeaderboardStore(database)),
    replays: new Replays(core),
    pastGameStore,
    dealIndex: new DealIndex(database),
    reviews: new Reviews({ ...core, pastGameStore }),
    reports: new Reports(api),
    hintClient,
    hintPresses: new HintPresses(hintClient),
    sound: new Sound(settings),
    celebrations: new CelebrationRota(),
  };
}
