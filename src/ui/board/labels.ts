import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import {
  FIRST_CELL,
  FIRST_FOUNDATION,
  isCell,
  isColumn,
  type Pile,
  STOCK,
  WASTE,
} from '../../engine/piles.ts';
import { cardsIn, downIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { tableText } from '../i18n/language.ts';

export function cardLabel(card: Card): string {
  const { cards } = tableText.peek();
  return cards.name(cards.ranks[rankOf(card) - 1] as string, cards.suits[suitOf(card)] as string);
}

export function pileLabel(pile: Pile): string {
  const { piles, cards } = tableText.peek();
  if (isColumn(pile)) return piles.column(pile + 1);
  if (isCell(pile)) return piles.cell(pile - FIRST_CELL + 1);
  if (pile === WASTE) return piles.waste;
  if (pile === STOCK) return piles.stock;
  return piles.foundation(cards.suits[pile - FIRST_FOUNDATION] as string);
}

/** What the stock has left: cards where it turns them, rows where it deals them. */
export function stockLeft(rules: Rules, position: Position): number {
  return sizeOf(position, STOCK) / (rules.piles.includes(WASTE) ? 1 : rules.draw);
}

/** Whether using the stock now would turn the waste over. */
export function turnsOver(position: Position): boolean {
  return sizeOf(position, STOCK) === 0 && sizeOf(position, WASTE) > 0;
}

function contents(rules: Rules, position: Position, pile: Pile): string {
  const { piles } = tableText.peek();
  const cards = cardsIn(position, pile);
  const down = downIn(position, pile);
  if (pile === STOCK && turnsOver(position)) return piles.turnOver;
  if (cards.length === 0) return piles.empty;
  if (pile === STOCK) {
    return (rules.piles.includes(WASTE) ? piles.cardsLeft : piles.rowsLeft)(
      stockLeft(rules, position),
    );
  }
  const shown = isColumn(pile) ? cards.slice(down) : cards.slice(pile === WASTE ? -rules.draw : -1);
  return [...(down > 0 ? [piles.faceDown(down)] : []), ...shown.map(cardLabel)].join(', ');
}

/** A pile's name and all that a player can see of it. */
export function describePile(rules: Rules, position: Position, pile: Pile): string {
  return `${pileLabel(pile)}: ${contents(rules, position, pile)}`;
}
