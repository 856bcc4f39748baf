// biome-ignore-all lint/style/noNonNullAssertion: the tables cover every set of ranks and depth.
import { SUIT_SIZE } from '../../engine/cards.ts';
import { countBits, lowestBit, WORD_BITS } from '../../search/bits.ts';
import { RANK, SUIT, SUIT_COUNT } from '../card-tables.ts';
import type { Face } from './beds.ts';
import { type Board, STOCK } from './board.ts';
import { COST, EASY_RUNS } from './weights.ts';

/** A bit for each rank of a suit, from the ace up. */
type Ranks = number;
const ALL_RANKS: Ranks = (1 << SUIT_SIZE) - 1;

/** What a foundation cannot have yet for want of a buried card, though it is not buried itself. */
const strandedBy = (buried: Ranks): Ranks => -(buried & -buried) & ~buried & ALL_RANKS;
const countRuns = (ranks: Ranks): number => countBits(ranks & ~(ranks >> 1));

/** By the ranks of one copy of a suit that are buried. */
const STRANDED_RUNS = Uint8Array.from({ length: ALL_RANKS + 1 }, (_, buried) =>
  countRuns(strandedBy(buried)),
);

/**
 * What it costs to have a waste to dig out. By the time that the dig reaches a card, the stock is
 * gone, and whatever cannot go home without that card or one beneath it is stranded in the columns.
 */
export class WasteCosts {
  /** By its number of cards: the cost of the board's waste, cut short or with the next card on it. */
  readonly bySize: Float64Array;
  private readonly board: Board;
  /** For each suit, the ranks with one copy buried, and then those with both. */
  private readonly buried = new Uint16Array(2 * SUIT_COUNT);
  private size = 0;
  private runs = 0;
  private peakRuns = 0;

  constructor(board: Board) {
    this.board = board;
    this.bySize = new Float64Array(board.talon.length + 1);
  }

  update(): void {
    const { waste, talon, turned } = this.board;
    this.buried.fill(0);
    this.size = this.runs = this.peakRuns = 0;
    for (let word = 0; word < waste.length; word++) {
      for (let left = waste[word]!; left !== 0; left &= left - 1) {
        this.bury(talon[WORD_BITS * word + lowestBit(left)]!);
      }
    }
    if (turned < talon.length) this.bury(this.board.topOf(STOCK));
  }

  private bury(card: Face): void {
    const { buried, bySize } = this;
    const rank = 1 << (RANK[card]! - 1);
    const once = 2 * SUIT[card]!;
    const copy = buried[once]! & rank ? once + 1 : once;
    const before = buried[copy]!;
    buried[copy] = before | rank;
    this.runs += STRANDED_RUNS[before | rank]! - STRANDED_RUNS[before]!;
    const rise = Math.max(0, this.runs - this.peakRuns);
    this.peakRuns += rise;
    const cost =
      COST.buried + COST.extraRun * Math.max(0, this.runs - EASY_RUNS) + COST.peakRun * rise;
    bySize[this.size + 1] = bySize[this.size++]! + cost;
  }
}
