import { cardsHome } from '../../engine/home.ts';
import type { Move } from '../../engine/notation.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import { type Position, sizeOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { unseenInStock } from '../../engine/stock.ts';
import { movesToSearch } from '../../search/moves.ts';

/** A legal play, and the position that it leads to. */
export interface Step {
  readonly play: Move | 'stock';
  readonly position: Position;
}

/** In Spider, a run sent home too soon leaves too few cards to deal onto, and loses the game. */
function strandsStock(rules: Rules, position: Position): boolean {
  const dealt = rules.useStock(position);
  return isRefusal(dealt) && dealt.refused === 'too-few-cards';
}

/** The moves of the search space and the use of the stock, but for moves that strand the stock. */
export function stepsFrom(rules: Rules, position: Position, takesBack: boolean): Step[] {
  const steps: Step[] = [];
  for (const play of movesToSearch(rules, position)) {
    if (!takesBack && isFoundation(rules, play.from)) continue;
    const after = rules.afterMove(position, play);
    const hasRunGone = sizeOf(after, play.to) < sizeOf(position, play.to) + play.count;
    if (!(hasRunGone && strandsStock(rules, after))) steps.push({ play, position: after });
  }
  const turned = rules.useStock(position);
  if (!isRefusal(turned)) steps.push({ play: 'stock', position: turned });
  return steps;
}

/**
 * The steps that Hint's order allows: a card home if there is one, or else a move that turns a card,
 * or else any. But no new card of the stock is turned onto a waste card that could be played.
 */
export function inOrder(rules: Rules, from: Position): Step[] {
  const steps = stepsFrom(rules, from, false);
  const home = cardsHome(rules, from);
  const moves = steps.filter(({ play }) => play !== 'stock');
  const homeward = moves.filter(({ position }) => cardsHome(rules, position) > home);
  if (homeward.length > 0) return homeward;
  const turning = moves.filter(({ position }) => position.down !== from.down);
  if (turning.length > 0) return turning;
  const wasteWaits =
    unseenInStock(rules, from) > 0 && moves.some((step) => playsWaste(rules, step));
  return wasteWaits ? moves : steps;
}

/** Whether a step turns up a card of the stock for the first time. No search goes past one. */
export function showsStock(rules: Rules, from: Position, { play }: Step): boolean {
  return play === 'stock' && unseenInStock(rules, from) > 0;
}

export function playsWaste(rules: Rules, { play }: Step): boolean {
  return play !== 'stock' && play.from === rules.waste;
}
