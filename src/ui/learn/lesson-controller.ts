import { routeOf } from '../../engine/controls.ts';
import { isCardPlay, type Play, parseAction } from '../../engine/notation.ts';
import { specOf } from '../../engine/pile-specs.ts';
import type { Selection } from '../../engine/piles.ts';
import { isEmpty } from '../../engine/position.ts';
import type { Lesson, Topic } from '../../play/lessons/lessons.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { BoardController, type ControllerNeeds } from '../board/controller.ts';
import type { BoardView } from '../board/view.ts';

export interface LessonStep {
  topic: Topic;
  play: Play;
}

/** The real board, which takes only the lesson's next move, and keeps that marked. */
export class LessonController extends BoardController {
  readonly steps: LessonStep[];

  constructor(needs: ControllerNeeds, game: GameInPlay, view: BoardView, { steps }: Lesson) {
    super(needs, game, view);
    this.steps = Object.entries(steps).map(([topic, word]) => ({
      topic: topic as Topic,
      play: parseAction(game.rules, word) as Play,
    }));
  }

  /** None once the lesson is over. */
  get step(): LessonStep | undefined {
    return this.steps[this.game.deal.peek().words.length];
  }

  override play(play: Play, selection?: Selection): void {
    const { step, needs } = this;
    if (step && this.outline(play) === this.outline(step.play)) super.play(step.play, selection);
    else if (step) needs.notices.notify(needs.strings.peek().lesson.otherMove);
    this.clearMarks();
  }

  override sendHome(): void {}

  override clearMarks(): void {
    super.clearMarks();
    if (this.step) this.suggest(this.step.play);
  }

  /** Equal for plays that are one to a player: a pair in either order, or a card to any empty cell. */
  private outline(play: Play): string {
    if (!isCardPlay(play)) return play;
    const { rules, position } = this.view;
    const { sources, to } = routeOf(rules, position, play);
    const place = isEmpty(position, to) ? specOf(rules, to).kind : to;
    return `${sources.map(({ from, count }) => `${from}×${count}`).sort()} ${place}`;
  }
}
