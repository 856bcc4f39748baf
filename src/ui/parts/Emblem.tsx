import type { JSX } from 'preact';
import { emblemOf, type GameId } from '../../engine/games.ts';
import { Face } from './Face.tsx';

/** The few cards that stand for a game. */
export function Emblem({ game, isFaceDown }: { game: GameId; isFaceDown?: boolean }): JSX.Element {
  return (
    <span class="emblem">
      {emblemOf(game).map((card) =>
        isFaceDown ? <span key={card} class="paper back" /> : <Face key={card} card={card} />,
      )}
    </span>
  );
}
