import { liftable } from './liftable.ts';
import type { PileSet } from './pile-specs.ts';
import { NO_PILE } from './piles.ts';
import { countCards, dealTo, isEmpty, type Position, shift, sizeOf } from './position.ts';
import type { Refusal } from './refusals.ts';
import type { Rules } from './rules.ts';

export const stockGoesRound = (rules: Rules): boolean => rules.turnOverLimit === Infinity;

export function waitsForFullColumns({ declared: { stock } }: Rules): boolean {
  return stock !== undefined && 'dealsRow' in stock && stock.dealsRow === 'if-no-column-is-empty';
}

/** The usual stock: it turns cards onto the waste, and once empty takes them back if it may. */
export function turnStock(rules: Rules, position: Position): Position | Refusal {
  const { stock, waste } = rules;
  if (stock === NO_PILE) return { refused: 'no-such-move' };
  const count = Math.min(rules.draw, sizeOf(position, stock));
  if (count > 0) return shift(position, { from: stock, to: waste, count }, true);
  if (rules.turnOverLimit === 0 || isEmpty(position, waste)) return { refused: 'stock-empty' };
  if (position.turnOvers === rules.turnOverLimit) return { refused: 'no-passes-left' };
  const turnOver = { from: waste, to: stock, count: sizeOf(position, waste) };
  const { piles, down } = shift(position, turnOver, true);
  return { piles, down, turnOvers: position.turnOvers + 1 };
}

/** A stock with no waste: it puts a card on each column, for as long as it has any. */
export function dealRow(rules: Rules, position: Position): Position | Refusal {
  const { columns, stock } = rules;
  if (isEmpty(position, stock)) return { refused: 'stock-empty' };
  if (waitsForFullColumns(rules) && columns.some((column) => isEmpty(position, column))) {
    const canFill = countCards(position, columns) >= columns.length;
    return { refused: canFill ? 'empty-column' : 'too-few-cards' };
  }
  const dealt = dealTo(position, stock, columns.slice(0, sizeOf(position, stock)));
  return columns.reduce(rules.settle, dealt);
}

export function cardsInStockAndWaste(rules: PileSet, position: Position): number {
  return sizeOf(position, rules.stock) + sizeOf(position, rules.waste);
}

export function faceDownInStock(rules: Rules, position: Position): number {
  const size = sizeOf(position, rules.stock);
  return size === 0 ? 0 : size - liftable(rules, position, rules.stock);
}

/** How many cards of the stock the player has never seen. */
export function unseenInStock(rules: Rules, position: Position): number {
  return position.turnOvers > 0 ? 0 : faceDownInStock(rules, position);
}
