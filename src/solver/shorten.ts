import type { Play } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { carryOut, intentsOf } from './shorten/intent.ts';
import { Plan, type Stage } from './shorten/plan.ts';

const EDITS = [dropDetours, dropDetours];
const EDITS_WITH_PASSES = [dropDetours, playWhatComesUp, dropDetours, playWhatComesUp];

/** Makes a winning line look like a person's. The result wins too, and is never longer. */
export function shorten(rules: Rules, position: Position, plays: readonly Play[]): Play[] {
  // Where cards are only taken, none can make a detour.
  const { declared } = rules;
  if (declared.kind === 'clearing' && declared.takes !== 'outranked') return [...plays];
  const plan = new Plan(rules, position, intentsOf(rules, position, plays));
  let shortest = plan.toPlays() ?? [...plays];
  // Fewer moves can mean more turns of the stock, so each edit of the plan has to prove itself.
  for (const edit of rules.turnOverLimit > 0 ? EDITS_WITH_PASSES : EDITS) {
    edit(plan);
    plan.cutLoops();
    const line = plan.toPlays();
    if (line && line.length <= shortest.length) shortest = line;
  }
  return shortest;
}

/**
 * Tries the line without each move, and with the card going straight to its next place. A card that
 * was set aside only for its run to move is then carried along. Backwards, so that nested detours
 * go from the inside out.
 */
function dropDetours(plan: Plan): void {
  for (let index = plan.stages.length - 1; index >= 0; index--) {
    const { intent } = plan.stages[index] as Stage;
    if (intent === 'stock' || plan.drop(index)) continue;
    const next = plan.stages.findIndex(
      (later, at) => at > index && later.intent !== 'stock' && later.intent.card === intent.card,
    );
    if (playsFor(plan, plan.before(index), next) < Infinity) {
      plan.bringForward(next, index, index);
    }
  }
}

/** Before turning to a card, brings forward a later move that needs fewer turns, or none. */
function playWhatComesUp(plan: Plan): void {
  let position = plan.before(0);
  for (let index = 0; index < plan.stages.length; index++) {
    const planned = playsFor(plan, position, index);
    if (planned > 1) {
      const sooner = plan.stages
        .map((_, later) => ({
          later,
          plays: later > index ? playsFor(plan, position, later) : Infinity,
        }))
        .filter(({ plays }) => plays < planned)
        .sort((a, b) => a.plays - b.plays);
      sooner.some(({ later }) => plan.bringForward(later, index));
    }
    const stage = plan.stages[index];
    position = (stage && carryOut(plan.rules, position, stage.intent)?.position) ?? position;
  }
}

/** Infinite for a stage that is impossible or changes nothing. */
function playsFor(plan: Plan, position: Position, index: number): number {
  const stage = plan.stages[index];
  return (stage && carryOut(plan.rules, position, stage.intent)?.plays.length) || Infinity;
}
