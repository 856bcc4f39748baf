import type { JSX } from 'preact';
import { hasSolver } from '../../solver/solvable.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { ReplayScreen } from '../replay/Replay.tsx';
import { RecentGames } from '../review/RecentGames.tsx';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { useServices } from '../services.ts';
import { Calendar } from './Calendar.tsx';
import { Daily } from './Daily.tsx';
import { Help } from './Help.tsx';
import { LeaderboardScreen } from './Leaderboard.tsx';
import { OpenDeal } from './OpenDeal.tsx';
import { PlayerScreen } from './Player.tsx';
import { Settings } from './Settings.tsx';
import { Statistics } from './Statistics.tsx';
import { Wins } from './Wins.tsx';

/** Every screen but the menu and a game that the first script can deal. */
export function Pages(): JSX.Element | null {
  const { router, recentGames } = useServices();
  const { notFound } = useLazyStrings();
  const { route, memory } = router.visit.value;
  const game = ('game' in route && route.game) || recentGames.last;
  switch (route.screen) {
    case 'help':
      return <Help />;
    case 'wins':
      return <Wins />;
    case 'settings':
      return <Settings />;
    case 'deal':
      return <OpenDeal />;
    case 'tables':
      return <LeaderboardScreen game={game} query={route.query ?? {}} />;
    case 'stats':
      return <Statistics game={game} isPractice={route.practice ?? false} />;
    case 'replay':
      return <ReplayScreen key={memory.path} {...route} />;
    case 'recent':
      return <RecentGames />;
    case 'review':
    case 'point':
      return <ReviewScreen key={route.id} id={route.id} point={route.point} />;
    case 'player':
      return <PlayerScreen key={route.id} id={route.id} />;
    case 'calendar':
    case 'daily':
      if (!hasSolver(game)) return <ErrorPage message={notFound.daily} />;
      return route.screen === 'daily' ? (
        <Daily game={game} date={route.date} />
      ) : (
        <Calendar game={game} />
      );
    case 'not-found':
      return <ErrorPage message={notFound[route.what]} />;
    default:
      return null;
  }
}
