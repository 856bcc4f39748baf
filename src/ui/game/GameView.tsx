import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../play/session/game.ts';
import { hasBegun } from '../../play/session/saved-games.ts';
import { Board } from '../board/Board.tsx';
import { hasGrowingColumns } from '../board/layout/layouts.ts';
import { keepFocus } from '../focus.ts';
import { CrashCard } from '../parts/CrashScreen.tsx';
import { type Services, useCoreStrings, useServices } from '../services.ts';
import { Header } from './Header.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useController } from './useController.ts';
import { useNewDeal } from './useNewDeal.ts';
import { stayAwake } from './wake-lock.ts';

/** A game younger than this has just been dealt, rather than resumed. */
const JUST_DEALT_MS = 1_000;

/** Tells the player anything about this game that they did not ask for. */
function greet({ notices, language, router }: Services, game: Game): void {
  const { say, practice } = language.strings.peek();
  const reason = game.practice.peek();
  const isUnasked = reason === 'no-ticket' || reason === 'insecure' || reason === 'clock-set-back';
  const isResumed = router.visit.peek().intent === 'continue' && hasBegun(game.saved.peek());
  if (game.replacesDamage) notices.notify(say.damaged);
  else if (isUnasked) notices.notify(practice[reason]);
  else if (isResumed) notices.notify(say.resumed);
  else notices.announce(say.welcome);
  game.replacesDamage = false;
}

/** One game, from its deal to the card that ends it. Give it a new key for a new game. */
export function GameView({ game }: { game: Game }): JSX.Element {
  const services = useServices();
  const { boardChunk, pagesChunk, storageHealth, settings, notices } = services;
  const { play } = useCoreStrings();
  const newDeal = useNewDeal(game);
  const { view, controller, order } = useController(game, newDeal.press);
  const status = game.status.value;
  const showsTools = status === 'playing' || status === 'starting';
  const shape = hasGrowingColumns(game.rules) ? '' : 'fixed';
  const DrawButton = boardChunk.current.value?.DrawButton;
  const pages = pagesChunk.current.value;
  const wantsCoach = useSignal(false);
  const toggleCoach = (): void => {
    if (status === 'playing') wantsCoach.value = !wantsCoach.peek();
  };

  useLayoutEffect(() => {
    greet(services, game);
    return () => notices.clear();
  }, []);

  useSignalEffect(() => {
    if (settings.current.value.autoHome && game.status.value === 'playing')
      queueMicrotask(() => game.playSafeCards());
  });

  useLayoutEffect(() => {
    view.root.inert = status !== 'playing';
    keepFocus();
    if (status === 'playing') return stayAwake();
    controller?.clearMarks();
    return undefined;
  }, [status]);

  return (
    <main class={`play ${showsTools ? shape : 'over'}`} data-status={status} tabIndex={-1}>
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
          <Toolbar game={game} order={order} newDeal={newDeal} onCoach={toggleCoach} />
          {pages && controller && (
            <pages.Aids controller={controller} newDeal={newDeal} wantsCoach={wantsCoach} />
          )}
          {status === 'starting' && (
            <div class="overlay">
              {pages ? <pages.Countdown game={game} /> : pagesChunk.hasFailed && <CrashCard />}
            </div>
          )}
        </>
      ) : (
        <div class="overlay">
          {pages && controller && <pages.EndCard controller={controller} newDeal={newDeal} />}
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
