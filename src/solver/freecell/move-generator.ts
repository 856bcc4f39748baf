// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and slot.
import type { Card } from '../../engine/cards.ts';
import { countBits, lowestBit } from '../../search/bits.ts';
import type { BestFirstSearch } from '../best-first/search.ts';
import { countOf, type Step, sourceOf, stepOf, targetOf } from '../best-first/step.ts';
import { DECK_SIZE, HOST, KIND } from '../card-tables.ts';
import { type Board, CELL, FLOOR, HOME, SLOTS } from './board.ts';
import { Evaluation } from './evaluation.ts';
import { COST, GAIN } from './weights.ts';

/**
 * Queues every move of a board, with a guess at the cost of where it leads. It leaves out only
 * those that differ in nothing but the order of the cells or the columns.
 */
export class MoveGenerator {
  private readonly board: Board;
  private readonly search: BestFirstSearch;
  private readonly evaluation: Evaluation;
  // How many are free.
  private cells = 0;
  private columns = 0;

  constructor(board: Board, search: BestFirstSearch) {
    this.board = board;
    this.search = search;
    this.evaluation = new Evaluation(board);
  }

  list(): void {
    const { evaluation, board } = this;
    evaluation.update();
    this.cells = countBits(evaluation.freeCells);
    this.columns = countBits(evaluation.freeColumns);
    const limit = (this.cells + 1) << this.columns;
    const limitToFloor = this.columns > 0 ? limit >> 1 : 0;
    for (let from = 0; from < SLOTS; from++) {
      let head = board.tops[from]!;
      if (head >= DECK_SIZE) continue;
      if (board.isNextHome(head)) this.offer(stepOf(from, HOME, 1), head, 0);
      if (this.cells > 0 && evaluation.beds[from] !== CELL) {
        this.offer(stepOf(from, lowestBit(evaluation.freeCells), 1), head, COST.card);
      }
      const longest = Math.min(limit, evaluation.runLengths[from]!);
      for (let count = 1; count <= longest; count++, head = board.under[head]!) {
        for (let hosts = evaluation.hosts[HOST[head]!]!; hosts !== 0; hosts &= hosts - 1) {
          const to = lowestBit(hosts);
          this.offer(stepOf(from, to, count), head, count * evaluation.costsPerCard[to]!);
        }
        if (count <= limitToFloor && board.under[head] !== FLOOR) {
          const landing = evaluation.headCost(head, FLOOR) + count * COST.card;
          this.offer(stepOf(from, lowestBit(evaluation.freeColumns), count), head, landing);
        }
      }
    }
  }

  /** `landing` is what the cards from `head` upwards will cost where the step puts them. */
  private offer(step: Step, head: Card, landing: number): void {
    const { evaluation } = this;
    const from = sourceOf(step);
    const target = 1 << targetOf(step);
    const toCell = (evaluation.freeCells & target) !== 0;
    const toFloor = (evaluation.freeColumns & target) !== 0;
    const left = this.board.under[head]!;
    const cells = this.cells + Number(left === CELL) - Number(toCell);
    const columns = this.columns + Number(left === FLOOR) - Number(toFloor);

    let cost = evaluation.cost + landing - countOf(step) * evaluation.costsPerCard[from]!;
    cost += COST.cells[cells]! + (columns === 0 ? COST.noFreeColumn : 0);
    if (left < DECK_SIZE) cost -= this.prospect(left, cells);
    if (left === evaluation.beds[from]) {
      if (left !== CELL) cost -= evaluation.headCost(head, left);
    } else if (targetOf(step) !== HOME) {
      cost += toCell ? COST.splitToCell : COST.splitToColumn;
    }
    this.search.queue(step, cost);
  }

  /**
   * The most to be gained by digging on down from a card, as far as the free cells allow. It makes
   * the first move of a good dig look as good as the whole, though that move only fills a cell.
   */
  private prospect(top: Card, freeCells: number): number {
    const { evaluation, board } = this;
    let cells = freeCells;
    let gain = 0;
    let best = 0;
    for (let card = top; card !== FLOOR; card = board.under[card]!) {
      if (board.isNextHome(card)) {
        gain += board.isSafe(card) ? GAIN.safeHome : GAIN.home;
      } else if (evaluation.hosts[HOST[card]!] !== 0 && !board.fits(card)) {
        gain += GAIN.hasHost;
      } else {
        const kind = 1 << KIND[card]!;
        if (evaluation.wantedByCells & kind) best = Math.max(best, gain + GAIN.hostsCell);
        else if (evaluation.wantedByRuns & kind) best = Math.max(best, gain + GAIN.hostsRun);
        if (cells === 0) return best;
        gain += GAIN.parked[cells--]!;
      }
      best = Math.max(best, gain);
    }
    return Math.max(best, gain + GAIN.floor);
  }
}
