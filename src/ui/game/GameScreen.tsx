import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { familyOf } from '../../engine/games.ts';
import type { Game } from '../../play/session/game.ts';
import type { GameRequest } from '../../play/session/session.ts';
import { afterPaint } from '../paint.ts';
import { CrashScreen } from '../parts/CrashScreen.tsx';
import { useCoreStrings, useServices } from '../services.ts';
import { GameView } from './GameView.tsx';

/** Opens the game that the address asks for, each time the player arrives at it. */
export function GameScreen({
  game: id,
  chosen,
  isContest,
  relaxed,
}: Omit<GameRequest, 'intent'>): JSX.Element {
  const { session, router, recentGames, loader, boardChunk, menuChunk, pagesChunk } = useServices();
  const { play } = useCoreStrings();
  const [game, setGame] = useState<Game | null>(null);
  const [error, setError] = useState<unknown>(null);
  const visit = router.visit.value;

  useLayoutEffect(() => {
    // Once installed it costs no download, and can come beside the deal.
    if (navigator.serviceWorker?.controller) void boardChunk.load();
    session.open({ game: id, chosen, isContest, relaxed, intent: visit.intent }).then((opened) => {
      if (opened?.isRelaxed) router.markRelaxed();
      if (opened) setGame(opened);
      afterPaint(() => {
        if (opened) recentGames.add(id);
        void boardChunk.load();
        // On a slow line the others would hold it up.
        void loader.tryFetch('board-chunk').then(() => {
          void menuChunk.load();
          void pagesChunk.load();
        });
      });
    }, setError);
    return () => session.leaveScreen();
  }, [visit]);

  // A class, where `:has(.play)` would be checked again at every move.
  useLayoutEffect(() => {
    document.documentElement.classList.add('in-game');
    return () => document.documentElement.classList.remove('in-game');
  }, []);

  if (error) throw error;
  if (game) return <GameView key={game} game={game} />;
  const needed = [familyOf(id), 'growing', 'fixed', 'wins-chunk'];
  if (loader.failing.value.some((chunk) => needed.includes(chunk))) return <CrashScreen />;
  return (
    <main class="play waiting">
      <h1>{play.dealing}</h1>
    </main>
  );
}
