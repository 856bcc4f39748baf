import type { JSX } from 'preact';
import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import { LESSONS, teacherOf } from '../../play/lessons/lessons.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { Page } from '../parts/Page.tsx';
import { describeDifferences } from '../rules/describe.ts';
import { Points } from '../rules/GameRules.tsx';
import { DealPicture } from '../rules/Pictures.tsx';
import { useStrings } from '../services.ts';
import { LessonView } from './LessonView.tsx';
import { PlayLink } from './PlayLink.tsx';

interface Props {
  game: GameId;
  challenge?: string | null;
}

/** A relative has no lesson, and says only how it differs from the game that has. */
function Differences({ game, challenge }: Props): JSX.Element {
  const strings = useStrings();
  const { lesson } = strings;
  const teacher = teacherOf(game);
  const teacherName = mentionGame(strings, teacher);
  return (
    <Page title={mentionGame(strings, game)}>
      <div class="rules">
        <DealPicture game={game} />
        <h2>{lesson.differs(teacherName)}</h2>
        <Points points={describeDifferences(strings, rulesOf(game), rulesOf(teacher))} />
      </div>
      <PlayLink game={game} challenge={challenge} />
      <div class="links">
        <a href={pathOf({ screen: 'learn', game: teacher, challenge })}>
          {lesson.learn(strings.games[teacher])}
        </a>
        <a href={pathOf({ screen: 'rules', game })}>{strings.nav.rules}</a>
      </div>
    </Page>
  );
}

export function Learn({ game, challenge }: Props): JSX.Element {
  const lesson = LESSONS[game];
  return lesson ? (
    <LessonView key={game} game={game} lesson={lesson} challenge={challenge} />
  ) : (
    <Differences game={game} challenge={challenge} />
  );
}
