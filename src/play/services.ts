import type { Connection } from '../sync/connect.ts';
import type { Leaderboards } from '../sync/leaderboards.ts';
import type { WinQueue } from '../sync/queue.ts';
import type { Replays } from '../sync/replays.ts';
import type { Reports } from '../sync/reports.ts';
import type { Challenges } from './challenges/challenges.ts';
import type { RecentGames } from './preferences/recent-games.ts';
import type { Settings } from './preferences/settings.ts';
import type { Records } from './records/records.ts';
import type { Dealer } from './session/dealer.ts';
import type { Session } from './session/session.ts';
import type { Disputes } from './wins/disputes.ts';
import type { Friends } from './wins/friends.ts';
import type { Profile } from './wins/profile.ts';
import type { SyncScheduler } from './wins/sync-scheduler.ts';

/** What it takes to deal a game, save it and keep its win. */
export interface PlayServices extends Connection {
  settings: Settings;
  recentGames: RecentGames;
  session: Session;
  dealer: Dealer;
}

/** What it takes to send wins, and to read the player's and others'. */
export interface SyncServices {
  records: Records;
  profile: Profile;
  queue: WinQueue;
  sync: SyncScheduler;
  disputes: Disputes;
  friends: Friends;
  challenges: Challenges;
  leaderboards: Leaderboards;
  replays: Replays;
  reports: Reports;
}
