import type { JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { text } from '../i18n/text.ts';

interface Props {
  current: GameId;
  pathOf: (game: GameId) => string;
}

export function GameTabs({ current, pathOf }: Props): JSX.Element {
  const { games, nav } = text.value;
  return (
    <nav class="game-tabs" aria-label={nav.games}>
      {GAME_IDS.map((game) => (
        <a
          key={game}
          href={pathOf(game)}
          data-instead
          aria-current={game === current ? 'page' : undefined}
        >
          {games[game][0]} <small>{games[game][1]}</small>
        </a>
      ))}
    </nav>
  );
}
