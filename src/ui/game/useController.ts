import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../play/session/game.ts';
import { BoardView } from '../board/view.ts';
import type { Controls, EarlyInput, Order } from '../lazy/chunks.ts';
import { useServices } from '../services.ts';

interface GameBoard {
  view: BoardView;
  /** Null until the board's chunk has come. */
  controls: Controls | null;
  /** Carries an order out now, or in its turn once there are controls. */
  order(order: Order): void;
}

function makeBoard(view: BoardView): BoardView {
  view.root.setAttribute('role', 'group');
  // No keyboard cursor for a player who is using the mouse, and none of the browser's own touch
  // gestures, each of which costs a hit test and a paint.
  for (const type of ['mousedown', 'touchstart'])
    view.root.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  return view;
}

/** Keeps presses and keys in `early`, in order. Returns how to stop. */
function holdInput(board: HTMLElement, early: EarlyInput[]): () => void {
  const holding = new AbortController();
  const hold = (target: EventTarget, types: string[]): void => {
    for (const type of types)
      target.addEventListener(type, (event) => early.push(event), { signal: holding.signal });
  };
  hold(board, ['pointerdown', 'mousedown', 'click', 'contextmenu']);
  hold(window, ['pointermove', 'pointerup', 'pointercancel', 'keydown']);
  return () => holding.abort();
}

/** Makes a game's board. What the player does before the board's chunk has come is played then. */
export function useController(game: Game): GameBoard {
  const services = useServices();
  const chunk = services.boardChunk.current.value;
  const view = useMemo(
    () => makeBoard(new BoardView(services, game.rules, game.position.peek())),
    [],
  );
  const early = useMemo((): EarlyInput[] => [], []);
  const controls = useMemo(
    () =>
      chunk && {
        controller: chunk.makeController(services, game, view),
        newDeal: chunk.makeNewDeal(services, game),
      },
    [chunk],
  );

  useLayoutEffect(
    () =>
      chunk && controls
        ? chunk.listen(services, controls.controller, controls.newDeal, early.splice(0))
        : holdInput(view.root, early),
    [controls],
  );

  return {
    view,
    controls,
    order: (order) => (controls ? order(controls.controller, controls.newDeal) : early.push(order)),
  };
}
