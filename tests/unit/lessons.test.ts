import { expect, test } from 'vitest';
import { parseAction } from '../../src/engine/notation.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { openLesson } from '../../src/play/lessons/lesson-game.ts';
import { LESSONS } from '../../src/play/lessons/lessons.ts';
import { stepOf } from '../../src/solver/steps.ts';
import { GAMES } from '../games.ts';
import { SHOWS } from '../lesson-topics.ts';

test.each(Object.entries(LESSONS))(
  'each step of %s is legal, and shows what its sentence says',
  (game, lesson) => {
    const rules = GAMES[game];
    let position = openLesson(game, lesson).position.peek();
    for (const [topic, word] of Object.entries(lesson.steps)) {
      const step = stepOf(rules, position, parseAction(rules, word));
      expect([topic, isRefusal(step.after), SHOWS[topic](rules, step)]).toEqual([
        topic,
        false,
        true,
      ]);
      position = step.after;
    }
  },
);
