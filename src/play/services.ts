import type { GameId } from '../engine/games.ts';
import type { Rules } from '../engine/rules.ts';
import type { DealIndex } from '../storage/deal-index.ts';
import type { DealStore } from '../storage/deals.ts';
import type { GameStore } from '../storage/games.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { Connection } from '../sync/connect.ts';
import type { Leaderboards } from '../sync/leaderboards.ts';
import type { Owners } from '../sync/owners.ts';
import type { Replays } from '../sync/replays.ts';
import type { Reports } from '../sync/reports.ts';
import type { TabChannel } from '../sync/tabs.ts';
import type { RecentGames } from './preferences/recent-games.ts';
import type { Settings } from './preferences/settings.ts';
import type { Dealer } from './session/dealer.ts';
import type { Session } from './session/session.ts';
import type { StorageHealth } from './session/storage-health.ts';
import type { Friends } from './wins/friends.ts';
import type { MyWins } from './wins/my-wins.ts';
import type { Namer } from './wins/namer.ts';
import type { Profile } from './wins/profile.ts';
import type { SyncScheduler } from './wins/sync-scheduler.ts';

/** What it takes to deal a game, save it and keep its win. */
export interface PlayServices extends Connection {
  gameStore: GameStore;
  tabs: TabChannel;
  settings: Settings;
  recentGames: RecentGames;
  session: Session;
  dealer: Dealer;
  storageHealth: StorageHealth;
  profile: Profile;
  recordWin(saved: SavedGame): Promise<void>;
  /** Keeps trying until the game's code has come. */
  loadRules(game: GameId): Promise<Rules>;
}

/** What it takes to send wins, and to read the player's and others'. */
export interface SyncServices {
  myWins: MyWins;
  dealStore: DealStore;
  dealIndex: DealIndex;
  sync: SyncScheduler;
  namer: Namer;
  friends: Friends;
  owners: Owners;
  leaderboards: Leaderboards;
  replays: Replays;
  reports: Reports;
}
