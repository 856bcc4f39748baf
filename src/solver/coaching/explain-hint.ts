import type { Play } from '../../engine/notation.ts';
import { isCell, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import { isEmpty, type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { asSeen, UNSEEN } from '../../search/seen.ts';
import { type Step, stepsOf } from '../steps.ts';
import { reasonFor } from './explain.ts';
import type { Reason } from './reason.ts';

/** Why the first play of Hint's line is made. It is given only what the player has seen. */
export function explainHint(rules: Rules, position: Position, line: readonly Play[]): Reason {
  const [step, ...later] = stepsOf(rules, asSeen(rules, position), line) as [Step, ...Step[]];
  const unseen = (each: Position): number => each.down.reduce((sum, count) => sum + count, 0);
  const reason = reasonFor(rules, step, later);
  if (reason && reason.card !== UNSEEN && reason.other !== UNSEEN) return reason;
  return unseen(step.after) < unseen(step.before) ? { kind: 'reveals' } : plainGain(rules, step);
}

/** For a line that ends before the play pays off. */
function plainGain(rules: Rules, { before, after, move }: Step): Reason {
  if (!move) {
    if (rules.waste === NO_PILE) return { kind: 'deals-new' };
    return { kind: isEmpty(before, rules.stock) ? 'turns-over' : 'turns-new' };
  }
  const { card, from, to } = move;
  if (isFoundation(rules, to)) return { kind: 'home', card };
  if (rules.declared.kind === 'clearing' && !rules.columns.includes(to))
    return { kind: 'clears', card };
  if (from === rules.waste) return { kind: 'from-waste', card };
  if (isFoundation(rules, from)) return { kind: 'brings-back', card };
  const under = topOf(after, from);
  if (under !== undefined) return { kind: 'uncovers', card: under };
  return { kind: isCell(rules, from) ? 'empties-cell' : 'empties-column' };
}
