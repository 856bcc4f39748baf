import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import type { GameRequest } from '../../play/session/session.ts';
import { afterPaint } from '../paint.ts';
import { useServices, useStrings } from '../services.ts';
import { GameView } from './GameView.tsx';

/** Opens the game that the address asks for, each time the player arrives at it. */
export function GameScreen(request: Omit<GameRequest, 'intent' | 'shownId'>): JSX.Element {
  const { session, router, recentGames } = useServices();
  const { play } = useStrings();
  const [game, setGame] = useState<GameInPlay | null>(null);
  const [error, setError] = useState<unknown>(null);
  const visit = router.visit.value;

  useLayoutEffect(() => {
    session.open({ ...request, intent: visit.intent, shownId: router.shownDeal }).then((opened) => {
      if (!opened) return;
      router.markDeal(opened.deal.peek().id, opened.isRelaxed);
      setGame(opened);
      afterPaint(() => recentGames.add(request.game));
    }, setError);
    return () => session.leaveScreen();
  }, [visit]);

  // Nobody is told that time is up for a deal that they never began, and were not looking at.
  useLayoutEffect(() => {
    function dealAfresh(): void {
      const isSpent = game?.status.peek() === 'time-up' && !game.deal.peek().isBegun;
      if (isSpent && !document.hidden) router.revisit('new');
    }
    document.addEventListener('visibilitychange', dealAfresh);
    return () => document.removeEventListener('visibilitychange', dealAfresh);
  }, [game]);

  // A class, where `:has(.play)` would be checked again at every move.
  useLayoutEffect(() => {
    document.documentElement.classList.add('in-game');
    return () => document.documentElement.classList.remove('in-game');
  }, []);

  if (error) throw error;
  if (game) return <GameView key={game} game={game} />;
  return (
    <main class="play waiting">
      <h1>{play.dealing}</h1>
    </main>
  );
}
