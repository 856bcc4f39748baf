import { type Card, KING, rankOf } from './cards.ts';
import { foundationsOf } from './home.ts';
import { isFoundation } from './pile-specs.ts';
import { NO_PILE, type Pile } from './piles.ts';
import type { Position } from './position.ts';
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
  const { declared, takenOut } = rules;
  const number = classicNumber(seed);
  const shuffled = number === null ? shuffle(rules.deck, seed) : classicShuffle(number);
  const stock = [...takenOut, ...shuffled.filter((card) => !takenOut.includes(card))].reverse();
  const piles = rules.specs.map((): Card[] => []);
  for (const pile of rules.dealOrder) {
    const card = stock.pop() as Card;
    const home = foundationsOf(rules, card).find((each) => piles[each]?.length === 0) as Pile;
    piles[isFoundation(rules, pile) ? home : pile]?.push(card);
  }
  if (rules.stock !== NO_PILE) piles[rules.stock] = stock;
  if (declared.kind === 'building' && declared.buriesKings) {
    for (const column of rules.columns) piles[column]?.sort(kingsFirst);
  }
  return { piles, down: rules.dealtDown, turnOvers: 0 };
}

const kingsFirst = (a: Card, b: Card): number =>
  Number(rankOf(b) === KING) - Number(rankOf(a) === KING);
