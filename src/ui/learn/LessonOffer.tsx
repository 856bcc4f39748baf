import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { teacherOf } from '../../play/lessons/lessons.ts';
import type { Strings } from '../i18n/strings.ts';
import { pathOf } from '../navigation/paths.ts';
import { useStrings } from '../services.ts';

/** The game of this name that has a lesson. Someone new to Spider wants it, whatever the number of suits. */
export function ownLessonOf({ games }: Strings, game: GameId): GameId | null {
  const teacher = teacherOf(game);
  return games[teacher] === games[game] ? teacher : null;
}

export function LessonOffer({
  game,
  challenge,
}: {
  game: GameId;
  challenge?: string;
}): JSX.Element {
  const strings = useStrings();
  const { lesson, games } = strings;
  const own = ownLessonOf(strings, game);
  return (
    <div class="message advice">
      <p>{lesson.newTo(games[game])}</p>
      <a href={pathOf({ screen: 'learn', game: own ?? game, challenge })}>
        {own ? lesson.offer : lesson.offerDifferences}
      </a>
    </div>
  );
}
