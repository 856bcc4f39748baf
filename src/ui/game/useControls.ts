import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { stockGoesRound } from '../../engine/stock.ts';
import { playSafeCards } from '../../play/session/actions.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { BoardController } from '../board/controller.ts';
import { listenToCursor } from '../board/cursor.ts';
import { listenToPointer } from '../board/pointer.ts';
import { BoardView } from '../board/view.ts';
import { Listeners } from '../input/listeners.ts';
import { listenToQuickTaps } from '../input/quick-taps.ts';
import { type Command, listenToShortcuts } from '../input/shortcuts.ts';
import { afterPaint } from '../paint.ts';
import { type GameServices, useServices } from '../services.ts';
import { makeNewDeal, type NewDealButton } from './new-deal.ts';
import { greet } from './standing-words.ts';
import { stayAwake } from './wake-lock.ts';

export interface Controls {
  controller: BoardController;
  newDeal: NewDealButton;
}

function makeControls(services: GameServices, game: GameInPlay): Controls {
  const { notices, sound, hintPresses, language } = services;
  const { strings } = language;
  const view = new BoardView(services, game.rules, game.position.peek());
  view.root.setAttribute('role', 'application');
  // No keyboard cursor for a player who is using the mouse, and none of the browser's own touch
  // gestures, each of which costs a hit test and a paint.
  for (const type of ['mousedown', 'touchstart'])
    view.root.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  const controller = new BoardController(
    {
      notices,
      strings,
      playCue: (cue) => afterPaint(() => sound.play(cue)),
      hint: (pressed) => void hintPresses.press(pressed, { notices, strings }),
    },
    game,
    view,
  );
  return { controller, newDeal: makeNewDeal(services, game) };
}

/** Has the pointer and the keyboard play. Returns how to stop. */
function listen(services: GameServices, { controller, newDeal }: Controls): () => void {
  const { settings } = services;
  const { game } = controller;
  const repeatable: Command[] = stockGoesRound(game.rules)
    ? ['undo', 'redo', 'stock']
    : ['undo', 'redo'];
  const commands = {
    undo: () => controller.undo(),
    redo: () => controller.redo(),
    hint: () => controller.hint(),
    stock: () => controller.play('stock'),
    finish: () => controller.play('finish'),
    newDeal: newDeal.press,
  };
  const listeners = new Listeners();
  listeners.own(controller.followGame());
  listeners.own(() => controller.clearHint());
  listeners.own(effect(() => (game.status.value === 'playing' ? stayAwake() : undefined)));
  listeners.own(
    effect(() => {
      if (settings.current.value.autoHome && game.status.value === 'playing')
        queueMicrotask(() => playSafeCards(game));
    }),
  );
  listeners.own(game.state.subscribe(newDeal.withdraw));
  greet(services, game);
  listenToPointer(listeners, controller, services);
  listenToQuickTaps(listeners);
  listenToCursor(listeners, controller);
  listenToShortcuts(listeners, settings, commands, repeatable);
  return () => listeners.stop();
}

/** Makes a game's board, which takes input from its first frame. */
export function useControls(game: GameInPlay): Controls {
  const services = useServices();
  const controls = useMemo(() => makeControls(services, game), []);
  useLayoutEffect(() => listen(services, controls), []);
  return controls;
}
