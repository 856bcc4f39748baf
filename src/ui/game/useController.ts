import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Refusal } from '../../engine/refusals.ts';
import { stockGoesRound } from '../../engine/stock.ts';
import type { Game } from '../../play/session/game.ts';
import { BoardController } from '../board/controller.ts';
import { listenToCursor } from '../board/cursor.ts';
import { listenToPointer } from '../board/pointer.ts';
import { BoardView } from '../board/view.ts';
import { type Command, listenToShortcuts } from '../input/shortcuts.ts';
import { afterPaint } from '../paint.ts';
import { useServices } from '../services.ts';
import type { Cue } from '../sound.ts';

/** Makes a game's board, and has the pointer and the keyboard play on it. */
export function useController(game: Game, newDeal: () => void): BoardController {
  const services = useServices();
  const { notices, language, menuChunk, loader, settings } = services;

  const controller = useMemo(() => {
    const view = new BoardView(services, game.rules, game.position.peek());
    const playCue = (cue: Cue): void => afterPaint(() => menuChunk.current.peek()?.sound.play(cue));
    const explain = async (refusal: Refusal): Promise<void> => {
      if (!menuChunk.current.peek()) await menuChunk.load();
      const words = menuChunk.current.peek()?.explainRefusal(language.strings.peek(), refusal);
      if (words) notices.notify(words);
    };
    const hint = async (pressed: BoardController): Promise<void> => {
      const { position, root } = view;
      const { strings } = language;
      if (!menuChunk.current.peek() && (await loader.tryFetch('menu-chunk')))
        await menuChunk.load();
      if (view.position !== position || !root.isConnected) return;
      const chunk = menuChunk.current.peek();
      if (chunk) await chunk.hintPresses.press(pressed, { notices, strings });
      else notices.notify(strings.peek().say.hintNotLoaded);
    };
    view.root.setAttribute('role', 'application');
    return new BoardController(
      { notices, strings: language.strings, playCue, explain, hint },
      game,
      view,
    );
  }, []);

  useLayoutEffect(() => {
    const repeatable: Command[] = stockGoesRound(game.rules)
      ? ['undo', 'redo', 'stock']
      : ['undo', 'redo'];
    const commands = {
      undo: () => controller.undo(),
      redo: () => controller.redo(),
      hint: () => controller.hint(),
      stock: () => controller.play('stock'),
      finish: () => controller.play('finish'),
      newDeal,
    };
    const stops = [
      controller.followGame(),
      listenToPointer(controller, settings),
      listenToCursor(controller),
      listenToShortcuts(settings, commands, repeatable),
    ];
    return () => {
      for (const stop of stops) stop();
      controller.clearHint();
    };
  }, []);

  return controller;
}
