import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { GameScreen } from './game/GameScreen.tsx';
import { raceQuery } from './navigation/routes.ts';
import { CrashScreen } from './parts/CrashScreen.tsx';
import { NoticeArea } from './parts/NoticeArea.tsx';
import { useServices } from './services.ts';

function Screen(): JSX.Element | null {
  const { router, boardChunk, menuChunk, pagesChunk } = useServices();
  const { route } = router.visit.value;
  if (route.screen === 'play') {
    const { game, seed, race, relaxed } = route;
    const chosen = seed ? { seed, ...(race && { query: raceQuery(race) }) } : undefined;
    return <GameScreen key={`${game} ${seed}`} game={game} chosen={chosen} relaxed={relaxed} />;
  }
  const isMenu = route.screen === 'menu';
  void menuChunk.load();
  if (!isMenu) void pagesChunk.load();
  const Loaded = isMenu ? menuChunk.current.value?.Menu : pagesChunk.current.value?.Pages;
  // So that a game opened from here has its deal animated, and answers at once.
  if (Loaded) void boardChunk.load();
  if (Loaded) return <Loaded />;
  return (isMenu ? menuChunk : pagesChunk).hasFailed ? <CrashScreen /> : null;
}

export function App(): JSX.Element {
  const [error, forgetError] = useErrorBoundary((caught) => console.error(caught));
  const visit = useServices().router.visit.value;

  useLayoutEffect(() => error && forgetError(), [visit]);

  const isFirstScreen = useRef(true);
  // A new screen starts at its top, for the eye and for a screen reader, or where it was left.
  useLayoutEffect(() => {
    scrollTo(0, visit.memory.scrollY);
    // The still menu, which the first screen may take over, can have the focus already.
    if (!isFirstScreen.current || document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
    isFirstScreen.current = false;
  }, [visit.route.screen]);

  return (
    <>
      {error ? <CrashScreen /> : <Screen />}
      <NoticeArea />
    </>
  );
}
