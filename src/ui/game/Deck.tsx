import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { viewStock } from '../../engine/views.ts';
import type { BoardController } from '../board/controller.ts';
import { DOUBLE_MS } from '../board/pointer.ts';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';
import { useTrailing } from './useTrailing.ts';

/** Where a tap on the stock's top card plays it, the cards under it lie beside it, and a tap on them draws. */
export function Deck({ controller }: { controller: BoardController }): JSX.Element | null {
  const { play } = useStrings();
  const { view, game } = controller;
  const press = useRef({ lastMs: -Infinity, counts: false }).current;
  const room = view.layout.value.deck;
  const position = useTrailing(game.position);
  const stock = room && viewStock(game.rules, position.value);
  if (!room || !stock) return null;

  // As the board does, since a busy browser may drop the click that follows a tap.
  function lift({ timeStamp }: PointerEvent): void {
    if (!press.counts) return;
    Object.assign(press, { lastMs: timeStamp, counts: false });
    controller.play('stock');
  }

  return (
    <button
      type="button"
      class={`deck ${stock.left > 1 ? 'paper back' : 'bare'}`}
      data-action="draw"
      style={`left:${room.x}px;top:${room.y}px;--card:${room.width}px;--card-height:${room.height}px`}
      aria-disabled={stock.left === 0 && !stock.turnsOver}
      ref={(button) => {
        view.deck = button;
      }}
      onPointerDown={({ timeStamp, button }) => {
        press.counts = button === 0 && timeStamp - press.lastMs >= DOUBLE_MS;
      }}
      onPointerUp={lift}
      onPointerLeave={() => {
        press.counts = false;
      }}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      // A click with no count comes from a key or a screen reader.
      onClick={({ detail }) => detail === 0 && controller.play('stock')}
    >
      <span>
        <Text>{stock.turnsOver ? play.turnOver : play.draw}</Text>{' '}
        {stock.pass && <small key={stock.pass[0]}>{play.pass(...stock.pass)}</small>}
      </span>
    </button>
  );
}
