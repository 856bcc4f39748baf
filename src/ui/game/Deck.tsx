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
  const press = useRef({ lastMs: -Infinity, isDouble: false }).current;
  const room = view.layout.value.deck;
  const position = useTrailing(game.position);
  const stock = room && viewStock(game.rules, position.value);
  if (!room || !stock) return null;

  function draw(): void {
    if (!press.isDouble) controller.play('stock');
    press.isDouble = false;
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
      onPointerDown={({ timeStamp }) => {
        press.isDouble = timeStamp - press.lastMs < DOUBLE_MS;
      }}
      onPointerUp={({ timeStamp }) => {
        if (!press.isDouble) press.lastMs = timeStamp;
      }}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={draw}
    >
      <span>
        <Text>{stock.turnsOver ? play.turnOver : play.draw}</Text>{' '}
        {stock.pass && <small key={stock.pass[0]}>{play.pass(...stock.pass)}</small>}
      </span>
    </button>
  );
}
