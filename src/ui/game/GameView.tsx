import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../play/session/game.ts';
import { Board } from '../board/Board.tsx';
import { shapeOf } from '../board/layout/layouts.ts';
import { keepFocus } from '../focus.ts';
import { CrashCard } from '../parts/CrashScreen.tsx';
import { useCoreStrings, useServices } from '../services.ts';
import { Header } from './Header.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useController } from './useController.ts';

/** A game younger than this has just been dealt, rather than resumed. */
const JUST_DEALT_MS = 1_000;

/** One game, from its deal to the card that ends it. Give it a new key for a new game. */
export function GameView({ game }: { game: Game }): JSX.Element {
  const { boardChunk, pagesChunk, storageHealth, notices } = useServices();
  const { play } = useCoreStrings();
  const { view, controls, order } = useController(game);
  const controller = controls?.controller;
  const status = game.status.value;
  const showsTools = status === 'playing' || status === 'starting';
  const DrawButton = boardChunk.current.value?.DrawButton;
  const pages = pagesChunk.current.value;
  const wantsCoach = useSignal(false);
  const toggleCoach = (): void => {
    if (status === 'playing') wantsCoach.value = !wantsCoach.peek();
  };

  useLayoutEffect(() => () => notices.clear(), []);

  useLayoutEffect(() => {
    view.root.inert = status !== 'playing';
    keepFocus();
    if (status !== 'playing') controller?.clearMarks();
  }, [status]);

  return (
    <main
      class={`play ${showsTools ? shapeOf(game.rules) : 'over'}`}
      data-status={status}
      tabIndex={-1}
    >
      <Header game={game} />
      {storageHealth.isFailing.value && (
        <p class="warning" role="alert">
          {play.notSaved}
        </p>
      )}
      <Board view={view} position={game.position} deals={game.elapsedMs() < JUST_DEALT_MS}>
        {showsTools && controller && DrawButton && <DrawButton controller={controller} />}
      </Board>
      {showsTools ? (
        <>
          <Toolbar
            game={game}
            order={order}
            isConfirming={!!controls?.newDeal.isConfirming.value}
            onCoach={toggleCoach}
          />
          {pages && controls && <pages.Aids {...controls} wantsCoach={wantsCoach} />}
          {status === 'starting' && (
            <div class="overlay">
              {pages ? <pages.Countdown game={game} /> : pagesChunk.hasFailed && <CrashCard />}
            </div>
          )}
        </>
      ) : (
        <div class="overlay">
          {pages && controls && <pages.EndCard {...controls} />}
          {!pages && pagesChunk.hasFailed && !boardChunk.hasFailed && <CrashCard />}
        </div>
      )}
      {boardChunk.hasFailed && (
        <div class="overlay">
          <CrashCard />
        </div>
      )}
    </main>
  );
}
