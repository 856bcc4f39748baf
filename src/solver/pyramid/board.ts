// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every place, rank and index.
import { type Card, KING, rankOf } from '../../engine/cards.ts';
import { highestBit, lowestBit } from '../../search/bits.ts';
import type { ClearingBoard } from '../clearing/search.ts';
import { Pairings } from './pairings.ts';

export interface Layout {
  /** Undefined where a card has gone. */
  readonly places: readonly (Card | undefined)[];
  /** For each place, a bit for each that lies on it. */
  readonly coveredBy: readonly number[];
  /** The waste from its bottom, and then the stock in the order of turning, less their kings. */
  readonly talon: readonly Card[];
  readonly wasteSize: number;
  readonly turnOversLeft: number;
}

/** Where a card is: its place, or `TALON` plus its index there. */
export type Spot = number;
export const TALON = 32;
const SPOT_BITS = 6;
const SPOT_MASK = (1 << SPOT_BITS) - 1;

/** A time is a pass through the stock, and an index in the talon before which all is turned. */
const PASS = 32;

/**
 * Turning the stock up to a time and then taking two spots, packed in an integer. A king is both
 * spots. The highest bit puts off a pair from the talon, which frees nothing in the pyramid.
 */
export type Step = number;
const TIME_SHIFT = 2 * SPOT_BITS;
const TRIED_LAST = (4 * PASS) << TIME_SHIFT;
const stepOf = (time: number, first: Spot, second: Spot): Step =>
  (time << TIME_SHIFT) | (first << SPOT_BITS) | second;
const firstOf = (step: Step): Spot => (step >> SPOT_BITS) & SPOT_MASK;
const secondOf = (step: Step): Spot => step & SPOT_MASK;
export const spotsOf = (step: Step): Spot[] => [...new Set([firstOf(step), secondOf(step)])];
const timeOf = (step: Step): number => (step & (TRIED_LAST - 1)) >> TIME_SHIFT;

/** A Pyramid position. The talon keeps its order from pass to pass, so it is a bit for each card. */
export class Board implements ClearingBoard {
  /** A bit for each place that has its card. */
  layoutKey = 0;
  /** A bit for each card of the talon that is left. */
  talonKey = 0;
  time: number;

  private readonly coveredBy: Int32Array;
  /** The time at which the last pass is over. */
  private readonly end: number;
  private readonly ranks = new Uint8Array(SPOT_MASK + 1);
  // The bits of each rank's cards.
  private readonly placesOf = new Int32Array(KING + 1);
  private readonly talonOf = new Int32Array(KING + 1);
  private readonly pairings: Pairings;

  constructor(layout: Layout) {
    layout.places.forEach((card, place) => {
      if (card === undefined) return;
      this.ranks[place] = rankOf(card);
      this.placesOf[rankOf(card)]! |= 1 << place;
      this.flip(place);
    });
    layout.talon.forEach((card, index) => {
      this.ranks[TALON + index] = rankOf(card);
      this.talonOf[rankOf(card)]! |= 1 << index;
      this.flip(TALON + index);
    });
    this.coveredBy = Int32Array.from(layout.coveredBy);
    this.time = layout.wasteSize;
    this.end = (layout.turnOversLeft + 1) * PASS;
    this.pairings = new Pairings(layout.coveredBy, this.placesOf, this.talonOf);
  }

  list(steps: Step[]): void {
    if (!this.pairings.arePossible(this.layoutKey, this.talonKey)) return;
    const free = this.freePlaces();
    // A king is no card's partner, so a free one goes at once.
    const kings = free & this.placesOf[KING]!;
    if (kings !== 0) {
      steps.push(stepOf(this.time, lowestBit(kings), lowestBit(kings)));
      return;
    }
    for (let left = free; left !== 0; left &= left - 1) this.listPartners(steps, left);
    this.listTalonPairs(steps);
  }

  private freePlaces(): number {
    let free = 0;
    for (let left = this.layoutKey; left !== 0; left &= left - 1) {
      if ((this.coveredBy[lowestBit(left)]! & this.layoutKey) === 0) free |= left & -left;
    }
    return free;
  }

  /** Pairs the first of these free places with the others, and with the talon. */
  private listPartners(steps: Step[], free: number): void {
    const place = lowestBit(free);
    const partner = KING - this.ranks[place]!;
    for (let left = free & this.placesOf[partner]!; left !== 0; left &= left - 1) {
      steps.push(stepOf(this.time, place, lowestBit(left)));
    }
    const wasteTop = highestBit(this.talonKey & ((1 << (this.time % PASS)) - 1));
    for (let left = this.talonKey & this.talonOf[partner]!; left !== 0; left &= left - 1) {
      const index = lowestBit(left);
      const time =
        index === wasteTop ? this.time - (this.time % PASS) + index : this.whenTop(index);
      if (time < this.end) steps.push(stepOf(time, place, TALON + index));
    }
  }

  /** Neighbours in the talon show together when the second is the top of the stock. */
  private listTalonPairs(steps: Step[]): void {
    const { ranks } = this;
    let previous = lowestBit(this.talonKey);
    for (let left = this.talonKey & (this.talonKey - 1); left !== 0; left &= left - 1) {
      const index = lowestBit(left);
      if (ranks[TALON + previous]! + ranks[TALON + index]! === KING) {
        const time = this.whenTop(index);
        if (time < this.end) steps.push(TRIED_LAST | stepOf(time, TALON + previous, TALON + index));
      }
      previous = index;
    }
  }

  /** When a card of the talon is next the top of the stock. */
  private whenTop(index: number): number {
    const turned = this.time % PASS;
    return this.time - turned + index + (index < turned ? PASS : 0);
  }

  make(step: Step): number {
    const memo = this.time;
    this.flipBoth(step);
    // Cards that have gone need no turning, so equal positions get equal times.
    const turned = timeOf(step) % PASS;
    this.time = timeOf(step) - turned + highestBit(this.talonKey & ((1 << turned) - 1)) + 1;
    return memo;
  }

  unmake(step: Step, memo: number): void {
    this.flipBoth(step);
    this.time = memo;
  }

  private flipBoth(step: Step): void {
    this.flip(firstOf(step));
    if (secondOf(step) !== firstOf(step)) this.flip(secondOf(step));
  }

  private flip(spot: Spot): void {
    if (spot < TALON) this.layoutKey ^= 1 << spot;
    else this.talonKey ^= 1 << (spot - TALON);
  }
}
