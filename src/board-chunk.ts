// All that the board does once its cards are painted: the pointer, the keyboard, narration and motion.

import { effect, type ReadonlySignal } from '@preact/signals';
import type { Refusal } from './engine/refusals.ts';
import { stockGoesRound } from './engine/stock.ts';
import { playSafeCards } from './play/session/actions.ts';
import type { Game } from './play/session/game.ts';
import { BoardController } from './ui/board/controller.ts';
import { listenToCursor } from './ui/board/cursor.ts';
import { animated } from './ui/board/journeys.ts';
import { namePiles } from './ui/board/pile-labels.ts';
import { listenToPointer } from './ui/board/pointer.ts';
import type { BoardView } from './ui/board/view.ts';
import { greet } from './ui/game/standing-words.ts';
import { stayAwake } from './ui/game/wake-lock.ts';
import type { MenuStrings } from './ui/i18n/strings.ts';
import { Listeners } from './ui/input/listeners.ts';
import { listenToQuickTaps } from './ui/input/quick-taps.ts';
import { type Command, listenToShortcuts } from './ui/input/shortcuts.ts';
import type { ControlNeeds, EarlyInput, NewDealButton } from './ui/lazy/chunks.ts';
import { afterPaint } from './ui/paint.ts';
import type { Cue } from './ui/sound.ts';
import './ui/styles/marks.css';
import './ui/styles/prompts.css';
import './ui/styles/tray.css';

export { DrawButton } from './ui/game/DrawButton.tsx';
export { makeNewDeal } from './ui/game/new-deal.ts';
export { explainStanding } from './ui/game/standing-words.ts';

export function makeController(needs: ControlNeeds, game: Game, view: BoardView): BoardController {
  const { notices, menuChunk, loader } = needs;
  const strings = needs.language.strings as ReadonlySignal<MenuStrings>;
  const playCue = (cue: Cue): void => afterPaint(() => menuChunk.current.peek()?.sound.play(cue));
  const explain = async (refusal: Refusal): Promise<void> => {
    if (!menuChunk.current.peek()) await menuChunk.load();
    const words = menuChunk.current.peek()?.explainRefusal(strings.peek(), refusal);
    if (words) notices.notify(words);
  };
  const hint = async (pressed: BoardController): Promise<void> => {
    const { position, root } = view;
    if (!menuChunk.current.peek() && (await loader.tryFetch('menu-chunk'))) await menuChunk.load();
    if (view.position !== position || !root.isConnected) return;
    const chunk = menuChunk.current.peek();
    if (chunk) await chunk.hintPresses.press(pressed, { notices, strings });
    else notices.notify(strings.peek().say.hintNotLoaded);
  };
  namePiles(view, strings);
  return new BoardController({ notices, strings, playCue, explain, hint }, game, animated(view));
}

/** Has the pointer and the keyboard play, starting with what came early. Returns how to stop. */
export function listen(
  needs: ControlNeeds,
  controller: BoardController,
  newDeal: NewDealButton,
  early: EarlyInput[],
): () => void {
  const { settings } = needs;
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
  greet(needs, game);
  listenToPointer(listeners, controller, settings);
  listenToQuickTaps(listeners);
  listenToCursor(listeners, controller);
  listenToShortcuts(listeners, settings, commands, repeatable);
  controller.view.root.setAttribute('role', 'application');
  for (const input of early) {
    if (input instanceof Event) listeners.replay(input);
    else input(controller, newDeal);
  }
  return () => listeners.stop();
}
