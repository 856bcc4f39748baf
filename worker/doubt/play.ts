import type { GameId } from '../../src/engine/games.ts';
import { isPaced } from '../../src/engine/moves.ts';
import { isCardPlay, parseAction } from '../../src/engine/notation.ts';
import { mapActions } from '../../src/engine/replay-words.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Doubt } from './reasons.ts';

type Log = { actions: string; times: readonly number[] };

/** In seconds. The operator has set these, in place of the games' usual floors. */
export type Floors = Partial<Record<GameId, number>>;

/** The usual floors suit a deal of the usual length. At this gap or more, a short one is fair. */
const FASTEST_HUMAN_GAP_MS = 370;
const EVEN_WITHIN = 0.05;
const INSTANT_MS = 30;

/** What is doubtful in the time and rhythm of a verified win. */
export function doubtPlay(rules: Rules, log: Log, floors: Floors): Doubt[] {
  const gaps = gapsBeforeChoices(rules, log);
  const isHurried = medianOf(gaps) < FASTEST_HUMAN_GAP_MS;
  const floorSeconds = floors[rules.id] ?? (isHurried ? rules.declared.floorSeconds : 0);
  const doubts: Doubt[] = [];
  if ((log.times.at(-1) ?? 0) < floorSeconds * 1_000) doubts.push('under-floor');
  if (isMachineRhythm(gaps)) doubts.push('machine-rhythm');
  return doubts;
}

/** 0 if there are none. */
function medianOf(gaps: number[]): number {
  const sorted = Uint32Array.from(gaps).sort();
  return ((sorted[(gaps.length - 1) >> 1] ?? 0) + (sorted[gaps.length >> 1] ?? 0)) / 2;
}

function isMachineRhythm(gaps: number[]): boolean {
  const count = gaps.length;
  if (count === 0) return false;
  const median = medianOf(gaps);
  const even = gaps.filter((gap) => Math.abs(gap - median) <= median * EVEN_WITHIN);
  const instant = gaps.filter((gap) => gap < INSTANT_MS);
  return even.length * 10 >= count * 9 || instant.length * 2 >= count;
}

/**
 * The gaps before the plays that a person has to aim: takes, and moves to a column or a cell.
 * A redo is written as the plain move, but a held key repeats it like a machine, so it is left out.
 */
function gapsBeforeChoices(rules: Rules, { actions, times }: Log): number[] {
  // Each different word is read once, so the same word is the same object.
  const parsed = mapActions(actions, (word) => parseAction(rules, word));
  const standing: typeof parsed = [];
  const undone: typeof parsed = [];
  const gaps: number[] = [];
  parsed.forEach((action, index) => {
    if (action === 'undo') {
      undone.push(standing.pop() ?? null);
      return;
    }
    standing.push(action);
    if (undone.pop() === action) return;
    undone.length = 0;
    if (action && isCardPlay(action) && isPaced(rules, action)) {
      gaps.push((times[index] as number) - (times[index - 1] ?? 0));
    }
  });
  return gaps;
}
