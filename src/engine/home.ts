import { ACE, type Card, rankOf, SUIT_SIZE, suitOf } from './cards.ts';
import { type PileSet, specOf } from './pile-specs.ts';
import { NO_PILE, type Pile } from './piles.ts';
import { cardsIn, countCards, type Position, sizeOf } from './position.ts';

export function cardsHome(set: PileSet, position: Position): number {
  return countCards(position, set.foundations);
}

/** The first foundation of the card's suit, whatever it holds. */
export function foundationOf(set: PileSet, card: Card): Pile {
  return set.foundations.find((pile) => specOf(set, pile).suit === suitOf(card)) ?? NO_PILE;
}

/** The rank that every foundation starts at. Where it is dealt, its card never leaves home. */
export function firstRank(set: PileSet, position: Position): number {
  if (!set.wraps) return ACE;
  const started = set.foundations.find((pile) => sizeOf(position, pile) > 0) as Pile;
  return rankOf(cardsIn(position, started)[0] as Card);
}

/** How many cards lie under this one once it is home. */
export function heightAtHome(set: PileSet, position: Position, card: Card): number {
  const height = rankOf(card) - firstRank(set, position);
  return height < 0 ? height + SUIT_SIZE : height;
}

/** The first foundation on which the card comes next, or `NO_PILE`. */
export function homeFor(set: PileSet, position: Position, card: Card): Pile {
  const suit = suitOf(card);
  const under = heightAtHome(set, position, card);
  for (let index = 0; index < set.foundations.length; index++) {
    const pile = set.foundations[index] as Pile;
    if (specOf(set, pile).suit === suit && sizeOf(position, pile) === under) return pile;
  }
  return NO_PILE;
}

/** How many cards are on the lowest of a suit's foundations. */
export function lowestFoundation(set: PileSet, position: Position, suit: number): number {
  const ofSuit = set.foundations.filter((pile) => specOf(set, pile).suit === suit);
  return Math.min(...ofSuit.map((pile) => sizeOf(position, pile)));
}

/** The cards that one action brought back from home, by a move or by Undo. */
export function cardsLeavingHome(set: PileSet, before: Position, after: Position): Card[] {
  return set.foundations.flatMap((pile) => cardsIn(before, pile).slice(sizeOf(after, pile)));
}
