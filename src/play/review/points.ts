// The places in a review that open in the viewer. Each has a name, which is part of its address.
import type { Reason } from '../solving/requests.ts';
import type { Findings, TryFinding, WinningLine } from './analysis.ts';
import { type Log, type Pause, sharedMoves, standingAfter, type Try } from './log.ts';

type Meaning =
  /** `mine` and `coach`: where the last try parts from the coach's line, and what each played. */
  | { kind: 'game' | 'mine' | 'coach' }
  | { kind: 'pause'; pause: Pause }
  /** `losing-move` has proof on both sides. `winnable` and `lost` have it on one. */
  | { kind: 'losing-move' | 'lost' }
  /** With `isLastFound`, the solver found no win after the next move, and could not rule one out. */
  | { kind: 'winnable'; isLastFound: boolean }
  /** A win from the last position that is proved winnable, which may be `instead` of a losing move. */
  | { kind: 'kept'; isInstead: boolean };

export type Point = Meaning & {
  name: string;
  /** The line that it lies on, and how many of its actions come before. */
  log: Log;
  step: number;
  /** If the line ends in the coach's moves, why it plays each. */
  reasons?: Reason[];
};

const COACH_PACE_MS = 1_000;

/** The first moves of a try, and the coach's from there. */
function continued(attempt: Try, moves: number, coach: string[]): Log {
  const { words, times } = standingAfter(attempt, moves);
  const startMs = times.at(-1) ?? 0;
  return {
    words: [...words, ...coach],
    times: [...times, ...coach.map((_, index) => startMs + (index + 1) * COACH_PACE_MS)],
  };
}

/** Why the action after `step` others is played, if it is the coach's. */
export function reasonAt({ log, reasons = [] }: Point, step: number): Reason | undefined {
  return reasons[step - (log.words.length - reasons.length)];
}

function wholeGame(log: Log): Point {
  return { kind: 'game', name: 'game', log, step: 0 };
}

export function pausePoints(log: Log, pauses: Pause[]): Point[] {
  return pauses.map((pause, index) => {
    return { kind: 'pause', name: `pause-${index + 1}`, log, step: pause.step, pause };
  });
}

/** What is proved of a try that was not won. A lost deal leaves nothing to point at. */
export function tryPoints(attempt: Try, finding: TryFinding): Point[] {
  const { winnableTo, lostAt, kept, isSettled } = finding;
  const point = (meaning: Meaning, step: number, log: Log = attempt): Point => {
    return { ...meaning, name: `${meaning.kind}-${attempt.number}`, log, step };
  };
  const isExact = winnableTo >= 0 && lostAt === winnableTo + 1;
  const points: Point[] = [];
  const isLastFound = isSettled && winnableTo < attempt.words.length;
  if (isExact) points.push(point({ kind: 'losing-move' }, winnableTo));
  else if (winnableTo >= 0) points.push(point({ kind: 'winnable', isLastFound }, winnableTo));
  if (kept) {
    const log = continued(attempt, winnableTo, kept.words);
    const { reasons } = kept;
    points.push({ ...point({ kind: 'kept', isInstead: isExact }, winnableTo, log), reasons });
  }
  if (lostAt && !isExact) points.push(point({ kind: 'lost' }, lostAt));
  return points;
}

/** The player's own side is left out if they made no move that the coach did not. */
export function partingPoints(attempt: Try, { words, reasons }: WinningLine): Point[] {
  const step = sharedMoves(attempt.words, words);
  const log = continued(attempt, step, words.slice(step));
  const mine: Point = { kind: 'mine', name: 'mine', log: attempt, step };
  const coachs: Point = { kind: 'coach', name: 'coach', log, step, reasons };
  return step < attempt.words.length ? [mine, coachs] : [{ ...coachs, step: 0 }];
}

/** A try's points move while the solver closes in, so they count only once it is settled. */
export function findPoint(
  review: Log & { tries: Try[]; pauses: Pause[] },
  { tries, coach }: Findings,
  name: string,
): Point | undefined {
  const ofTries = review.tries.flatMap((attempt, index) => {
    const finding = tries[index] as TryFinding;
    return finding.isSettled ? tryPoints(attempt, finding) : [];
  });
  return [
    wholeGame(review),
    ...pausePoints(review, review.pauses),
    ...ofTries,
    ...(coach ? partingPoints(review.tries.at(-1) as Try, coach) : []),
  ].find((point) => point.name === name);
}
