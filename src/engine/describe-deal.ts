import { cardName } from './cards.ts';
import { deal } from './deal.ts';
import type { Pile } from './piles.ts';
import { cardsIn, countCards, downIn } from './position.ts';
import type { Rules } from './rules.ts';

/** The optional parts are there if the game starts with any cards in them. */
export interface DealDescription {
  /** From the top row down, left to right. */
  places?: string[];
  /** Each from its buried card to its top. */
  columns: string[][];
  down: number[];
  waste?: string[];
  /** Next card first. */
  stock: string[];
  cells?: (string | null)[];
  /** Its top last. */
  reserve?: string[];
  home?: string[];
}

export function describeDeal(rules: Rules, seed: string): DealDescription {
  const { places, columns, waste, cells, reserve, foundations } = rules;
  const position = deal(rules, seed);
  const namesIn = (pile: Pile): string[] => cardsIn(position, pile).map(cardName);
  const holdCards = (piles: readonly Pile[]): boolean => countCards(position, piles) > 0;
  const listsWaste = holdCards([waste]) || rules.declared.published?.listsEmptyWaste;
  return {
    ...(holdCards(places) && { places: places.flatMap(namesIn) }),
    columns: columns.map(namesIn),
    down: columns.map((column) => downIn(position, column)),
    ...(listsWaste && { waste: namesIn(waste) }),
    stock: namesIn(rules.stock).reverse(),
    ...(holdCards(cells) && { cells: cells.map((cell) => namesIn(cell)[0] ?? null) }),
    ...(holdCards([reserve]) && { reserve: namesIn(reserve) }),
    ...(holdCards(foundations) && { home: foundations.flatMap(namesIn) }),
  };
}
