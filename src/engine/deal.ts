import { type Card, cardName } from './cards.ts';
import { GAMES, type GameId } from './games.ts';
import { PILE_NAMES, STOCK } from './piles.ts';
import { cardsIn, type Position } from './position.ts';
import { classicNumber } from './seeds.ts';
import { classicShuffle, shuffle } from './shuffle.ts';

/** The opening position. The seed must pass `isSeed`. */
export function deal(game: GameId, seed: string): Position {
  const { deck, heights, dealsFaceDown } = GAMES[game];
  const number = classicNumber(seed);
  const stock = (number === null ? shuffle(deck, seed) : classicShuffle(number)).reverse();
  const piles = Array.from(PILE_NAMES, (): Card[] => []);
  for (let row = 0; row < Math.max(...heights); row++) {
    heights.forEach((height, column) => {
      if (row < height) piles[column]?.push(stock.pop() as Card);
    });
  }
  piles[STOCK] = stock;
  const down = heights.map((height) => (dealsFaceDown ? height - 1 : 0));
  return { piles, down, stockSeen: false };
}

export interface DealDescription {
  /** Each from its buried card to its top. */
  columns: string[][];
  down: number[];
  /** Next card first. */
  stock: string[];
}

export function describeDeal(game: GameId, seed: string): DealDescription {
  const position = deal(game, seed);
  return {
    columns: GAMES[game].columns.map((column) => cardsIn(position, column).map(cardName)),
    down: [...position.down],
    stock: cardsIn(position, STOCK).map(cardName).reverse(),
  };
}
