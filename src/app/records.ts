import { verify } from '../engine/verify.ts';
import { requestBackgroundSync } from '../offline/background-sync.ts';
import { startServiceWorker } from '../offline/updates.ts';
import { Reviews } from '../play/review/reviews.ts';
import { CHORES_AFTER_MS, clearSpentSlots } from '../play/session/chores.ts';
import { Friends } from '../play/wins/friends.ts';
import { MyWins } from '../play/wins/my-wins.ts';
import { Namer } from '../play/wins/namer.ts';
import { SyncScheduler } from '../play/wins/sync-scheduler.ts';
import { watchWins } from '../play/wins/watch-wins.ts';
import { DealIndex } from '../storage/deal-index.ts';
import { DealStore } from '../storage/deals.ts';
import { FriendStore } from '../storage/friends.ts';
import { LeaderboardStore } from '../storage/leaderboards.ts';
import { PastGameStore } from '../storage/past-games.ts';
import { Leaderboards } from '../sync/leaderboards.ts';
import { SYNC_TAG, WinQueue } from '../sync/queue.ts';
import { Replays } from '../sync/replays.ts';
import { Reports } from '../sync/reports.ts';
import { CelebrationRota } from '../ui/celebration/rota.ts';
import type { GameServices, RecordServices } from '../ui/services.ts';
// Every lazy screen waits for this file, so their styles keep one order whichever comes first.
import '../ui/styles/controls.css';
import '../ui/styles/menu.css';
import '../ui/styles/pages.css';
import '../ui/styles/players.css';
import '../ui/styles/records.css';
import '../ui/styles/results.css';
import '../ui/styles/review.css';
import '../ui/styles/report.css';
import '../ui/styles/strips.css';
import '../ui/styles/tally.css';
import '../ui/styles/transfer.css';

/** Makes the services that send wins and read records, and starts them and the service worker. */
export function startRecords(
  game: GameServices,
  loadRulesUnseen: GameServices['loadRules'],
): RecordServices {
  const { api, database, winStore, tabs } = game;
  const core = {
    ...game,
    dealStore: new DealStore(database),
    pastGameStore: new PastGameStore(database),
  };
  const queue = new WinQueue(core);
  const myWins = new MyWins(winStore, queue.index, queue.owners, async (win) => {
    await loadRulesUnseen(win.game);
    return (await verify(win)).ok;
  });
  const sync = new SyncScheduler({
    ...core,
    queue,
    myWins,
    requestBackgroundSync: () => requestBackgroundSync(SYNC_TAG),
  });
  startServiceWorker(game.installation, game.language);
  watchWins(sync, myWins, tabs);
  setTimeout(() => void clearSpentSlots(core), CHORES_AFTER_MS);
  return {
    myWins,
    sync,
    dealStore: core.dealStore,
    pastGameStore: core.pastGameStore,
    owners: queue.owners,
    friends: new Friends(new FriendStore(database)),
    namer: new Namer({ ...core, queue, sync }),
    leaderboards: new Leaderboards(api, new LeaderboardStore(database)),
    replays: new Replays(core),
    dealIndex: new DealIndex(database),
    reviews: new Reviews(core),
    reports: new Reports(api),
    celebrations: new CelebrationRota(),
  };
}
