import { type Card, cardName } from './cards.ts';
import { NO_PILE, type Pile } from './piles.ts';
import { cardsIn, downIn, type Position } from './position.ts';
import type { Rules } from './rules.ts';
import { classicNumber } from './seeds.ts';
import { classicShuffle, shuffle } from './shuffle.ts';

/** The order that deals columns of these heights a row at a time, left to right. */
export function inRows(heights: readonly number[]): Pile[] {
  const order: Pile[] = [];
  for (let row = 0; row < Math.max(...heights); row++) {
    heights.forEach((height, column) => {
      if (row < height) order.push(column);
    });
  }
  return order;
}

/** The opening position. The seed must pass `isSeed`. */
export function deal(rules: Rules, seed: string): Position {
  const number = classicNumber(seed);
  const stock = (number === null ? shuffle(rules.deck, seed) : classicShuffle(number)).reverse();
  const piles = rules.specs.map((): Card[] => []);
  for (const pile of rules.dealOrder) piles[pile]?.push(stock.pop() as Card);
  if (rules.stock !== NO_PILE) piles[rules.stock] = stock;
  const down = rules.specs.map((_, pile) => rules.dealtDown[pile] ?? 0);
  return { piles, down, turnOvers: 0 };
}

export interface DealDescription {
  /** From the top row down, left to right. */
  places?: string[];
  /** Each from its buried card to its top. */
  columns: string[][];
  down: number[];
  waste?: string[];
  /** Next card first. */
  stock: string[];
}

export function describeDeal(rules: Rules, seed: string): DealDescription {
  const position = deal(rules, seed);
  const namesIn = (pile: Pile): string[] => cardsIn(position, pile).map(cardName);
  return {
    ...(rules.places.length > 0 && { places: rules.places.flatMap(namesIn) }),
    columns: rules.columns.map(namesIn),
    down: rules.columns.map((column) => downIn(position, column)),
    ...(rules.describesWaste && { waste: namesIn(rules.waste) }),
    stock: namesIn(rules.stock).reverse(),
  };
}
