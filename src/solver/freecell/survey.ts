// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and slot.
import { type Card, KING, SUIT_SIZE } from '../../engine/cards.ts';
import { DECK_SIZE, HOST, KIND, KIND_COUNT, RANK, SUIT_COUNT } from '../card-tables.ts';
import { scramble } from '../key-set.ts';
import { type Board, CELL, COLUMNS, FLOOR, SLOTS } from './board.ts';
import { COST } from './weights.ts';

const MISFIT_SETS = 1024;
const MOST_RUT_COST = 400;

/**
 * What a board costs and what its moves need to know, measured a column at a time. Cards land only
 * where they fit, so all beneath a column's top run lie as they did at the start: their share is
 * worked out once.
 */
export class Survey {
  /** Less that of having little room, which each move changes. */
  cost = 0;
  freeCells = 0;
  freeColumns = 0;
  lowestHome = 0;
  /** By slot: the length of its top run, and what that run lies on. */
  readonly runs = new Uint8Array(SLOTS).fill(1);
  readonly beds = new Uint8Array(SLOTS).fill(CELL);
  /** By slot: what each card costs for covering those that are next to go home. */
  readonly coverCosts = new Int16Array(SLOTS);
  /** By kind: a bit for each column with one on top. */
  readonly hosts = new Uint8Array(KIND_COUNT);
  /** A bit for each kind that a card in a cell, or a whole run, could move to. */
  wantedByCells = 0;
  wantedByRuns = 0;

  private readonly board: Board;
  // By card, as at the start, for it and all beneath it.
  private readonly columnOf = new Uint8Array(DECK_SIZE);
  private readonly heights = new Uint8Array(CELL + 1);
  private readonly lowest = new Uint8Array(CELL + 1).fill(KING);
  private readonly costs = new Int16Array(CELL + 1);
  private readonly misfits = new Uint8Array(CELL + 1);
  private readonly misfitHashes = new Int32Array(CELL + 1);
  // How often the search has been here before.
  private readonly visitsBySet = new Uint16Array(MISFIT_SETS);
  private readonly visitsByCount = new Uint16Array(DECK_SIZE);

  constructor(board: Board) {
    this.board = board;
    for (let column = 0; column < COLUMNS; column++) this.record(board.tops[column]!, column);
  }

  private record(card: Card, column: number): void {
    if (card === FLOOR) return;
    const bed = this.board.under[card]!;
    this.record(bed, column);
    const isMisfit = !this.board.fits(card);
    this.columnOf[card] = column;
    this.heights[card] = this.heights[bed]! + 1;
    this.lowest[card] = Math.min(this.lowest[bed]!, RANK[card]!);
    this.costs[card] =
      this.costs[bed]! + this.runCost(card, 1, bed) + (isMisfit ? this.headCost(card, bed) : 0);
    this.misfits[card] = this.misfits[bed]! + Number(isMisfit);
    this.misfitHashes[card] = this.misfitHashes[bed]! ^ (isMisfit ? scramble(card + 1) : 0);
  }

  /** Of `count` cards from `head` upwards, in the run on `bed`. */
  runCost(head: Card, count: number, bed: number): number {
    const overLower = Math.max(0, Math.min(count, RANK[head]! - this.lowest[bed]!));
    return count * COST.card + overLower * COST.overLower;
  }

  /** Of a run's beginning where it does. */
  headCost(head: Card, bed: number): number {
    if (bed === FLOOR) return COST.column + ((COST.footShortfall * (KING - RANK[head]!)) >> 2);
    const lowest = this.lowest[bed]!;
    return (
      COST.misfit +
      (RANK[head]! > lowest ? COST.misfitOverLower + ((COST.lowness * (KING - lowest)) >> 2) : 0)
    );
  }

  update(): void {
    const { tops } = this.board;
    this.cost = this.freeCells = this.freeColumns = this.wantedByCells = this.wantedByRuns = 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) this.hosts[kind] = 0;
    for (let column = 0; column < COLUMNS; column++) this.measureColumn(column);
    for (let cell = COLUMNS; cell < SLOTS; cell++) {
      if (tops[cell] === CELL) this.freeCells |= 1 << cell;
      else this.wantedByCells |= 1 << HOST[tops[cell]!]!;
    }
    this.measureCover();
    this.measureRut();
  }

  private measureColumn(column: number): void {
    const { board } = this;
    const top = board.tops[column]!;
    this.coverCosts[column] = 0;
    if (top === FLOOR) {
      this.freeColumns |= 1 << column;
      this.beds[column] = FLOOR;
      return;
    }
    let head = top;
    while (board.fits(head)) head = board.under[head]!;
    const run = RANK[head]! - RANK[top]! + 1;
    const bed = board.under[head]!;
    this.runs[column] = run;
    this.beds[column] = bed;
    this.hosts[KIND[top]!]! |= 1 << column;
    if (bed !== FLOOR) this.wantedByRuns |= 1 << HOST[head]!;
    this.cost += this.costs[bed]! + this.headCost(head, bed) + this.runCost(head, run, bed);
    if (bed !== FLOOR) this.tally(head);
  }

  private misfitCount = 0;
  private misfitHash = 0;
  private tally(head: Card): void {
    this.misfitCount += this.misfits[head]!;
    this.misfitHash ^= this.misfitHashes[head]!;
  }

  private measureCover(): void {
    const { home } = this.board;
    this.lowestHome = Math.min(home[0]!, home[1]!, home[2]!, home[3]!);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (home[suit] === KING) continue;
      const card = suit * SUIT_SIZE + home[suit]!;
      const column = this.columnOf[card]!;
      const between = this.heights[this.beds[column]!]! - this.heights[card]!;
      if (between < 0 || this.heights[card] === 0) continue;
      const each = COST.overNext + (home[suit] === this.lowestHome ? COST.overLowest : 0);
      this.coverCosts[column]! += each;
      this.cost += each * (between + this.runs[column]!);
    }
  }

  /** Positions that differ only in their runs cost more with each visit, so the search moves on. */
  private measureRut(): void {
    const sameSet = this.visitsBySet[this.misfitHash & (MISFIT_SETS - 1)]!++;
    const sameCount = this.visitsByCount[this.misfitCount]!++;
    this.cost += Math.min(
      MOST_RUT_COST,
      (sameSet * COST.sameMisfits + sameCount * COST.sameMisfitCount) >> 2,
    );
    this.misfitCount = this.misfitHash = 0;
  }
}
