import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { pathOf } from '../navigation/paths.ts';
import { useServices, useStrings } from '../services.ts';

export function PlayLink({ game }: { game: GameId }): JSX.Element {
  const { relaxed } = useServices().settings.current.value;
  const { menu, games } = useStrings();
  return (
    <a
      class="button primary"
      href={pathOf({ screen: 'play', game, relaxed })}
      data-intent="continue"
    >
      {menu.play(games[game])}
    </a>
  );
}
