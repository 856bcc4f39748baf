import { rulesOf } from '../src/engine/compile.ts';
import type { GameId } from '../src/engine/games.ts';
import { advance, type Line, openLine } from '../src/engine/log.ts';
import { type Action, parseAction } from '../src/engine/notation.ts';
import { mapActions } from '../src/engine/replay-words.ts';
import { PROGRESS_STEPS } from '../src/protocol/leaders.ts';
import type { Log } from './database/packing.ts';

/** More than a person plays in an hour. Verifying the longest replay leaves no CPU to follow it all. */
const MOST_FOLLOWED = 5_000;
/** A share that is exactly a step may come out just under it. */
const ROUNDING = 1e-9;

export interface Progress {
  /** The clock when each step was first reached, in whole seconds, which hide the single moves. */
  progress: number[];
  /** The most of the way to a win that it ever got, from 0 to 1. */
  furthest: number;
}

/** Follows a log that is known to be legal. */
export function traceProgress(game: GameId, seed: string, log: Log, isWon: boolean): Progress {
  const rules = rulesOf(game);
  const actions = mapActions(log.actions, (word) => parseAction(rules, word), MOST_FOLLOWED);
  const progress: number[] = [];
  let furthest = 0;

  function reach(share: number, timeMs = 0): void {
    furthest = Math.max(furthest, share);
    const steps = Math.floor(share * PROGRESS_STEPS + ROUNDING);
    while (progress.length < steps) progress.push(timeMs - (timeMs % 1_000));
  }

  let line = openLine(rules, seed);
  actions.forEach((action, at) => {
    line = advance(rules, line, action as Action) as Line;
    reach(rules.progress(line.position), log.times[at]);
  });
  if (isWon) reach(1, log.times.at(-1));
  return { progress, furthest };
}
