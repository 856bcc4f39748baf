// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every face and column.
import { KING } from '../../engine/cards.ts';
import { countBits, lowestBit } from '../../search/bits.ts';
import type { BestFirstSearch } from '../best-first/search.ts';
import { stepOf } from '../best-first/step.ts';
import { RANK } from '../card-tables.ts';
import { type Face, FLOOR, NO_CARD } from './beds.ts';
import { type Board, COLUMNS, HOME, STOCK, WASTE } from './board.ts';
import { Evaluation } from './evaluation.ts';

/** Queues every move of a board, but for those that only change the order of the columns. */
export class MoveGenerator {
  private readonly board: Board;
  private readonly search: BestFirstSearch;
  private readonly evaluation: Evaluation;
  /** By face: a bit for each column that has it on top. */
  private readonly showing = new Uint16Array(NO_CARD + 1);

  constructor(board: Board, search: BestFirstSearch) {
    this.board = board;
    this.search = search;
    this.evaluation = new Evaluation(board);
  }

  list(): void {
    const { board, showing } = this;
    this.evaluation.enter();
    for (let column = 0; column < COLUMNS; column++) showing[board.tops[column]!]! |= 1 << column;
    if (board.topOf(STOCK) !== NO_CARD) this.offer(STOCK, WASTE, 1);
    for (let from = 0; from <= STOCK; from++) this.listFrom(from);
    for (let column = 0; column < COLUMNS; column++) showing[board.tops[column]!] = 0;
  }

  private listFrom(from: number): void {
    const { board } = this;
    const top = board.topOf(from);
    if (top === NO_CARD) return;
    if (board.isNextHome(top)) this.offer(from, HOME, 1);

    const empties = this.showing[NO_CARD]!;
    const limit = 1 << countBits(empties);
    const length = from < COLUMNS ? board.lengths[from]! : 1;
    const isWholeColumn = from < COLUMNS && board.bedOf[from] === FLOOR;
    for (let count = Math.min(length, limit); count > 0; count--) {
      for (let left = this.hostsOf(top + count - 1) & ~(1 << from); left !== 0; left &= left - 1) {
        this.offer(from, lowestBit(left), count);
      }
      if (count <= limit >> 1 && !(isWholeColumn && count === length)) {
        this.offer(from, lowestBit(empties), count);
      }
    }
  }

  private hostsOf(card: Face): number {
    return RANK[card] === KING ? 0 : this.showing[card + 1]!;
  }

  private offer(from: number, to: number, count: number): void {
    this.search.tryStep(stepOf(from, to, count), this.evaluation);
  }
}
