import type { Card, Fit } from './cards.ts';
import type { Move } from './notation.ts';
import { NO_PILE, type Pile, type Selection } from './piles.ts';

/** Never changed once made, so Undo is the position before, and positions share their piles. */
export interface Position {
  /** By `Pile`, each from its buried card to its top. The stock's next card is its top. */
  readonly piles: readonly (readonly Card[])[];
  /** By `Pile`, how many cards wait face down in each column or place. */
  readonly down: readonly number[];
  /** How often the waste has been turned over. After once, the player has seen the whole stock. */
  readonly turnOvers: number;
}

const NO_CARDS: readonly Card[] = [];

export function cardsIn(position: Position, pile: Pile): readonly Card[] {
  // Reading an array at −1 would slow every later read here.
  return pile === NO_PILE ? NO_CARDS : (position.piles[pile] as readonly Card[]);
}

export function sizeOf(position: Position, pile: Pile): number {
  return cardsIn(position, pile).length;
}

export function isEmpty(position: Position, pile: Pile): boolean {
  return sizeOf(position, pile) === 0;
}

/** The card that has `count − 1` others on it: the top one by default. */
export function topOf(position: Position, pile: Pile, count = 1): Card | undefined {
  const cards = cardsIn(position, pile);
  return count > cards.length ? undefined : cards[cards.length - count];
}

/** The face-down cards of a column or a place. `viewPile` answers for the stock too. */
export function downIn(position: Position, pile: Pile): number {
  return position.down[pile] ?? 0;
}

export function faceUpIn(position: Position, pile: Pile): number {
  return sizeOf(position, pile) - downIn(position, pile);
}

/** How many face-up cards on top of a column each fit the one beneath. */
export function runLength(position: Position, column: Pile, fits: Fit): number {
  const cards = cardsIn(position, column);
  const faceUp = faceUpIn(position, column);
  let length = Math.min(1, faceUp);
  while (length < faceUp) {
    const index = cards.length - length;
    if (!fits(cards[index] as Card, cards[index - 1] as Card)) break;
    length++;
  }
  return length;
}

/** How many cards these piles hold between them. */
export function countCards(position: Position, piles: readonly Pile[]): number {
  let count = 0;
  for (let index = 0; index < piles.length; index++) {
    count += sizeOf(position, piles[index] as Pile);
  }
  return count;
}

/** A card of the game, with all that lies on it. */
export function findCard(position: Position, card: Card): Selection {
  const from = position.piles.findIndex((cards) => cards.includes(card));
  return { from, count: sizeOf(position, from) - cardsIn(position, from).indexOf(card) };
}

/** Whether moving these cards leaves a face-down card on top, which then turns. */
export function turnsCard(position: Position, { from, count }: Selection): boolean {
  return downIn(position, from) > 0 && count === faceUpIn(position, from);
}

/** A copy that is cut short, or has room on top. `slice` and `concat` would double a move's cost. */
function resize(cards: readonly Card[], size: number): Card[] {
  const copy = new Array<Card>(size);
  const kept = Math.min(size, cards.length);
  for (let index = 0; index < kept; index++) copy[index] = cards[index] as Card;
  return copy;
}

/** Deals the top cards of a pile, one to each of these columns. */
export function dealTo(position: Position, from: Pile, columns: readonly Pile[]): Position {
  const stock = cardsIn(position, from);
  const piles = position.piles.slice();
  let left = stock.length;
  for (const column of columns) {
    const cards = cardsIn(position, column);
    const grown = resize(cards, cards.length + 1);
    grown[cards.length] = stock[--left] as Card;
    piles[column] = grown;
  }
  piles[from] = resize(stock, left);
  return { piles, down: position.down, turnOvers: position.turnOvers };
}

/** Moves cards without asking the rules. Moved `oneByOne`, they land in reverse order. */
export function shift(position: Position, move: Move, oneByOne = false): Position {
  const source = cardsIn(position, move.from);
  const target = cardsIn(position, move.to);
  const grown = resize(target, target.length + move.count);
  for (let index = 0; index < move.count; index++) {
    const depth = oneByOne ? index + 1 : move.count - index;
    grown[target.length + index] = source[source.length - depth] as Card;
  }
  const piles = position.piles.slice();
  piles[move.from] = resize(source, source.length - move.count);
  piles[move.to] = grown;
  const down = turnsCard(position, move)
    ? position.down.map((count, column) => (column === move.from ? count - 1 : count))
    : position.down;
  return { piles, down, turnOvers: position.turnOvers };
}
