import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { stockGoesRound } from '../../engine/stock.ts';
import { playSafeCards } from '../../play/session/actions.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { BoardController, type ControllerNeeds } from '../board/controller.ts';
import { listenToCursor } from '../board/cursor.ts';
import { listenToPointer } from '../board/pointer.ts';
import { BoardView } from '../board/view.ts';
import { Listeners } from '../input/listeners.ts';
import { listenToQuickTaps } from '../input/quick-taps.ts';
import { type Command, type Commands, runShortcut } from '../input/shortcuts.ts';
import { afterPaint } from '../paint.ts';
import { type GameServices, useServices } from '../services.ts';
import { greet } from './greet.ts';
import { makeNewDeal, type NewDeal } from './new-deal.ts';
import { stayAwake } from './wake-lock.ts';

export interface Controls {
  controller: BoardController;
  newDeal: NewDeal;
}

/** What a controller is made from. */
export function makeBoard(
  services: GameServices,
  game: GameInPlay,
): { needs: ControllerNeeds; view: BoardView } {
  const { notices, sound, hintPresses, language } = services;
  const { strings } = language;
  const view = new BoardView(services, game.rules, game.position.peek());
  view.root.setAttribute('role', 'application');
  // No keyboard cursor for a player who is using the mouse, and none of the browser's own touch
  // gestures, each of which costs a hit test and a paint.
  for (const type of ['mousedown', 'touchstart'])
    view.root.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  const needs: ControllerNeeds = {
    notices,
    strings,
    playCue: (cue) => afterPaint(() => sound.play(cue)),
    hint: (pressed) => void hintPresses.press(pressed, { notices, strings }),
  };
  return { needs, view };
}

/** Has the pointer and the keyboard play. */
export function listenToBoard(
  services: GameServices,
  controller: BoardController,
  commands: Commands,
): Listeners {
  const { settings } = services;
  const repeatable: Command[] = stockGoesRound(controller.game.rules)
    ? ['undo', 'redo', 'stock']
    : ['undo', 'redo'];
  const listeners = new Listeners();
  listeners.own(controller.followGame());
  listeners.own(() => controller.clearHint());
  listenToPointer(listeners, controller, services);
  listenToQuickTaps(listeners);
  listenToCursor(listeners, controller, settings);
  listeners.on(document, 'keydown', (event) => runShortcut(event, settings, commands, repeatable));
  return listeners;
}

/** Returns how to stop. */
function listen(services: GameServices, { controller, newDeal }: Controls): () => void {
  const { settings } = services;
  const { game } = controller;
  // A pause blocks every key.
  const unlessPaused = (command: () => void) => () => game.status.peek() === 'paused' || command();
  const listeners = listenToBoard(services, controller, {
    undo: () => controller.undo(),
    redo: () => controller.redo(),
    hint: () => controller.hint(),
    stock: () => controller.play('stock'),
    finish: () => controller.play('finish'),
    restart: () => controller.restart(),
    newDeal: unlessPaused(newDeal.press),
    dealNow: unlessPaused(newDeal.deal),
  });
  listeners.own(effect(() => (game.status.value === 'playing' ? stayAwake() : undefined)));
  listeners.own(
    effect(() => {
      if (settings.current.value.autoHome && game.status.value === 'playing')
        queueMicrotask(() => playSafeCards(game));
    }),
  );
  greet(services, game);
  return () => listeners.stop();
}

/** Makes a game's board, which takes input from its first frame. */
export function useControls(game: GameInPlay): Controls {
  const services = useServices();
  const controls = useMemo(() => {
    const { needs, view } = makeBoard(services, game);
    return {
      controller: new BoardController(needs, game, view),
      newDeal: makeNewDeal(services, game),
    };
  }, []);
  useLayoutEffect(() => listen(services, controls), []);
  return controls;
}
