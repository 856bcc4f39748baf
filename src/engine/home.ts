import { type Card, rankOf, suitOf } from './cards.ts';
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

/** The first foundation on which the card comes next, or `NO_PILE`. */
export function homeFor(set: PileSet, position: Position, card: Card): Pile {
  const suit = suitOf(card);
  const under = rankOf(card) - 1;
  for (let index = 0; index < set.foundations.length; index++) {
    const pile = set.foundations[index] as Pile;
    if (specOf(set, pile).suit === suit && sizeOf(position, pile) === under) return pile;
  }
  return NO_PILE;
}

/** The rank up to which every copy of a suit is home. */
export function rankHome(set: PileSet, position: Position, suit: number): number {
  const ofSuit = set.foundations.filter((pile) => specOf(set, pile).suit === suit);
  return Math.min(...ofSuit.map((pile) => sizeOf(position, pile)));
}

/** The cards that one action brought back from home, by a move or by Undo. */
export function cardsLeavingHome(set: PileSet, before: Position, after: Position): Card[] {
  return set.foundations.flatMap((pile) => cardsIn(before, pile).slice(sizeOf(after, pile)));
}
