/**
 * One physical card: 52 × its copy + 13 × its suit + its rank − 1.
 * A game may hold each face several times; the copy keeps those apart on the board.
 */
export type Card = number;

export const RANKS = 'A23456789TJQK';
export const SUITS = 'CDHS';
export const ACE = 1;
export const KING = 13;
export const SUIT_SIZE = 13;
export const DECK_SIZE = 52;

export function makeCard(rank: number, suit: number, copy = 0): Card {
  return copy * DECK_SIZE + suit * SUIT_SIZE + rank - 1;
}

export function rankOf(card: Card): number {
  return (card % SUIT_SIZE) + 1;
}

/** The suit's index in `SUITS`. */
export function suitOf(card: Card): number {
  return Math.floor((card % DECK_SIZE) / SUIT_SIZE);
}

export function isRedSuit(suit: number): boolean {
  return suit === 1 || suit === 2;
}

/** `TH` for the ten of hearts. */
export function cardName(card: Card): string {
  return RANKS.charAt(rankOf(card) - 1) + SUITS.charAt(suitOf(card));
}

/** The card that `cardName` calls so, from the first deck. The name must be a card's. */
export function parseCard(name: string): Card {
  return makeCard(RANKS.indexOf(name.charAt(0)) + 1, SUITS.indexOf(name.charAt(1)));
}

/** Ace to king of each suit named, as in `HSHSHSHS`. */
export function freshDeck(suits: string): Card[] {
  return [...suits].flatMap((letter, index) => {
    const copy = suits.slice(0, index).split(letter).length - 1;
    return [...RANKS].map((_, rank) => makeCard(rank + 1, SUITS.indexOf(letter), copy));
  });
}

/** Whether `card` may lie on `under`, or travel with it. */
export type Fit = (card: Card, under: Card) => boolean;

export const descends: Fit = (card, under) => rankOf(card) + 1 === rankOf(under);

export const descendsInSuit: Fit = (card, under) =>
  descends(card, under) && suitOf(card) === suitOf(under);

export const alternates: Fit = (card, under) =>
  descends(card, under) && isRedSuit(suitOf(card)) !== isRedSuit(suitOf(under));
