import type { ComponentChildren, JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { Emblem } from './Emblem.tsx';
import { GameName } from './GameName.tsx';

interface Props {
  game: GameId;
  path: string;
  /** It stands for one deal, which it opens even if its time is up. */
  isOneDeal?: boolean;
  /** A line under the name. */
  detail?: ComponentChildren;
  /** At the row's end. */
  children?: ComponentChildren;
}

/** A way into a game, in a list of class `game-rows`. */
export function GameRow({ game, path, isOneDeal, detail, children }: Props): JSX.Element {
  return (
    <li>
      <a href={path} data-intent={isOneDeal ? undefined : 'continue'}>
        <Emblem game={game} />
        <span class="about">
          <GameName game={game} /> {detail && <small>{detail}</small>}
        </span>{' '}
        {children}
      </a>
    </li>
  );
}
