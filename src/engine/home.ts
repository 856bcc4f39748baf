import { ACE, type Card, rankOf, SUIT_SIZE, suitOf } from './cards.ts';
import type { PileSet } from './pile-specs.ts';
import { NO_PILE, type Pile } from './piles.ts';
import { cardsIn, countCards, type Position, sizeOf } from './position.ts';

export function cardsHome(set: PileSet, position: Position): number {
  return countCards(position, set.foundations);
}

export function foundationsOf(set: PileSet, card: Card): readonly Pile[] {
  return set.foundationsBySuit[suitOf(card)] as readonly Pile[];
}

/** The first foundation of the card's suit, whatever it holds. */
export function foundationOf(set: PileSet, card: Card): Pile {
  return foundationsOf(set, card)[0] ?? NO_PILE;
}

/** The rank that every foundation starts at. Where it is dealt, its card never leaves home. */
export function firstRank(set: PileSet, position: Position): number {
  if (!set.wraps) return ACE;
  for (const pile of set.foundations) {
    if (sizeOf(position, pile) > 0) return rankOf(cardsIn(position, pile)[0] as Card);
  }
  return ACE;
}

/** How many cards lie under this one once it is home. */
export function heightAtHome(set: PileSet, position: Position, card: Card): number {
  const height = rankOf(card) - firstRank(set, position);
  return height < 0 ? height + SUIT_SIZE : height;
}

/** The first foundation on which the card comes next, or `NO_PILE`. */
export function homeFor(set: PileSet, position: Position, card: Card): Pile {
  const under = heightAtHome(set, position, card);
  const ofSuit = foundationsOf(set, card);
  for (let index = 0; index < ofSuit.length; index++) {
    if (sizeOf(position, ofSuit[index] as Pile) === under) return ofSuit[index] as Pile;
  }
  return NO_PILE;
}

/** How many cards are on the lowest of a suit's foundations. */
export function lowestFoundation(set: PileSet, position: Position, suit: number): number {
  let lowest = Infinity;
  for (const pile of set.foundationsBySuit[suit] ?? []) {
    lowest = Math.min(lowest, sizeOf(position, pile));
  }
  return lowest;
}

/** The cards that one action brought back from home, by a move or by Undo. */
export function cardsLeavingHome(set: PileSet, before: Position, after: Position): Card[] {
  return set.foundations.flatMap((pile) => cardsIn(before, pile).slice(sizeOf(after, pile)));
}
