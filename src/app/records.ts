import { requestBackgroundSync } from '../offline/background-sync.ts';
import { startServiceWorker } from '../offline/updates.ts';
import { Challenges } from '../play/challenges/challenges.ts';
import { Records } from '../play/records/records.ts';
import { watchRecords } from '../play/records/watch-records.ts';
import { Reviews } from '../play/review/reviews.ts';
import { Disputes } from '../play/wins/disputes.ts';
import { Friends } from '../play/wins/friends.ts';
import { Profile } from '../play/wins/profile.ts';
import { SyncScheduler } from '../play/wins/sync-scheduler.ts';
import { ChallengeStore } from '../storage/challenges.ts';
import { FriendStore } from '../storage/friends.ts';
import { LeaderboardStore } from '../storage/leaderboards.ts';
import { ChallengeApi } from '../sync/challenges.ts';
import { Leaderboards } from '../sync/leaderboards.ts';
import { SYNC_TAG, WinQueue } from '../sync/queue.ts';
import { Replays } from '../sync/replays.ts';
import { Reports } from '../sync/reports.ts';
import { CelebrationRota } from '../ui/celebration/rota.ts';
import type { GameServices, RecordServices } from '../ui/services.ts';
// Every lazy screen waits for this file, so their styles keep one order whichever comes first.
import '../ui/styles/controls.css';
import '../ui/styles/menu.css';
import '../ui/styles/dialogs.css';
import '../ui/styles/pages.css';
import '../ui/styles/players.css';
import '../ui/styles/records.css';
import '../ui/styles/results.css';
import '../ui/styles/review.css';
import '../ui/styles/rules.css';
import '../ui/styles/looks.css';
import '../ui/styles/leaders.css';
import '../ui/styles/strips.css';
import '../ui/styles/challenges.css';
import '../ui/styles/transfer.css';
import '../ui/styles/ghost.css';

/** Makes the services that send wins and read records, and starts them and the service worker. */
export function startRecords(game: GameServices): RecordServices {
  const { api, database, changes, deals } = game;
  const queue = new WinQueue(game);
  const { dealList } = queue.wins;
  const disputes = new Disputes(queue.wins, deals);
  const sync = new SyncScheduler({
    ...game,
    queue,
    disputes,
    requestBackgroundSync: () => requestBackgroundSync(SYNC_TAG),
  });
  const profile = new Profile(queue, () => void sync.syncNow());
  const services = {
    queue,
    disputes,
    sync,
    profile,
    records: new Records({ ...game, dealList, profile }),
    friends: new Friends(new FriendStore(database, changes), queue.players),
    challenges: new Challenges({
      ...game,
      queue,
      api: new ChallengeApi(api),
      store: new ChallengeStore(database, changes),
    }),
    leaderboards: new Leaderboards(api, new LeaderboardStore(database)),
    replays: new Replays(game, dealList),
    reviews: new Reviews({ ...game, dealList }),
    reports: new Reports(api),
    celebrations: new CelebrationRota(),
  };
  startServiceWorker(game.installation, game.language);
  watchRecords({ ...game, ...services });
  return services;
}
