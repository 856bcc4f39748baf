// biome-ignore-all lint/style/noNonNullAssertion: the tables cover every card and suit.
import { type Card, isRedSuit, KING, rankOf, suitOf } from '../engine/cards.ts';

export const DECK_SIZE = 52;
export const SUIT_COUNT = 4;

function tabulate(entry: (card: Card) => number): Uint8Array {
  return Uint8Array.from({ length: DECK_SIZE }, (_, card) => entry(card));
}

export const RANK = tabulate(rankOf);
export const SUIT = tabulate(suitOf);

/** A kind is a rank and a colour. Its two cards are twins: in a column, either serves. */
const kindOf = (rank: number, isRed: boolean): number => 2 * (rank - 1) + Number(isRed);

/** The kind that stands for an empty column, which is what a king lies on. */
export const VACANCY = 26;
export const KIND_COUNT = VACANCY + 1;

export const KIND = tabulate((card) => kindOf(rankOf(card), isRedSuit(suitOf(card))));

/** The kind that each card may lie on. */
export const HOST = tabulate((card) =>
  rankOf(card) === KING ? VACANCY : kindOf(rankOf(card) + 1, !isRedSuit(suitOf(card))),
);

/** The two cards of kind `k` are at `2 × k` and `2 × k + 1`. */
export const TWINS = tabulate((card) => card).sort((a, b) => KIND[a]! - KIND[b]!);

/**
 * The highest rank of a suit that is never needed in a column: what could lie on it can go home
 * instead, and so can what could lie on that. `home` is the height of each foundation.
 */
export function safeRank(home: Uint8Array, suit: number): number {
  // The suits run black, red, red, black.
  const otherColour = Math.min(home[suit ^ 1]!, home[suit ^ 2]!);
  return Math.min(otherColour + 2, home[suit ^ 3]! + 3);
}
