import { type Fit, freshDeck } from './cards.ts';
import type { Move, Play } from './notation.ts';
import { isColumn, type Pile, parsePiles } from './piles.ts';
import type { Position } from './position.ts';

export type RefusalReason =
  | 'no-such-move'
  | 'face-down'
  | 'not-a-run'
  | 'stays-home'
  | 'not-next-home'
  | 'runs-go-home'
  | 'wrong-rank'
  | 'wrong-colour'
  | 'kings-only'
  | 'cell-full'
  | 'one-card-only'
  | 'run-too-long'
  | 'stock-empty'
  | 'empty-column'
  | 'too-few-cards'
  | 'not-ready'
  | 'nothing-to-undo'
  | 'already-won';

export interface Refusal {
  readonly refused: RefusalReason;
  /** With `run-too-long`: how many cards could move. */
  readonly limit?: number;
}

export function isRefusal<T extends object>(outcome: T | Refusal): outcome is Refusal {
  return 'refused' in outcome;
}

/** The piles and cards that a game is played with. */
export interface Equipment {
  readonly deck: readonly number[];
  readonly piles: readonly Pile[];
  readonly columns: readonly Pile[];
}

export function equip(suits: string, pileNames: string): Equipment {
  const piles = parsePiles(pileNames);
  return { deck: freshDeck(suits), piles, columns: piles.filter(isColumn) };
}

/** All that differs between games. What they share is in `moves.ts`. */
export interface Rules extends Equipment {
  readonly family: 'klondike' | 'spider' | 'freecell';
  /** How many cards the deal gives each column, and whether all but the top one lie face down. */
  readonly heights: readonly number[];
  readonly dealsFaceDown: boolean;
  /** How many cards one use of the stock takes from it. */
  readonly draw: number;
  /** What a card may lie on, and what makes cards a run that travels together. */
  readonly liesOn: Fit;
  readonly travelsWith: Fit;
  /** Whether a card that is home may come back. */
  readonly takesBack: boolean;
  /** The family's own objection to a move, if any. */
  objection(position: Position, move: Move): Refusal | null;
  /** What happens by itself after cards land on a column. */
  settle?(position: Position, column: Pile): Position;
  useStock?(position: Position): Position | Refusal;
  offersFinish(position: Position): boolean;
  hint(position: Position): Exclude<Play, 'finish'> | null;
}
