import { lazy } from '../ui/loading/lazy.tsx';

/** Every screen but the game's, which comes with the first script. */
export const SCREENS = {
  menu: lazy(async () => (await import('../ui/menu/Menu.tsx')).Menu),
  help: lazy(async () => (await import('../ui/help/Help.tsx')).Help),
  wins: lazy(async () => (await import('../ui/wins/Wins.tsx')).Wins),
  settings: lazy(async () => (await import('../ui/settings/Settings.tsx')).Settings),
  deal: lazy(async () => (await import('../ui/open-deal/OpenDeal.tsx')).OpenDeal),
  tables: lazy(async () => (await import('../ui/leaderboards/Leaderboard.tsx')).LeaderboardScreen),
  stats: lazy(async () => (await import('../ui/statistics/Statistics.tsx')).Statistics),
  replay: lazy(async () => (await import('../ui/replay/Replay.tsx')).ReplayScreen),
  recent: lazy(async () => (await import('../ui/review/RecentGames.tsx')).RecentGames),
  review: lazy(async () => (await import('../ui/review/ReviewScreen.tsx')).ReviewScreen),
  player: lazy(async () => (await import('../ui/leaderboards/Player.tsx')).PlayerScreen),
  calendar: lazy(async () => (await import('../ui/daily/Calendar.tsx')).Calendar),
  daily: lazy(async () => (await import('../ui/daily/Daily.tsx')).Daily),
  notFound: lazy(async () => (await import('../ui/parts/ErrorPage.tsx')).NotFound),
};
