import { cardsHome } from '../../engine/home.ts';
import type { Play } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { movesCards, type Step, stepsOf } from '../steps.ts';
import { explainDiscard } from './explain-discard.ts';
import { explainMove } from './explain-move.ts';
import { explainStock } from './explain-stock.ts';
import { explainTake } from './explain-take.ts';
import type { Reason } from './reason.ts';

/** A reason for each play of a winning line, read from what the line goes on to do. */
export function explain(rules: Rules, start: Position, plays: readonly Play[]): Reason[] {
  const steps = stepsOf(rules, start, plays);
  return steps.map(
    (step, at) =>
      reasonFor(rules, step, steps.slice(at + 1), steps[at - 1]) ?? { kind: 'keeps-win' },
  );
}

/** Null if neither the step nor those after it show a gain. */
export function reasonFor(rules: Rules, step: Step, later: Step[], last?: Step): Reason | null {
  const { play, before, after, move } = step;
  if (play === 'finish') return { kind: 'finishes' };
  if (rules.isWon(after)) return { kind: 'wins' };
  const isAimedHome = isFoundation(rules, move?.to ?? NO_PILE);
  if (!isAimedHome && cardsHome(rules, after) > cardsHome(rules, before)) {
    return { kind: 'completes-run' };
  }
  if (!movesCards(step)) return explainStock(rules, step, later);
  const { declared } = rules;
  if (declared.kind === 'building') return explainMove(rules, step, later);
  if (declared.takes === 'outranked') return explainDiscard(rules, step, later);
  return explainTake(rules, step, later, last);
}
