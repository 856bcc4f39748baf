import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameRequest } from '../../play/session/session.ts';
import { isUnfamiliar } from '../i18n/game-names.ts';
import { afterPaint } from '../paint.ts';
import { useServices, useStrings } from '../services.ts';
import { GameView, type ShownGame } from './GameView.tsx';
import { useStillPage } from './useStillPage.ts';

/** Opens the game that the address asks for, each time the player arrives at it. */
export function GameScreen(request: Omit<GameRequest, 'intent' | 'shownId'>): JSX.Element {
  const { session, router, recentGames } = useServices();
  const strings = useStrings();
  const [shown, setShown] = useState<ShownGame | null>(null);
  const game = shown?.game;
  const [error, setError] = useState<unknown>(null);
  const visit = router.visit.value;

  useLayoutEffect(() => {
    session.open({ ...request, intent: visit.intent, shownId: router.shownDeal }).then((opened) => {
      if (!opened) return;
      router.markDeal(opened.deal.peek().id, opened.isRelaxed);
      setShown({ game: opened, isUnfamiliar: isUnfamiliar(strings, recentGames, request.game) });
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

  useStillPage();

  if (error) throw error;
  if (shown) return <GameView key={game} {...shown} />;
  return (
    <main class="play waiting">
      <h1>{strings.play.dealing}</h1>
    </main>
  );
}
