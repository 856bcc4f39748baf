import type { Card, Fit } from './cards.ts';
import type { Declaration } from './declaration.ts';
import type { GameId } from './games.ts';
import type { CardPlay, Move, Notation } from './notation.ts';
import type { PileSet } from './pile-specs.ts';
import type { Pile } from './piles.ts';
import type { Position } from './position.ts';
import type { Refusal } from './refusals.ts';

export type Tap =
  | { readonly kind: 'play'; readonly play: CardPlay | 'stock' }
  /** The card is picked, and waits for a tap on one of these. It may have none. */
  | { readonly kind: 'pick'; readonly partners: readonly Pile[] }
  | { readonly kind: 'refusal'; readonly refusal: Refusal };

/** The part of the rules that building games and clearing games each work out in their own way. */
export interface KindRules extends PileSet {
  /** Before the shuffle. */
  readonly deck: readonly Card[];
  /** Taken out of the shuffled deck, and dealt first. */
  readonly takenOut: readonly Card[];
  /** The pile that each card goes to. Any foundation means its suit's. What is left is the stock. */
  readonly dealOrder: readonly Pile[];
  /** By `Pile`, how many cards the deal leaves face down in each column, place or reserve. */
  readonly dealtDown: readonly number[];

  /** Whether a card may be put on another in a column, and whether the two can then move as one. */
  readonly liesOn: Fit;
  readonly travelsWith: Fit;

  /** The move that a play stands for here, legal or not. A pair is one card put on the other. */
  moveOf(position: Position, play: CardPlay): Move | Refusal;
  /** The play that stands for a legal move. */
  playOf(position: Position, move: Move): CardPlay;
  /** The position after a move that is known to be legal, with all that it causes. */
  afterMove(position: Position, move: Move): Position;
  /** The position after all that happens by itself once a pile has changed. */
  settle(position: Position, pile: Pile): Position;

  isWon(position: Position): boolean;
  /** How much of the way to a win, from 0 at the deal to 1. */
  progress(position: Position): number;
  /** Whether any position offers it. */
  readonly hasFinish: boolean;
  offersFinish(position: Position): boolean;
}

/** A game's declaration, compiled. */
export interface Rules extends KindRules, Notation {
  readonly id: GameId;
  readonly declared: Declaration;

  /** The most cards that one use of the stock takes from it. */
  readonly draw: number;
  /** How often the waste may be turned back over. */
  readonly turnOverLimit: number;
  useStock(position: Position): Position | Refusal;
}
