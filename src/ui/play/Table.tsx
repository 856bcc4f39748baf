import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { storageTrouble } from '../../play/trouble.ts';
import { address } from '../address.ts';
import { Board } from '../board/Board.tsx';
import { BoardView } from '../board/view.ts';
import { keepFocus } from '../focus.ts';
import { tableText } from '../i18n/language.ts';
import { partFailed, rest } from '../later.ts';
import { announce, clearNotice, notify } from '../notices.ts';
import { Trouble } from '../parts/Trouble.tsx';
import { stayAwake } from './awake.ts';
import { listenToCursor } from './cursor.ts';
import { Header } from './Header.tsx';
import { Hand } from './hand.ts';
import { listenToPointer } from './pointer.ts';
import { listenToShortcuts } from './shortcuts.ts';
import { Toolbar } from './Toolbar.tsx';
import { useNewDeal } from './useNewDeal.ts';

/** A game younger than this has just been dealt, rather than resumed. */
const JUST_DEALT_MS = 1_000;

/** One game, from its deal to the card that ends it. Give it a new key for a new game. */
export function Table({ game }: { game: Game }): JSX.Element {
  const hand = useMemo(() => new Hand(game, new BoardView(game.rules, game.position.peek())), []);
  const { isConfirming, newDeal } = useNewDeal(game);
  const status = game.status.value;
  const parts = rest.module.value;
  const wantsCoach = useSignal(false);
  const toggleCoach = (): void => {
    wantsCoach.value = !wantsCoach.peek();
  };

  useLayoutEffect(() => {
    const { say, practice } = tableText.peek();
    const reason = game.practice.peek();
    hand.view.root.setAttribute('role', 'application');
    if (game.replacesDamage) notify(say.damaged);
    else if (reason === 'no-ticket' || reason === 'clock-set-back') notify(practice[reason]);
    else if (address.peek().intent === 'continue' && game.saved.peek().words.length > 0)
      notify(say.resumed);
    else announce(say.welcome);
    game.replacesDamage = false;
    const stops = [
      listenToPointer(hand),
      listenToCursor(hand),
      listenToShortcuts({
        undo: () => hand.undo(),
        redo: () => hand.redo(),
        hint: () => hand.hint(),
        stock: () => hand.play('stock'),
        finish: () => hand.play('finish'),
        newDeal,
      }),
      clearNotice,
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  useLayoutEffect(() => {
    hand.view.root.inert = status !== 'playing';
    keepFocus();
    if (status === 'playing') return stayAwake();
    hand.clearMarks();
    return undefined;
  }, [status]);

  return (
    <main class={status === 'playing' ? 'play' : 'play over'} tabIndex={-1}>
      <Header game={game} />
      {storageTrouble.value && (
        <p class="warning" role="alert">
          {tableText.value.play.notSaved}
        </p>
      )}
      <Board view={hand.view} position={game.position} deals={game.elapsedMs() < JUST_DEALT_MS} />
      {status === 'playing' ? (
        <>
          <Toolbar
            hand={hand}
            isConfirming={isConfirming}
            onNewDeal={newDeal}
            onCoach={toggleCoach}
          />
          {parts && <parts.Aids hand={hand} wantsCoach={wantsCoach} onNewDeal={newDeal} />}
        </>
      ) : (
        <div class="overlay">
          {parts && <parts.EndCard hand={hand} onNewDeal={newDeal} />}
          {!parts && partFailed.value && <Trouble />}
        </div>
      )}
    </main>
  );
}
