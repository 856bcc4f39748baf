// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every place and rank.
import { ACE, KING } from '../../engine/cards.ts';
import { countBits, lowestBit } from '../../search/bits.ts';

/** Asks of two ranks that add up to 13, alone, whether their cards in the pyramid can all go. */
export class Pairings {
  /** For each place, a bit for each that has to be empty before it is free. */
  private readonly buriedBy: Int32Array;
  // The bits of each rank's cards.
  private readonly placesOf: Int32Array;
  private readonly talonOf: Int32Array;

  constructor(coveredBy: readonly number[], placesOf: Int32Array, talonOf: Int32Array) {
    this.placesOf = placesOf;
    this.talonOf = talonOf;
    this.buriedBy = Int32Array.from(coveredBy);
    for (let place = coveredBy.length - 1; place >= 0; place--) {
      for (let left = coveredBy[place]!; left !== 0; left &= left - 1) {
        this.buriedBy[place]! |= this.buriedBy[lowestBit(left)]!;
      }
    }
  }

  /** False proves that the game is lost. Each argument has a bit for each card that is left. */
  arePossible(places: number, talon: number): boolean {
    const { placesOf, talonOf } = this;
    for (let low = ACE, high = KING - ACE; low < high; low++, high--) {
      const lows = places & placesOf[low]!;
      const highs = places & placesOf[high]!;
      // Those for which the talon has no partner must pair with each other.
      const pairs = countBits(lows) - countBits(talon & talonOf[high]!);
      if (!this.canPair(lows, highs, pairs)) return false;
    }
    return true;
  }

  /** Whether these places make that many pairs, none with a card that lies over its partner. */
  private canPair(lows: number, highs: number, pairs: number): boolean {
    if (pairs <= 0) return true;
    if (lows === 0) return false;
    const low = lowestBit(lows);
    const otherLows = lows & (lows - 1);
    for (let left = highs & ~this.buriedBy[low]!; left !== 0; left &= left - 1) {
      const high = lowestBit(left);
      const isApart = (this.buriedBy[high]! & (1 << low)) === 0;
      if (isApart && this.canPair(otherLows, highs ^ (1 << high), pairs - 1)) return true;
    }
    return this.canPair(otherLows, highs, pairs);
  }
}
