import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { openLesson } from '../../play/lessons/lesson-game.ts';
import type { Lesson } from '../../play/lessons/lessons.ts';
import { Board } from '../board/Board.tsx';
import { keepFocus } from '../focus.ts';
import { Deck } from '../game/Deck.tsx';
import { listenToBoard, makeBoard } from '../game/useControls.ts';
import { useStillPage } from '../game/useStillPage.ts';
import { showGhost } from '../hint/ghost.ts';
import { BackButton } from '../parts/BackButton.tsx';
import { Notice } from '../parts/Notice.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { LessonController } from './lesson-controller.ts';
import { PlayLink } from './PlayLink.tsx';
import { describeTask } from './step-words.ts';

/** A player who is still reading after this long is shown the move. */
const GHOST_AFTER_MS = 5_000;

function useLesson(game: GameId, lesson: Lesson): LessonController {
  const services = useServices();
  const controller = useMemo(() => {
    const opened = openLesson(game, lesson);
    const { needs, view } = makeBoard(services, opened);
    return new LessonController(needs, opened, view, lesson);
  }, []);
  useLayoutEffect(() => {
    // Its game needs no offer of a lesson after this.
    services.recentGames.add(game);
    keepFocus();
    const listeners = listenToBoard(services, controller, {
      stock: () => controller.play('stock'),
    });
    return () => listeners.stop();
  }, []);
  return controller;
}

interface Props {
  game: GameId;
  lesson: Lesson;
  challenge?: string | null;
}

/** A set deal on the real board, with a sentence for each move that the player is to make. */
export function LessonView({ game, lesson, challenge }: Props): JSX.Element {
  const strings = useStrings();
  const words = strings.lesson;
  const controller = useLesson(game, lesson);
  const { view, steps, step } = controller;
  const { rules } = view;
  const position = controller.game.position.value;
  const done = step ? steps.indexOf(step) : steps.length;
  useStillPage();

  useEffect(() => {
    controller.clearMarks();
    view.root.inert = !step;
    if (!step) return keepFocus('.lesson .primary');
    let removeGhost: (() => void) | undefined;
    const timer = setTimeout(() => {
      removeGhost = showGhost(view, step.play);
    }, GHOST_AFTER_MS);
    return () => {
      clearTimeout(timer);
      removeGhost?.();
    };
  }, [step]);

  return (
    <main class="play teaching" tabIndex={-1}>
      <header class="bar">
        <BackButton />
        <div class="heading">
          <h1>{strings.games[game]}</h1>
          <p class="standing practice">{words.title}</p>
        </div>
        <progress value={done} max={steps.length} aria-label={words.title} />
      </header>
      <Board view={view} position={controller.game.position}>
        <Deck controller={controller} />
      </Board>
      <Notice />
      <div class="lesson">
        <p role="status" data-lesson-step={step && done + 1}>
          <Text>
            {step
              ? words.step(
                  words.topics[step.topic],
                  describeTask(strings, rules, position, step.play),
                )
              : words.done}
          </Text>
        </p>
        {!step && <PlayLink game={game} challenge={challenge} />}
      </div>
    </main>
  );
}
