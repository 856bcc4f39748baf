import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { viewStock } from '../../engine/views.ts';
import type { BoardController } from '../board/controller.ts';
import { MOUSE } from '../board/pointer.ts';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';
import { useTrailing } from './useTrailing.ts';

/** Uses the stock, in a game where a tap on the stock plays its card. */
export function DrawButton({ controller }: { controller: BoardController }): JSX.Element | null {
  const { play } = useStrings();
  const { view, game } = controller;
  const press = useRef({ startMs: -Infinity, isDouble: false }).current;
  const room = view.layout.value.drawButton;
  const position = useTrailing(game.position);
  const stock = room && viewStock(game.rules, position.value);
  if (!room || !stock) return null;
  const register = (button: HTMLElement | null): void => {
    view.drawButton = button;
  };
  const onDown = ({ pointerType, timeStamp }: PointerEvent): void => {
    press.isDouble = pointerType !== 'touch' && timeStamp - press.startMs < MOUSE.quickStockMs;
    if (!press.isDouble) press.startMs = timeStamp;
  };
  return (
    <button
      type="button"
      class="draw"
      data-action="draw"
      style={{
        left: `${room.x}px`,
        top: `${room.y}px`,
        width: `${room.width}px`,
        height: `${room.height}px`,
      }}
      aria-disabled={stock.left === 0 && !stock.turnsOver}
      ref={register}
      onPointerDown={onDown}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={({ detail }) => (detail > 1 && press.isDouble) || controller.play('stock')}
    >
      <Text>{stock.turnsOver ? play.turnOver : play.draw}</Text>{' '}
      {stock.pass && <small key={stock.pass[0]}>{play.pass(...stock.pass)}</small>}
    </button>
  );
}
