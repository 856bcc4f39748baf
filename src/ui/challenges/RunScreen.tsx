import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { GameView } from '../game/GameView.tsx';
import { useStillPage } from '../game/useStillPage.ts';
import { pathOf } from '../navigation/paths.ts';
import { useServices } from '../services.ts';

/** One of the device's runs. Anyone else who opens its address is taken to the challenge. */
export function RunScreen({ id, run }: { id: string; run: string }): JSX.Element | null {
  const { session, router, recentGames } = useServices();
  const [game, setGame] = useState<GameInPlay | null>(null);
  const visit = router.visit.value;
  useStillPage();

  useLayoutEffect(() => {
    void session.openSaved(`${id}-${run}`).then((opened) => {
      if (router.visit.peek() !== visit) return;
      if (!opened) return router.go(pathOf({ screen: 'challenge', id }));
      setGame(opened);
      recentGames.add(opened.rules.id);
    });
    return () => session.leaveScreen();
  }, [visit]);

  return game && <GameView key={game} game={game} isUnfamiliar={false} />;
}
