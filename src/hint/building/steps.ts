import { type Card, rankOf } from '../../engine/cards.ts';
import { cardsHome, homeFor } from '../../engine/home.ts';
import { liftable } from '../../engine/liftable.ts';
import type { Move } from '../../engine/notation.ts';
import { isCell, isColumn, isFoundation, specOf } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { cardsIn, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { unseenInStock } from '../../engine/stock.ts';
import { UNSEEN } from '../seen.ts';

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
 * Every legal move and use of the stock, but for those that strand it, or differ only in which empty
 * column or cell they use. It asks the rules about likely moves alone, which is what makes a search quick.
 */
export function stepsFrom(rules: Rules, position: Position, takesBack: boolean): Step[] {
  const steps: Step[] = [];
  const attempt = (from: Pile, to: Pile, count: number): void => {
    if (to === NO_PILE || to === from) return;
    const play = { from, to, count };
    if (specOf(rules, to).accepts?.(rules, position, play) !== null) return;
    const after = rules.afterMove(position, play);
    const hasRunGone = sizeOf(after, to) < sizeOf(position, to) + count;
    if (!(hasRunGone && strandsStock(rules, after))) steps.push({ play, position: after });
  };
  const { columns } = rules;
  const wanted = columns.map((column) => rankOf(topOf(position, column) ?? 0) - 1);
  const emptyColumn = columns.find((pile) => isEmpty(position, pile)) ?? NO_PILE;
  const emptyCell = rules.cells.find((pile) => isEmpty(position, pile)) ?? NO_PILE;

  for (const from of rules.piles) {
    const cards = cardsIn(position, from);
    const isHome = isFoundation(rules, from);
    if (cards.length === 0 || (isHome && !takesBack)) continue;
    for (let count = liftable(rules, position, from); count > 0; count--) {
      const card = cards[cards.length - count] as Card;
      if (card === UNSEEN) continue;
      const rank = rankOf(card);
      for (let to = 0; to < columns.length; to++) if (wanted[to] === rank) attempt(from, to, count);
      if (count < cards.length || !isColumn(rules, from)) attempt(from, emptyColumn, count);
      if (count > 1 || isHome) continue;
      attempt(from, homeFor(rules, position, card), 1);
      if (!isCell(rules, from)) attempt(from, emptyCell, 1);
    }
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
