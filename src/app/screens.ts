import { lazy } from '../ui/lazy.tsx';

/** Every screen but the game's, which comes with the first script. */
export const SCREENS = {
  menu: lazy(async () => (await import('../ui/screens/Menu.tsx')).Menu),
  help: lazy(async () => (await import('../ui/screens/Help.tsx')).Help),
  wins: lazy(async () => (await import('../ui/screens/Wins.tsx')).Wins),
  settings: lazy(async () => (await import('../ui/screens/Settings.tsx')).Settings),
  deal: lazy(async () => (await import('../ui/screens/OpenDeal.tsx')).OpenDeal),
  tables: lazy(async () => (await import('../ui/screens/Leaderboard.tsx')).LeaderboardScreen),
  stats: lazy(async () => (await import('../ui/screens/Statistics.tsx')).Statistics),
  replay: lazy(async () => (await import('../ui/replay/Replay.tsx')).ReplayScreen),
  recent: lazy(async () => (await import('../ui/review/RecentGames.tsx')).RecentGames),
  review: lazy(async () => (await import('../ui/review/ReviewScreen.tsx')).ReviewScreen),
  player: lazy(async () => (await import('../ui/screens/Player.tsx')).PlayerScreen),
  calendar: lazy(async () => (await import('../ui/screens/Calendar.tsx')).Calendar),
  daily: lazy(async () => (await import('../ui/screens/Daily.tsx')).Daily),
  notFound: lazy(async () => (await import('../ui/parts/ErrorPage.tsx')).NotFound),
};
