// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every spot, rank and time.
import { ACE, type Card, KING, rankOf } from '../../engine/cards.ts';
import type { ClearingBoard } from '../clearing/search.ts';

/** A card of the layout. */
export interface Spot {
  readonly card: Card;
  /** The spots that it lies on, by their index. */
  readonly covers: readonly number[];
  /** Its share of the layout's key. Each set of cards that can be left has its own sum. */
  readonly key: number;
}

export interface Layout {
  readonly spots: readonly Spot[];
  /** The top of the waste, and then the stock in the order of turning. */
  readonly talon: readonly Card[];
  /** Whether king and ace are neighbours. */
  readonly wraps: boolean;
}

/** Turning the stock up to a time and then taking a spot's card, packed in an integer. */
export type Step = number;
const SPOT_BITS = 6;
export const spotOf = (step: Step): number => step & ((1 << SPOT_BITS) - 1);
export const timeOf = (step: Step): number => step >> SPOT_BITS;

/** Ranks index tables that have a spare entry at each end. */
const RANK_SLOTS = KING + 2;
const RANK_BITS = 4;
const NEVER = 127;

/** A position of Golf or TriPeaks, which differ only in their layouts and in `wraps`. */
export class Board implements ClearingBoard {
  layoutKey = 0;
  /** The rank on top of the waste. */
  talonKey: number;
  /** How many cards have been turned. */
  time = 0;

  private readonly spots: readonly Spot[];
  private readonly ranks: Uint8Array;
  /** For each spot, how many cards lie on it, or one if its own card has gone. */
  private readonly blockers: Uint8Array;
  // By rank.
  private readonly below = Uint8Array.from({ length: RANK_SLOTS }, (_, rank) => rank - 1);
  private readonly above = Uint8Array.from({ length: RANK_SLOTS }, (_, rank) => rank + 1);
  private readonly inLayout = new Uint8Array(RANK_SLOTS);
  // By time and rank: when a neighbour is next turned, and how many of the rank are still to come.
  private readonly nextChance: Uint8Array;
  private readonly inStock: Uint8Array;

  constructor({ spots, talon, wraps }: Layout) {
    if (wraps) {
      this.below[ACE] = KING;
      this.above[KING] = ACE;
    }
    this.talonKey = rankOf(talon[0]!);
    this.spots = spots;
    this.ranks = Uint8Array.from(spots, ({ card }) => rankOf(card));
    this.blockers = new Uint8Array(spots.length).fill(1);
    for (let spot = 0; spot < spots.length; spot++) this.shift(spot, 1);

    this.nextChance = new Uint8Array(talon.length * RANK_SLOTS).fill(NEVER);
    this.inStock = new Uint8Array(talon.length * RANK_SLOTS);
    for (let time = talon.length - 1; time > 0; time--) {
      const rank = rankOf(talon[time]!);
      const now = time * RANK_SLOTS;
      const before = now - RANK_SLOTS;
      this.nextChance.copyWithin(before, now, now + RANK_SLOTS);
      this.nextChance[before + this.below[rank]!] = time;
      this.nextChance[before + this.above[rank]!] = time;
      this.inStock.copyWithin(before, now, now + RANK_SLOTS);
      this.inStock[before + rank]!++;
    }
  }

  /** Each free card, at its first chance. To take it later would only use more of the stock. */
  list(steps: Step[]): void {
    if (this.lacksNeighbours(ACE) || this.lacksNeighbours(ACE + 1)) return;
    const { blockers, ranks, below, above, talonKey: top } = this;
    for (let spot = 0; spot < blockers.length; spot++) {
      if (blockers[spot] !== 0) continue;
      const rank = ranks[spot]!;
      const fitsNow = top === below[rank] || top === above[rank];
      const time = fitsNow ? this.time : this.nextChance[this.time * RANK_SLOTS + rank]!;
      if (time !== NEVER) steps.push((time << SPOT_BITS) | spot);
    }
  }

  /**
   * Every card of the layout needs a neighbour of its own to land on. Going up by twos, each rank
   * uses what is left of the rank below before it takes from the rank above.
   */
  private lacksNeighbours(lowest: number): boolean {
    let spare = this.supply(this.below[lowest]!);
    for (let rank = lowest; rank <= KING; rank += 2) {
      spare = this.supply(this.above[rank]!) - Math.max(0, this.inLayout[rank]! - spare);
      if (spare < 0) return true;
    }
    return false;
  }

  /** How many cards of a rank can still be the top of the waste. */
  private supply(rank: number): number {
    const inStock = this.inStock[this.time * RANK_SLOTS + rank]!;
    return this.inLayout[rank]! + inStock + Number(rank === this.talonKey);
  }

  make(step: Step): number {
    const memo = (this.time << RANK_BITS) | this.talonKey;
    this.shift(spotOf(step), -1);
    this.time = timeOf(step);
    this.talonKey = this.ranks[spotOf(step)]!;
    return memo;
  }

  unmake(step: Step, memo: number): void {
    this.shift(spotOf(step), 1);
    this.time = memo >> RANK_BITS;
    this.talonKey = memo & ((1 << RANK_BITS) - 1);
  }

  /** Puts a spot's card in the layout (`sign` 1) or takes it out (−1). */
  private shift(spot: number, sign: number): void {
    const { covers, key } = this.spots[spot]!;
    this.layoutKey += sign * key;
    this.inLayout[this.ranks[spot]!]! += sign;
    this.blockers[spot]! -= sign;
    for (const covered of covers) this.blockers[covered]! += sign;
  }
}
