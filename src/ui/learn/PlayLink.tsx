import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { pathOf } from '../navigation/paths.ts';
import { useServices, useStrings } from '../services.ts';

/** Into a game, or back to the `challenge` that the player came from. */
export function PlayLink({
  game,
  challenge,
}: {
  game: GameId;
  challenge?: string | null;
}): JSX.Element {
  const { relaxed } = useServices().settings.current.value;
  const { menu, games, lesson } = useStrings();
  if (challenge)
    return (
      <a
        class="button primary"
        href={pathOf({ screen: 'challenge', id: encodeURIComponent(challenge) })}
      >
        {lesson.toChallenge}
      </a>
    );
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
