import { type Card, KING, rankOf, SUIT_SIZE, suitOf } from '../../engine/cards.ts';
import { WEIGHT } from './weights.ts';

/** A card without its copy: 16 × its suit + its rank, so one more is the next card in suit. */
export type Face = number;
/** An index into `Runs`. A run knows the one beneath it, so the top run stands for its column. */
export type Run = number;

export const EMPTY: Run = 0;
const RANK_BITS = 4;
const RANK_MASK = 15;
const MOST_KNOTS = 16;

export const faceOf = (card: Card): Face => (suitOf(card) << RANK_BITS) | rankOf(card);
export const rankOfFace = (face: Face): number => face & RANK_MASK;

const KNOT_COST = Int32Array.from({ length: MOST_KNOTS }, (_, knots) =>
  Math.round(WEIGHT.knot + (2 * WEIGHT.shallowKnot) / (knots + 2)),
);
const LENGTH_BONUS = Int32Array.from({ length: SUIT_SIZE + 1 }, (_, length) =>
  Math.round((WEIGHT.fullRun * length * length) / (SUIT_SIZE * SUIT_SIZE)),
);

function mix(hash: number, value: number, multiplier: number): number {
  const once = Math.imul(hash ^ value, multiplier);
  const twice = Math.imul(once ^ (once >>> 15), multiplier);
  return twice ^ (twice >>> 13);
}

/**
 * Columns as linked lists of runs in one suit. A run never changes, so positions share them, and a
 * move makes one or two new ones however many cards it carries. A face-down card is a run of its
 * own, which is all that being face down means to a solver that sees it.
 */
export class Runs {
  size = 1;
  readonly below: Int32Array;
  /** The run's lowest card, on which others land. */
  readonly tip: Uint8Array;
  readonly length: Uint8Array;
  /** These describe the whole column, from its foot up to this run. */
  readonly cost: Int16Array;
  readonly knots: Uint8Array;
  readonly hashLow: Int32Array;
  readonly hashHigh: Int32Array;
  /** A hash of the knots alone. Moves that can be taken back leave it as it is. */
  readonly shape: Int32Array;

  constructor(readonly capacity: number) {
    this.below = new Int32Array(capacity);
    this.tip = new Uint8Array(capacity);
    this.length = new Uint8Array(capacity);
    this.cost = new Int16Array(capacity);
    this.knots = new Uint8Array(capacity);
    this.hashLow = new Int32Array(capacity);
    this.hashHigh = new Int32Array(capacity);
    this.shape = new Int32Array(capacity);
  }

  /** The cost of the column that `stack` would make. */
  costOfStack(under: Run, tip: Face, length: number): number {
    const rank = rankOfFace(tip) + length - 1;
    const cost = (this.cost[under] as number) - (LENGTH_BONUS[length] as number);
    if (under === EMPTY) return cost + (rank === KING ? WEIGHT.kingAtFoot : WEIGHT.foot);
    const covered = rankOfFace(this.tip[under] as Face);
    if (covered === rank + 1) return cost + WEIGHT.step;
    const knot = KNOT_COST[Math.min(this.knots[under] as number, MOST_KNOTS - 1)] as number;
    return cost + knot + (rank > covered ? WEIGHT.uphill : 0) + (rank === KING ? WEIGHT.king : 0);
  }

  /** The cost of the column that `land` would make. */
  costOfLanding(under: Run, tip: Face, length: number): number {
    if (this.tip[under] !== tip + length) return this.costOfStack(under, tip, length);
    const below = this.below[under] as Run;
    const joined = length + (this.length[under] as number);
    if (joined < SUIT_SIZE) return this.costOfStack(below, tip, joined);
    return (this.cost[below] as number) - WEIGHT.home;
  }

  /** The cost of the column that `lift` would leave. */
  costOfLifting(run: Run, count: number): number {
    const below = this.below[run] as Run;
    const left = (this.length[run] as number) - count;
    if (left === 0) return this.cost[below] as number;
    return this.costOfStack(below, (this.tip[run] as Face) + count, left);
  }

  /** Puts cards on a column as a run of their own. */
  stack(under: Run, tip: Face, length: number): Run {
    const run = this.size++;
    const head = tip + length - 1;
    const isKnot = under !== EMPTY && rankOfFace(this.tip[under] as Face) !== rankOfFace(head) + 1;
    const cards = (tip << RANK_BITS) | length;
    this.below[run] = under;
    this.tip[run] = tip;
    this.length[run] = length;
    this.cost[run] = this.costOfStack(under, tip, length);
    this.knots[run] = (this.knots[under] as number) + (isKnot ? 1 : 0);
    this.hashLow[run] = mix(this.hashLow[under] as number, cards, 0x2c1b3c6d);
    this.hashHigh[run] = mix(this.hashHigh[under] as number, cards, 0x297a2d39);
    const shape = this.shape[under] as number;
    this.shape[run] = isKnot ? mix(shape, head, 0x2c1b3c6d) : shape;
    return run;
  }

  /** Puts cards on a face-up card: they join its run if they can, and a full run goes home. */
  land(under: Run, tip: Face, length: number): Run {
    if (this.tip[under] !== tip + length) return this.stack(under, tip, length);
    const below = this.below[under] as Run;
    const joined = length + (this.length[under] as number);
    return joined < SUIT_SIZE ? this.stack(below, tip, joined) : below;
  }

  /** The column that is left when `count` cards of its top run are taken. */
  lift(run: Run, count: number): Run {
    const below = this.below[run] as Run;
    const left = (this.length[run] as number) - count;
    return left === 0 ? below : this.stack(below, (this.tip[run] as Face) + count, left);
  }
}
