import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { Board } from '../board/Board.tsx';
import { shapeOf } from '../board/layout/layouts.ts';
import { keepFocus } from '../focus.ts';
import { useServices, useStrings } from '../services.ts';
import { DrawButton } from './DrawButton.tsx';
import { Header } from './Header.tsx';
import { GAME_PARTS } from './lazy-parts.ts';
import { Toolbar } from './Toolbar.tsx';
import { useControls } from './useControls.ts';

const { Aids, Countdown, EndCard } = GAME_PARTS;

/** A game younger than this has just been dealt, rather than resumed. */
const JUST_DEALT_MS = 1_000;

/** One game, from its deal to the card that ends it. Give it a new key for a new game. */
export function GameView({ game }: { game: GameInPlay }): JSX.Element {
  const { session, notices, loader, screens } = useServices();
  const { play } = useStrings();
  const controls = useControls(game);
  const { controller } = controls;
  const { view } = controller;
  const status = game.status.value;
  const showsTools = status === 'playing' || status === 'starting';
  const wantsCoach = useSignal(false);
  const toggleCoach = (): void => {
    if (status !== 'playing') return;
    wantsCoach.value = !wantsCoach.peek();
    // The coach is among the aids, which until now were an extra.
    if (wantsCoach.peek()) void loader.need(() => screens.load(Aids));
    else loader.endWaits();
  };

  useLayoutEffect(() => () => notices.clear(), []);

  useLayoutEffect(() => {
    view.root.inert = status !== 'playing';
    keepFocus();
    if (status !== 'playing') controller.clearMarks();
  }, [status]);

  return (
    <main
      class={`play ${showsTools ? shapeOf(game.rules) : 'over'}`}
      data-status={status}
      tabIndex={-1}
    >
      <Header game={game} />
      {session.isSavingFailing.value && (
        <p class="warning" role="alert">
          {play.notSaved}
        </p>
      )}
      <Board view={view} position={game.position} deals={game.elapsedMs() < JUST_DEALT_MS}>
        {showsTools && <DrawButton controller={controller} />}
      </Board>
      {showsTools ? (
        <>
          <Toolbar {...controls} onCoach={toggleCoach} />
          <Aids {...controls} wantsCoach={wantsCoach} />
          {status === 'starting' && (
            <div class="overlay">
              <Countdown game={game} />
            </div>
          )}
        </>
      ) : (
        <div class="overlay">
          <EndCard {...controls} />
        </div>
      )}
    </main>
  );
}
