import { lazy } from '../ui/loading/lazy.tsx';

/** Every screen but the game's, which comes with the first script. */
export const SCREENS = {
  menu: lazy(async () => (await import('../ui/menu/Menu.tsx')).Menu),
  games: lazy(async () => (await import('../ui/games/AllGames.tsx')).AllGames),
  rules: lazy(async () => (await import('../ui/rules/RulesPage.tsx')).RulesPage),
  learn: lazy(async () => (await import('../ui/learn/Learn.tsx')).Learn),
  settings: lazy(async () => (await import('../ui/settings/Settings.tsx')).Settings),
  deal: lazy(async () => (await import('../ui/open-deal/OpenDeal.tsx')).OpenDeal),
  tables: lazy(async () => (await import('../ui/leaderboards/Leaderboard.tsx')).LeaderboardScreen),
  me: lazy(async () => (await import('../ui/me/Me.tsx')).Me),
  replay: lazy(async () => (await import('../ui/replay/Replay.tsx')).ReplayScreen),
  review: lazy(async () => (await import('../ui/review/ReviewScreen.tsx')).ReviewScreen),
  player: lazy(async () => (await import('../ui/leaderboards/Player.tsx')).PlayerScreen),
  today: lazy(async () => (await import('../ui/daily/Today.tsx')).Today),
  daily: lazy(async () => (await import('../ui/daily/Daily.tsx')).Daily),
  challenge: lazy(async () => (await import('../ui/challenges/ChallengePage.tsx')).ChallengePage),
  run: lazy(async () => (await import('../ui/challenges/RunScreen.tsx')).RunScreen),
  runReplay: lazy(async () => (await import('../ui/challenges/RunReplay.tsx')).RunReplay),
  notFound: lazy(async () => (await import('../ui/parts/ErrorPage.tsx')).NotFound),
};
