import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { Board } from '../board/Board.tsx';
import { keepFocus } from '../focus.ts';
import { Notice } from '../parts/Notice.tsx';
import { useServices, useStrings } from '../services.ts';
import { Deck } from './Deck.tsx';
import { Header } from './Header.tsx';
import { GAME_PARTS } from './lazy-parts.ts';
import { Toolbar } from './Toolbar.tsx';
import { useControls } from './useControls.ts';

const { Aids, Countdown, EndCard, GameSheet } = GAME_PARTS;

/** A game younger than this has just been dealt, rather than resumed. */
const JUST_DEALT_MS = 1_000;

export interface ShownGame {
  game: GameInPlay;
  /** The player has opened no game of its name before. */
  isUnfamiliar: boolean;
}

/** One game, from its deal to the card that ends it. Give it a new key for a new game. */
export function GameView({ game, isUnfamiliar }: ShownGame): JSX.Element {
  const { session, notices } = useServices();
  const { play } = useStrings();
  const controls = useControls(game);
  const { controller, newDeal } = controls;
  const { view } = controller;
  const status = game.status.value;
  const showsTools = status === 'playing' || status === 'starting';
  const openSheet = (): void => {
    newDeal.isAsking.value = true;
  };

  useLayoutEffect(() => () => notices.forget(), []);

  useLayoutEffect(() => {
    view.root.inert = status !== 'playing';
    keepFocus();
    if (status !== 'playing') controller.clearMarks();
  }, [status]);

  return (
    <main class={showsTools ? 'play' : 'play over'} data-status={status} tabIndex={-1}>
      <Header game={game} onOptions={openSheet} />
      {session.isSavingFailing.value && (
        <p class="warning" role="alert">
          {play.notSaved}
        </p>
      )}
      <Board view={view} position={game.position} deals={game.elapsedMs() < JUST_DEALT_MS}>
        {showsTools && <Deck controller={controller} />}
      </Board>
      {showsTools ? (
        <>
          <Toolbar {...controls} />
          <Aids controller={controller} isUnfamiliar={isUnfamiliar} />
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
      <Notice />
      {newDeal.isAsking.value && game.isUnderWay && <GameSheet {...controls} />}
    </main>
  );
}
