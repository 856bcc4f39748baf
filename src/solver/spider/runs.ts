// biome-ignore-all lint/style/noNonNullAssertion: every run is an index below `size`.
import { type Card, KING, rankOf, SUIT_SIZE, suitOf } from '../../engine/cards.ts';
import { scramble } from '../hash.ts';

/** A card without its copy: 16 × its suit + its rank, so one more is the next card in suit. */
export type Face = number;
/** An index into `Runs`. A run knows the one beneath it, so the top run stands for its column. */
export type Run = number;

export const EMPTY: Run = 0;

export const faceOf = (card: Card): Face => (suitOf(card) << 4) | rankOf(card);
export const rankOfFace = (face: Face): number => face & 15;

/** What a run costs, by what it lies on. Tuned on four suits, for wins per node. */
const COST = {
  /** On nothing: it takes up a column, which a king has to. */
  foot: 18,
  kingAtFoot: 8,
  /** On the next rank up, but of another suit or face down. */
  step: 43,
  stepAboveKnot: 51,
  /** On any other rank, which is a knot. The run's own rank is added. */
  knot: 32,
  /** More for a column's first knot, and for a run that holds the rank that it covers. */
  firstKnot: 5,
  overlap: 11,
  /** Taken off when a run goes home. */
  home: 15,
};

/** Taken off by a run's length: one long run and one short are better than two middling ones. */
const LENGTH_BONUS = Uint8Array.from({ length: SUIT_SIZE }, (_, length) => (length * length) / 12);

/** Any odd number: it makes the second half of a hash differ from the first. */
const SECOND_HASH = 0x2c1b3c6d;

/**
 * Columns as linked lists of runs in one suit. A run never changes, so positions share them, and a
 * move makes one or two new ones however many cards it carries. A face-down card is a run of its
 * own, which is all that being face down means to a solver that sees it.
 */
export class Runs {
  size = 1;
  readonly capacity: number;
  readonly below: Int32Array;
  /** The run's lowest card, on which others land. */
  readonly tip: Uint8Array;
  readonly length: Uint8Array;
  // The rest describe the whole column, from its foot up to this run.
  readonly cost: Int16Array;
  readonly hashLow: Int32Array;
  readonly hashHigh: Int32Array;
  /** A hash of the knots alone, or zero. Moves that can be taken back leave it as it is. */
  readonly shape: Uint16Array;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.below = new Int32Array(capacity);
    this.tip = new Uint8Array(capacity);
    this.length = new Uint8Array(capacity);
    this.cost = new Int16Array(capacity);
    this.hashLow = new Int32Array(capacity);
    this.hashHigh = new Int32Array(capacity);
    this.shape = new Uint16Array(capacity);
  }

  /** Puts cards on a column as a run of their own. */
  stack(under: Run, tip: Face, length: number): Run {
    const run = this.size++;
    const cards = (tip << 4) | length;
    this.below[run] = under;
    this.tip[run] = tip;
    this.length[run] = length;
    this.cost[run] = this.costOfStack(under, tip, length);
    this.hashLow[run] = scramble(this.hashLow[under]! ^ cards);
    this.hashHigh[run] = scramble(this.hashHigh[under]! ^ Math.imul(cards, SECOND_HASH));
    this.shape[run] = this.shapeUnder(under, tip + length - 1);
    return run;
  }

  /** Puts cards on a face-up card: they join its run if they can, and a full run goes home. */
  land(under: Run, tip: Face, length: number): Run {
    if (this.tip[under] !== tip + length) return this.stack(under, tip, length);
    const below = this.below[under]!;
    const joined = length + this.length[under]!;
    return joined < SUIT_SIZE ? this.stack(below, tip, joined) : below;
  }

  /** The column that is left when `count` cards of its top run are taken. */
  lift(run: Run, count: number): Run {
    const below = this.below[run]!;
    const left = this.length[run]! - count;
    return left === 0 ? below : this.stack(below, this.tip[run]! + count, left);
  }

  /** The cost of the column that `land` would make. */
  costOfLanding(under: Run, tip: Face, length: number): number {
    if (this.tip[under] !== tip + length) return this.costOfStack(under, tip, length);
    const below = this.below[under]!;
    const joined = length + this.length[under]!;
    if (joined < SUIT_SIZE) return this.costOfStack(below, tip, joined);
    return this.cost[below]! - COST.home;
  }

  /** The cost of the column that `lift` would leave. */
  costOfLifting(run: Run, count: number): number {
    const below = this.below[run]!;
    const left = this.length[run]! - count;
    return left === 0 ? this.cost[below]! : this.costOfStack(below, this.tip[run]! + count, left);
  }

  /** The shape of a column with one more card on it. */
  shapeUnder(under: Run, card: Face): number {
    const shape = this.shape[under]!;
    if (under === EMPTY || rankOfFace(this.tip[under]!) === rankOfFace(card) + 1) return shape;
    return scramble((shape << 8) | card) & 0xffff || 1;
  }

  private costOfStack(under: Run, tip: Face, length: number): number {
    const lowest = rankOfFace(tip);
    const highest = lowest + length - 1;
    const cost = this.cost[under]! - LENGTH_BONUS[length]!;
    if (under === EMPTY) return cost + (highest === KING ? COST.kingAtFoot : COST.foot);
    const covered = rankOfFace(this.tip[under]!);
    const isKnotted = this.shape[under] !== 0;
    if (covered === highest + 1) return cost + (isKnotted ? COST.stepAboveKnot : COST.step);
    const overlap = lowest <= covered && covered <= highest ? COST.overlap : 0;
    return cost + COST.knot + highest + overlap + (isKnotted ? 0 : COST.firstKnot);
  }
}
