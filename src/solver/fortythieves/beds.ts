// biome-ignore-all lint/style/noNonNullAssertion: every bed is an index below `size`.
import { type Card, descendsInSuit } from '../../engine/cards.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import { DECK_SIZE } from '../card-tables.ts';

/** A card without its copy. */
export type Face = number;
export const faceOf = (card: Card): Face => card % DECK_SIZE;
/** The top of an empty pile. It is not one more than any face, so nothing seems to fit it. */
export const NO_CARD: Face = 63;

/** An index into `Beds`. A bed is a run of the first position, with all that lies beneath it. */
export type Bed = number;
export const FLOOR: Bed = 0;
const MOST_BEDS = 2 * DECK_SIZE + 1;

export class Beds {
  size = 1;
  // A bed's top run.
  readonly tops = new Uint8Array(MOST_BEDS).fill(NO_CARD);
  readonly lengths = new Uint8Array(MOST_BEDS);
  readonly below = new Uint8Array(MOST_BEDS);

  /** Cuts a column into runs, and returns the top one. */
  add(position: Position, column: Pile): Bed {
    let bed = FLOOR;
    for (const card of cardsIn(position, column)) {
      if (bed === FLOOR || !descendsInSuit(card, this.tops[bed]!)) {
        this.below[this.size] = bed;
        bed = this.size++;
      }
      this.tops[bed] = faceOf(card);
      this.lengths[bed]!++;
    }
    return bed;
  }
}
