// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every bed, column and size.
import type { Evaluator } from '../best-first/search.ts';
import { type Board, COLUMNS } from './board.ts';
import { WasteCosts } from './waste-costs.ts';
import { COST } from './weights.ts';

const MOST_TALON = 64;
/** One for each card turned and then, once the stock is out, for each size of the waste. */
export const STAGES = 2 * MOST_TALON + 1;
/** Brings costs within the frontier's range. */
const SCALE = 1 / 2;

/** Prices the positions that are one step from the one entered. */
export class Evaluation implements Evaluator {
  private readonly board: Board;
  private readonly wasteCosts: WasteCosts;
  private readonly bedCosts: Int16Array;

  constructor(board: Board) {
    this.board = board;
    this.wasteCosts = new WasteCosts(board);
    const { size, below, lengths } = board.beds;
    this.bedCosts = new Int16Array(size);
    for (let bed = 1; bed < size; bed++) {
      this.bedCosts[bed] = this.bedCosts[below[bed]!]! + COST.bed + COST.card * lengths[bed]!;
    }
  }

  enter(): void {
    this.wasteCosts.update();
  }

  stage(): number {
    const { turned, talon, wasteSize } = this.board;
    return turned < talon.length ? turned : STAGES - 1 - wasteSize;
  }

  cost(): number {
    const { lengths, bedOf, wasteSize } = this.board;
    let cost = this.wasteCosts.bySize[wasteSize]!;
    let empties = 0;
    for (let column = 0; column < COLUMNS; column++) {
      if (lengths[column] === 0) empties++;
      cost += COST.card * lengths[column]! + this.bedCosts[bedOf[column]!]!;
    }
    return Math.floor(SCALE * (cost + COST.empties[empties]!));
  }
}
