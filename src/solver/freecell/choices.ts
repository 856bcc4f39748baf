// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and slot.
import { countBits, lowestBit } from '../bits.ts';
import { DECK_SIZE, HOST, KIND, RANK } from '../card-tables.ts';
import { type Board, CELL, FLOOR, HOME, SLOTS, stepOf } from './board.ts';
import type { Frontier } from './frontier.ts';
import { Survey } from './survey.ts';
import { branchOf } from './tree.ts';
import { COST } from './weights.ts';

/** Sends every move of a board to the frontier, with a guess at the cost of where it leads. */
export class Choices {
  private readonly board: Board;
  private readonly frontier: Frontier;
  private readonly survey: Survey;
  private node = 0;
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
    for (let from = 0; from < SLOTS; from++) {
      let head = board.tops[from]!;
      if (head >= DECK_SIZE) continue;
      const longest = Math.min(limit, survey.runs[from]!);
      for (let count = 1; count <= longest; count++) {
        const fitsFloor = this.columns > 0 && 2 * count <= limit;
        if (count === 1 || fitsFloor || survey.hosts[HOST[head]!] !== 0)
          this.listRun(from, head, count, fitsFloor);
        head = board.under[head]!;
      }
    }
  }

  private listRun(from: number, head: number, count: number, fitsFloor: boolean): void {
    const { survey, board } = this;
    const support = board.under[head]!;
    const bed = survey.beds[from]!;
    const toHome = count === 1 && board.isNextHome(head);
    const toCell = count === 1 && support !== CELL && this.cells > 0;
    let hosts = survey.hosts[HOST[head]!]!;
    if (!toHome && !toCell && !fitsFloor && hosts === 0) return;

    let cost =
      200 +
      survey.cost +
      (4 - this.cells) * COST.card -
      survey.runCost(head, count, bed) -
      count * survey.coverCosts[from]!;
    if (support === bed && bed !== CELL) cost -= survey.headCost(head, bed);
    if (support < DECK_SIZE) {
      cost -= this.promise(support);
      const second = board.under[support]!;
      if (second !== FLOOR) {
        cost -= (this.promise(second) * COST.second) >> 3;
      }
    }
    const cells = this.cells + (support === CELL ? 1 : 0);
    const columns = this.columns + (support === FLOOR ? 1 : 0);
    if (toHome) {
      const ahead = RANK[head]! - survey.lowestHome;
      this.offer(from, HOME, 1, cost + ahead * COST.aheadOfLowest + crowding(cells, columns));
    }
    if (toCell) {
      this.offer(
        from,
        lowestBit(survey.freeCells),
        1,
        cost + COST.card + (support === bed ? 0 : COST.splitsToCell) + crowding(cells - 1, columns),
      );
    }
    if (support !== bed) cost += COST.splitsRun;
    for (; hosts !== 0; hosts &= hosts - 1) {
      const to = lowestBit(hosts);
      const landing =
        survey.runCost(head, count, survey.beds[to]!) + count * survey.coverCosts[to]!;
      this.offer(from, to, count, cost + landing + crowding(cells, columns));
    }
    if (fitsFloor && support !== FLOOR) {
      const landing = survey.headCost(head, FLOOR) + count * COST.card + COST.toFloor;
      this.offer(
        from,
        lowestBit(survey.freeColumns),
        count,
        cost + landing + crowding(cells, columns - 1),
      );
    }
  }

  /** What it is worth to uncover a card, by the moves that it then allows. */
  private promise(card: number): number {
    const { survey, board } = this;
    let worth = 0;
    if (board.isNextHome(card)) worth += board.isSafe(card) ? COST.safe : COST.next;
    if (board.fits(card)) return worth + ((survey.wantedByCells >> KIND[card]!) & 1) * COST.third;
    if (survey.hosts[HOST[card]!] !== 0) worth += COST.movable;
    worth += ((survey.wantedByCells >> KIND[card]!) & 1) * COST.hostsCell;
    return worth + ((survey.wantedByRuns >> KIND[card]!) & 1) * COST.hostsRun;
  }

  private offer(from: number, to: number, count: number, cost: number): void {
    this.frontier.push(branchOf(this.node, stepOf(from, to, count)), cost);
  }
}

function crowding(cells: number, columns: number): number {
  const all = cells + columns;
  return (
    (cells === 0
      ? COST.cell4
      : cells === 1
        ? COST.cell3
        : cells === 2
          ? COST.cell2
          : cells === 3
            ? COST.cell1
            : 0) +
    (columns === 0 ? COST.noColumn : 0) +
    (all === 0 ? COST.noRoom : 0) +
    (all < 2 ? COST.oneRoom : 0)
  );
}
