// What takes too long for the Worker, and so runs where the operator is: in `review`, or their browser.
import { doubtPlay, type Floors } from '../../worker/doubt/play.ts';
import { rulesOf } from '../engine/compile.ts';
import type { Replay } from '../engine/verify.ts';
import type { Reason } from '../protocol/operator.ts';
import { SAME_LINE, shareOnSolverLine } from './solver-line.ts';

export interface Question {
  replay: Replay;
  isUnassessed: boolean;
  floors: Floors;
}

export interface Finding {
  reasons: Reason[];
  /** The share of its positions that lie on the solver's line, or null if there is none to compare. */
  likeness: number | null;
}

/** Runs the solver, and the Worker's checks on a win that was stored before it had them. */
export function lookCloser(
  { replay, isUnassessed, floors }: Question,
  shouldStop: () => boolean,
): Finding {
  const rules = rulesOf(replay.game);
  const reasons: Reason[] = isUnassessed ? doubtPlay(rules, replay, floors) : [];
  const { seed, actions } = replay;
  const likeness = shouldStop() ? null : shareOnSolverLine(rules, seed, actions, shouldStop);
  if (likeness !== null && likeness >= SAME_LINE) reasons.push('solver-line');
  return { reasons, likeness };
}
