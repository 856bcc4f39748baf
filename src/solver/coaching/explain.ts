import { cardsHome } from '../../engine/home.ts';
import { isTake, type Play } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { explainMove } from './explain-move.ts';
import { explainStock } from './explain-stock.ts';
import { explainTake } from './explain-take.ts';
import type { Reason } from './reason.ts';
import { movesCards, type Step, stepsOf } from './steps.ts';

/** A reason for each play of a winning line, read from what the line goes on to do. */
export function explain(rules: Rules, start: Position, plays: readonly Play[]): Reason[] {
  const steps = stepsOf(rules, start, plays);
  return steps.map(
    (step, at) =>
      reasonFor(rules, step, steps.slice(at + 1), steps[at - 1]) ?? { kind: 'keeps-win' },
  );
}

function reasonFor(rules: Rules, step: Step, later: Step[], last?: Step): Reason | null {
  const { play, before, after, move } = step;
  if (play === 'finish') return { kind: 'finishes' };
  if (later.length === 0) return { kind: 'wins' };
  const isAimedHome = isFoundation(rules, move?.to ?? NO_PILE);
  if (!isAimedHome && cardsHome(rules, after) > cardsHome(rules, before)) {
    return { kind: 'completes-run' };
  }
  if (!movesCards(step)) return explainStock(rules, step, later);
  return isTake(play) ? explainTake(rules, step, later, last) : explainMove(rules, step, later);
}
