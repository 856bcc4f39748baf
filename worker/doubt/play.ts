import { declarationOf, GAME_IDS, type GameId } from '../../src/engine/games.ts';
import { isPaced } from '../../src/engine/moves.ts';
import { isCardPlay, parseAction } from '../../src/engine/notation.ts';
import { mapActions } from '../../src/engine/replay-words.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Log } from '../database/packing.ts';
import type { Doubt } from './reasons.ts';

export type Floors = Record<GameId, number>;

/** In seconds: estimates of where the best people stop. The operator can change them. */
export const USUAL_FLOORS = Object.fromEntries(
  GAME_IDS.map((game) => [game, declarationOf(game).floorSeconds]),
) as Floors;

const EVEN_WITHIN = 0.05;
const INSTANT_MS = 30;

/** What is doubtful in the time and rhythm of a verified win. */
export function doubtPlay(rules: Rules, log: Log, floors: Floors): Doubt[] {
  const doubts: Doubt[] = [];
  if ((log.times.at(-1) ?? 0) < floors[rules.id] * 1_000) doubts.push('under-floor');
  if (isMachineRhythm(gapsBeforeChoices(rules, log))) doubts.push('machine-rhythm');
  return doubts;
}

function isMachineRhythm(gaps: number[]): boolean {
  const count = gaps.length;
  if (count === 0) return false;
  const sorted = Uint32Array.from(gaps).sort();
  const median = ((sorted[(count - 1) >> 1] as number) + (sorted[count >> 1] as number)) / 2;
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
