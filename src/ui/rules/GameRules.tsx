import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import { ownLessonOf } from '../learn/LessonOffer.tsx';
import { pathOf } from '../navigation/paths.ts';
import { useServices, useStrings } from '../services.ts';
import { describeExample, describeRules } from './describe.ts';
import { exampleMoves } from './examples.ts';
import { DealPicture, GoalPicture, MovePicture } from './Pictures.tsx';
import { tipsFor } from './tips.ts';

export function Points({ points }: { points: string[] }): JSX.Element {
  return (
    <ul>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

function Folded({ title, points }: { title: string; points: string[] }): JSX.Element {
  return (
    <details class="section">
      <summary>{title}</summary>
      <Points points={points} />
    </details>
  );
}

/** What holds for every game. */
function GeneralHelp(): JSX.Element {
  const { relaxed } = useServices().settings.current.value;
  const { help } = useStrings();
  return (
    <>
      <Folded title={help.controlsTitle} points={help.controls} />
      <details class="section">
        <summary>{help.keysTitle}</summary>
        <dl>
          {help.keys.map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd dir="ltr">{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      {!relaxed && <Folded title={help.rankingTitle} points={help.ranking} />}
    </>
  );
}

/** The goal, the layout and the moves, each with its picture. The finer points are folded away. */
export function GameRules({ game }: { game: GameId }): JSX.Element {
  const strings = useStrings();
  const { headings } = strings.rules;
  const rules = rulesOf(game);
  const { goal, layout, moves, finish, score } = describeRules(strings, rules);
  const examples = useMemo(() => exampleMoves(rules), [game]);
  const lessonOf = ownLessonOf(strings, game);
  return (
    <>
      <section>
        <h2>{headings.goal}</h2>
        <GoalPicture game={game} />
        <p>{goal}</p>
      </section>
      <section>
        <h2>{headings.layout}</h2>
        <DealPicture game={game} />
        <Points points={layout} />
      </section>
      <section>
        <h2>{headings.moves}</h2>
        <div class="examples">
          {examples.map((example) => (
            <MovePicture
              key={!example.refusal}
              example={example}
              caption={describeExample(strings, rules, example)}
            />
          ))}
        </div>
        <Points points={moves} />
      </section>
      {lessonOf && (
        <a class="button" href={pathOf({ screen: 'learn', game: lessonOf })}>
          {strings.lesson.offer}
        </a>
      )}
      <div>
        <Folded
          title={headings.more}
          points={[...finish, ...score, ...tipsFor(strings, rules.declared)]}
        />
        <GeneralHelp />
      </div>
    </>
  );
}
