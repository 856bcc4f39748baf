// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and slot.
import type { Card } from '../../engine/cards.ts';
import { countBits, lowestBit } from '../bits.ts';
import { DECK_SIZE, HOST, KIND } from '../card-tables.ts';
import {
  type Board,
  CELL,
  countOf,
  FLOOR,
  HOME,
  SLOTS,
  type Step,
  sourceOf,
  stepOf,
  targetOf,
} from './board.ts';
import type { Frontier } from './frontier.ts';
import { Survey } from './survey.ts';
import { branchOf } from './tree.ts';
import { COST, GAIN } from './weights.ts';

/** Sends every move of a board to the frontier, with a guess at the cost of where it leads. */
export class Choices {
  private readonly board: Board;
  private readonly frontier: Frontier;
  private readonly survey: Survey;
  private node = 0;
  // How many are free.
  private cells = 0;
  private columns = 0;

  constructor(board: Board, frontier: Frontier) {
    this.board = board;
    this.frontier = frontier;
    this.survey = new Survey(board);
  }

  list(node: number): void {
    const { survey, board } = this;
    survey.update();
    this.node = node;
    this.cells = countBits(survey.freeCells);
    this.columns = countBits(survey.freeColumns);
    const limit = (this.cells + 1) << this.columns;
    const limitToFloor = this.columns > 0 ? limit >> 1 : 0;
    for (let from = 0; from < SLOTS; from++) {
      let head = board.tops[from]!;
      if (head >= DECK_SIZE) continue;
      if (board.isNextHome(head)) this.offer(stepOf(from, HOME, 1), head, 0);
      if (this.cells > 0 && survey.beds[from] !== CELL) {
        this.offer(stepOf(from, lowestBit(survey.freeCells), 1), head, COST.card);
      }
      const longest = Math.min(limit, survey.runLengths[from]!);
      for (let count = 1; count <= longest; count++, head = board.under[head]!) {
        for (let hosts = survey.hosts[HOST[head]!]!; hosts !== 0; hosts &= hosts - 1) {
          const to = lowestBit(hosts);
          this.offer(stepOf(from, to, count), head, count * survey.costsPerCard[to]!);
        }
        if (count <= limitToFloor && board.under[head] !== FLOOR) {
          const landing = survey.headCost(head, FLOOR) + count * COST.card;
          this.offer(stepOf(from, lowestBit(survey.freeColumns), count), head, landing);
        }
      }
    }
  }

  /** `landing` is what the cards from `head` upwards will cost where the step puts them. */
  private offer(step: Step, head: Card, landing: number): void {
    const { survey } = this;
    const from = sourceOf(step);
    const target = 1 << targetOf(step);
    const toCell = (survey.freeCells & target) !== 0;
    const toFloor = (survey.freeColumns & target) !== 0;
    const left = this.board.under[head]!;
    const cells = this.cells + Number(left === CELL) - Number(toCell);
    const columns = this.columns + Number(left === FLOOR) - Number(toFloor);

    let cost = survey.cost + landing - countOf(step) * survey.costsPerCard[from]!;
    cost += COST.cells[cells]! + (columns === 0 ? COST.noFreeColumn : 0);
    if (left < DECK_SIZE) cost -= this.prospect(left, cells);
    if (left === survey.beds[from]) {
      if (left !== CELL) cost -= survey.headCost(head, left);
    } else if (targetOf(step) !== HOME) {
      cost += toCell ? COST.splitToCell : COST.splitToColumn;
    }
    this.frontier.push(branchOf(this.node, step), cost);
  }

  /**
   * The most to be gained by digging on down from a card, as far as the free cells allow. It makes
   * the first move of a good dig look as good as the whole, though that move only fills a cell.
   */
  private prospect(top: Card, freeCells: number): number {
    const { survey, board } = this;
    let cells = freeCells;
    let gain = 0;
    let best = 0;
    for (let card = top; card !== FLOOR; card = board.under[card]!) {
      if (board.isNextHome(card)) {
        gain += board.isSafe(card) ? GAIN.safeHome : GAIN.home;
      } else if (survey.hosts[HOST[card]!] !== 0 && !board.fits(card)) {
        gain += GAIN.hasHost;
      } else {
        const kind = 1 << KIND[card]!;
        if (survey.wantedByCells & kind) best = Math.max(best, gain + GAIN.hostsCell);
        else if (survey.wantedByRuns & kind) best = Math.max(best, gain + GAIN.hostsRun);
        if (cells === 0) return best;
        gain += GAIN.parked[cells--]!;
      }
      best = Math.max(best, gain);
    }
    return Math.max(best, gain + GAIN.floor);
  }
}
