import type { Card } from './cards.ts';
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

/** All that differs between games. `buildingGame` and `clearingGame` fill in most of it. */
export interface Rules extends PileSet, Notation {
  readonly id: GameId;
  readonly kind: 'building' | 'clearing';

  /** Before the shuffle. */
  readonly deck: readonly Card[];
  /** The pile that each card of the shuffled deck goes to. What is left is the stock. */
  readonly dealOrder: readonly Pile[];
  /** By `Pile`, how many cards the deal leaves face down in each column or place. */
  readonly dealtDown: readonly number[];
  /** Whether `describeDeal` lists the waste. Klondike's published form has none. */
  readonly describesWaste: boolean;

  /** How many cards one use of the stock takes from it. */
  readonly draw: number;
  /** How often the waste may be turned back over. */
  readonly turnOverLimit: number;
  useStock(position: Position): Position | Refusal;

  /** The move that a play stands for here, legal or not. A pair is one card put on the other. */
  moveOf(position: Position, play: CardPlay): Move | Refusal;
  /** The play that stands for a legal move. */
  playOf(position: Position, move: Move): CardPlay;
  /** The position after a move that is known to be legal, with all that it causes. */
  afterMove(position: Position, move: Move): Position;
  /** Whether a legal play counts towards the least time that a win may take. */
  isPaced(play: CardPlay): boolean;

  isWon(position: Position): boolean;
  /** How much of the way to a win, from 0 at the deal to 1. */
  progress(position: Position): number;
  /** Whether any position offers it. */
  readonly hasFinish: boolean;
  offersFinish(position: Position): boolean;

  /** How much a tap prefers this occupied column to others that take the cards. */
  tapBonus?(position: Position, move: Move): number;
  /** Whether a legal move home cannot cost the game. */
  isSafeHome(position: Position, move: Move): boolean;
}
