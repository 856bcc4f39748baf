import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import type { Origin } from '../play/session/deals.ts';
import { raceQuery } from '../protocol/routes.ts';
import { GameScreen } from '../ui/game/GameScreen.tsx';
import { GAME_PARTS } from '../ui/game/lazy-parts.ts';
import { afterPaint } from '../ui/paint.ts';
import { CrashScreen } from '../ui/parts/CrashScreen.tsx';
import { Announcements } from '../ui/parts/Notice.tsx';
import { useServices } from '../ui/services.ts';
import { SCREENS } from './screens.ts';

const ADDRESS_TAGS = '[rel=canonical],[property="og:url"]';

function Screen(): JSX.Element {
  const { router, recentGames } = useServices();
  const { route, memory } = router.visit.value;
  const game = ('game' in route && route.game) || recentGames.last;
  switch (route.screen) {
    case 'play': {
      const { seed, race, relaxed } = route;
      const origin: Origin = race
        ? { kind: 'race', query: raceQuery(race) }
        : { kind: seed ? 'chosen' : 'new' };
      return <GameScreen key={`${game} ${seed}`} {...{ game, origin, seed, relaxed }} />;
    }
    case 'tables':
      return <SCREENS.tables game={game} query={route.query ?? {}} />;
    case 'stats':
      return <SCREENS.me game={game} scope={route.scope} />;
    case 'me':
      return <SCREENS.me />;
    case 'wins':
    case 'recent':
      return <SCREENS.me key={route.screen} list={route.screen} />;
    case 'rules':
      return <SCREENS.rules game={game} />;
    case 'help':
      return <SCREENS.rules game={recentGames.lastInThisTab} />;
    case 'learn':
      return <SCREENS.learn game={game} challenge={route.challenge} />;
    case 'challenge':
      return <SCREENS.challenge key={route.id} id={route.id} />;
    case 'run':
      return <SCREENS.run key={memory.path} {...route} />;
    case 'run-replay':
      return <SCREENS.runReplay key={memory.path} {...route} />;
    case 'today':
      return <SCREENS.today date={route.date} />;
    case 'replay':
      return <SCREENS.replay key={memory.path} {...route} />;
    case 'review':
    case 'point':
      return <SCREENS.review key={route.id} id={route.id} point={route.point} />;
    case 'player':
      return <SCREENS.player key={route.id} id={route.id} />;
    case 'calendar':
      return <SCREENS.today game={game} />;
    case 'daily':
      return <SCREENS.daily game={game} date={route.date} />;
    case 'not-found':
      return <SCREENS.notFound what={route.what} />;
    default: {
      const Plain = SCREENS[route.screen];
      return <Plain />;
    }
  }
}

/** Every screen then opens at once, in a tab that has no service worker and loses its network too. */
function useFetchAhead(): void {
  const { screens, loader } = useServices();
  const isDue = screens.isAppComplete.value;
  useLayoutEffect(() => {
    if (!isDue) return;
    afterPaint(() => {
      for (const each of Object.values({ ...GAME_PARTS, ...SCREENS }))
        void loader.want(() => screens.load(each));
    });
  }, [isDue]);
}

export function App(): JSX.Element {
  const [error, forgetError] = useErrorBoundary((caught) => console.error(caught));
  const { router, notices } = useServices();
  const visit = router.visit.value;
  useFetchAhead();

  useLayoutEffect(() => error && forgetError(), [visit]);

  // A phone's own Share would send these, and they name the address that the page came from.
  useLayoutEffect(
    () => () => document.querySelectorAll(ADDRESS_TAGS).forEach((tag) => void tag.remove()),
    [visit.memory.path],
  );

  const isFirstScreen = useRef(true);
  // A new screen starts at its top, for the eye and for a screen reader, or where it was left.
  useLayoutEffect(() => {
    notices.forget();
    scrollTo(0, visit.memory.scrollY);
    // The still menu, which the first screen may take over, can have the focus already.
    if (!isFirstScreen.current || document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
    isFirstScreen.current = false;
  }, [visit.route.screen]);

  return (
    <>
      {error ? <CrashScreen /> : <Screen />}
      <Announcements />
    </>
  );
}
