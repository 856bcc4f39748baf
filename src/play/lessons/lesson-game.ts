import { signal } from '@preact/signals';
import { rulesOf } from '../../engine/compile.ts';
import { followLog } from '../../engine/follow-log.ts';
import type { GameId } from '../../engine/games.ts';
import type { Line } from '../../engine/log.ts';
import { parseSettings } from '../preferences/settings.ts';
import { makeDeal } from '../session/dealer.ts';
import { GameInPlay } from '../session/game-in-play.ts';
import type { Lesson } from './lessons.ts';

/** A lesson's game. It is never saved, and no setting makes a move in it. */
export function openLesson(game: GameId, { seed, opening }: Lesson): GameInPlay {
  const rules = rulesOf(game);
  const line = followLog(rules, seed, opening?.split(' ') ?? [])?.at(-1) as Line;
  const needs = {
    settings: { current: signal(parseSettings({})) },
    isHidden: () => false,
    save() {},
  };
  const deal = makeDeal({
    game,
    seed,
    origin: { kind: 'chosen' },
    mode: { kind: 'untimed' },
    ticket: null,
  });
  const opened = new GameInPlay(needs, rules, deal, { line, undone: [], heldBack: new Set() });
  opened.open();
  return opened;
}
