import { winsAreAlike } from '../../worker/doubt/copy.ts';
import { deal } from '../engine/deal.ts';
import { followLog } from '../engine/follow-log.ts';
import { isPaced, play } from '../engine/moves.ts';
import { isCardPlay, type Play } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { splitActions } from '../engine/replay-words.ts';
import type { Rules } from '../engine/rules.ts';
import { coachLine } from '../solver/coaching/line.ts';
import { shorten } from '../solver/shorten.ts';
import { solve } from '../solver/solve.ts';

/** The share of a win's positions that must lie on one of the solver's lines. */
export const SAME_LINE = 0.9;
/** More than `solve` searches in its usual second. */
const MOST_NODES = 2_000_000;

/**
 * The largest share of a win's positions that one of the solver's lines passes through. Only the
 * positions after its standing moves to a column or cell, or its takes, are compared, so undone
 * moves, extra turns of the stock and the way of finishing hide nothing. Null if the solver finds none,
 * or the share would prove nothing.
 */
export function shareOnSolverLine(
  rules: Rules,
  seed: string,
  actions: string,
  shouldStop: () => boolean,
): number | null {
  if (winsAreAlike(rules)) return null;
  const start = deal(rules, seed);
  const solution = solve(rules, start, { nodes: MOST_NODES, shouldStop });
  if (solution.result !== 'won') return null;

  const played: string[] = [];
  const end = followLog(rules, seed, splitActions(actions))?.at(-1);
  for (let line = end; line?.last; line = line.before ?? undefined) {
    const { last, position } = line;
    if (isCardPlay(last) && isPaced(rules, last)) played.push(JSON.stringify(position));
  }
  const found = solution.plays;
  const lines = [found, shorten(rules, start, found), coachLine(rules, start, found)];
  const shares = lines.map((plays) => {
    const passed = positionsAlong(rules, start, plays);
    return played.filter((position) => passed.has(position)).length / (played.length || 1);
  });
  return Math.max(...shares);
}

function positionsAlong(rules: Rules, start: Position, plays: readonly Play[]): Set<string> {
  let position = start;
  return new Set(
    plays.map((each) => {
      position = play(rules, position, each) as Position;
      return JSON.stringify(position);
    }),
  );
}
