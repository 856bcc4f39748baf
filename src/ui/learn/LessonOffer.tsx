import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { teacherOf } from '../../play/lessons/lessons.ts';
import { pathOf } from '../navigation/paths.ts';
import { useStrings } from '../services.ts';

export function LessonOffer({
  game,
  challenge,
}: {
  game: GameId;
  challenge?: string;
}): JSX.Element {
  const { lesson, games } = useStrings();
  const teacher = teacherOf(game);
  // Someone new to Spider wants its lesson, whatever the number of suits.
  const hasLesson = games[teacher] === games[game];
  return (
    <div class="message advice">
      <p>{lesson.newTo(games[game])}</p>
      <a href={pathOf({ screen: 'learn', game: hasLesson ? teacher : game, challenge })}>
        {hasLesson ? lesson.offer : lesson.offerDifferences}
      </a>
    </div>
  );
}
