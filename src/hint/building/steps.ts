import type { Card } from '../../engine/cards.ts';
import { cardsHome, homeFor } from '../../engine/home.ts';
import { liftable } from '../../engine/liftable.ts';
import type { Move } from '../../engine/notation.ts';
import { isColumn, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE } from '../../engine/piles.ts';
import { type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { unseenInStock } from '../../engine/stock.ts';
import { movesToSearch } from '../../search/moves.ts';
import type { Style } from '../style.ts';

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

/**
 * It takes a card back from home, or splits a run that could move whole, without freeing a card for
 * home or making a longer run. Most of Spider's moves are such, so they are left to the last resort.
 */
function isBackward(rules: Rules, position: Position, { from, to, count }: Move): boolean {
  if (isFoundation(rules, from)) return true;
  const { declared } = rules;
  if (declared.kind !== 'building' || !isColumn(rules, from) || !isColumn(rules, to)) return false;
  if (declared.moves !== 'run' && declared.moves !== 'run-in-suit') return false;
  const length = liftable(rules, position, from);
  if (count === length) return false;
  if (declared.home !== 'whole-runs')
    return homeFor(rules, position, topOf(position, from, count + 1) as Card) === NO_PILE;
  const [card, onto] = [topOf(position, from, count) as Card, topOf(position, to)];
  const joins = onto !== undefined && rules.travelsWith(card, onto);
  return !joins || liftable(rules, position, to) + count <= length;
}

/** The moves of the search space and the use of the stock, but for moves that strand the stock. */
export function stepsFrom(rules: Rules, position: Position, triesAll: boolean): Step[] {
  const steps: Step[] = [];
  for (const play of movesToSearch(rules, position)) {
    if (!triesAll && isBackward(rules, position, play)) continue;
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
 * or else any. But in most games no new card is turned onto a waste card that could be played.
 */
export function inOrder(rules: Rules, { mayPassWaste }: Style, from: Position): Step[] {
  const steps = stepsFrom(rules, from, false);
  const home = cardsHome(rules, from);
  const moves = steps.filter(({ play }) => play !== 'stock');
  const homeward = moves.filter(({ position }) => cardsHome(rules, position) > home);
  if (homeward.length > 0) return homeward;
  const turning = moves.filter(({ position }) => position.down !== from.down);
  if (turning.length > 0) return turning;
  const wasteWaits =
    !mayPassWaste &&
    unseenInStock(rules, from) > 0 &&
    moves.some((step) => playsWaste(rules, step));
  return wasteWaits ? moves : steps;
}

/** Whether a step turns up a card of the stock for the first time. No search goes past one. */
export function showsStock(rules: Rules, from: Position, { play }: Step): boolean {
  return play === 'stock' && unseenInStock(rules, from) > 0;
}

export function playsWaste(rules: Rules, { play }: Step): boolean {
  return play !== 'stock' && play.from === rules.waste;
}
