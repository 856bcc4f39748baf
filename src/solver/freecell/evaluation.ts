// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and slot.
import { type Card, KING, SUIT_SIZE } from '../../engine/cards.ts';
import { DECK_SIZE, HOST, KIND, KIND_COUNT, RANK, SUIT_COUNT } from '../card-tables.ts';
import { scramble } from '../hash.ts';
import { type Board, CELL, COLUMNS, FLOOR, SLOTS } from './board.ts';
import { COST } from './weights.ts';

const RUTS = 1024;
const DEEPEST_RUT = 60;

/**
 * What a board costs, and what its moves need to know. A column is a run on a bed. Cards land only
 * where they fit, so a bed and all beneath it lie as they did at the start, and are measured once.
 */
export class Evaluation {
  /** Less the cost of having little room, which differs from move to move. */
  cost = 0;
  // A bit for each slot.
  freeCells = 0;
  freeColumns = 0;
  // A bit for each kind that a card in a cell, or a whole run, could move to.
  wantedByCells = 0;
  wantedByRuns = 0;
  /** By kind: a bit for each column that has one on top. */
  readonly hosts = new Uint8Array(KIND_COUNT);
  // By slot.
  readonly runLengths = new Uint8Array(SLOTS).fill(1);
  readonly beds = new Uint8Array(SLOTS).fill(CELL);
  readonly costsPerCard = new Uint8Array(SLOTS).fill(COST.card);

  private readonly board: Board;
  // By card at the start, counting it and all beneath it.
  private readonly columnOf = new Uint8Array(DECK_SIZE);
  private readonly heights = new Uint8Array(CELL + 1);
  private readonly costs = new Int16Array(CELL + 1);
  private readonly misfitHashes = new Uint16Array(CELL + 1);
  /** How many positions have been evaluated, by the hash of their misfits. */
  private readonly ruts = new Uint8Array(RUTS);

  constructor(board: Board) {
    this.board = board;
    for (let column = 0; column < COLUMNS; column++) this.record(board.tops[column]!, column);
  }

  private record(card: Card, column: number): void {
    if (card === FLOOR) return;
    const under = this.board.under[card]!;
    this.record(under, column);
    const fits = this.board.fits(card);
    this.columnOf[card] = column;
    this.heights[card] = this.heights[under]! + 1;
    this.costs[card] = this.costs[under]! + COST.card + (fits ? 0 : this.headCost(card, under));
    this.misfitHashes[card] =
      this.misfitHashes[under]! ^ (fits ? 0 : scramble(card + 1) & (RUTS - 1));
  }

  /** What it costs for a run to begin with that card on that bed. */
  headCost(head: Card, bed: number): number {
    if (bed === FLOOR) return COST.column + COST.shortOfKing * (KING - RANK[head]!);
    return COST.misfit;
  }

  update(): void {
    this.cost = this.freeCells = this.freeColumns = this.wantedByCells = this.wantedByRuns = 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) this.hosts[kind] = 0;
    let rut = 0;
    for (let column = 0; column < COLUMNS; column++) rut ^= this.measureColumn(column);
    // Without this, a search can rearrange the same runs for thousands of nodes.
    this.cost += COST.rut * this.ruts[rut]!;
    if (this.ruts[rut]! < DEEPEST_RUT) this.ruts[rut]!++;
    this.measureCells();
    this.measureCover();
  }

  /** Returns the hash of its misfits. */
  private measureColumn(column: number): number {
    const { board } = this;
    const top = board.tops[column]!;
    this.costsPerCard[column] = COST.card;
    if (top === FLOOR) {
      this.freeColumns |= 1 << column;
      this.beds[column] = FLOOR;
      return 0;
    }
    let head = top;
    while (board.fits(head)) head = board.under[head]!;
    const length = RANK[head]! - RANK[top]! + 1;
    const bed = board.under[head]!;
    this.runLengths[column] = length;
    this.beds[column] = bed;
    this.hosts[KIND[top]!]! |= 1 << column;
    this.cost += this.costs[bed]! + this.headCost(head, bed) + length * COST.card;
    if (bed === FLOOR) return 0;
    this.wantedByRuns |= 1 << HOST[head]!;
    return this.misfitHashes[head]!;
  }

  private measureCells(): void {
    for (let cell = COLUMNS; cell < SLOTS; cell++) {
      const card = this.board.tops[cell]!;
      if (card === CELL) {
        this.freeCells |= 1 << cell;
      } else {
        this.wantedByCells |= 1 << HOST[card]!;
        this.cost += COST.card;
      }
    }
  }

  /** Charges for the cards above each one that is next to go home. */
  private measureCover(): void {
    const { home } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (home[suit] === KING) continue;
      const card = suit * SUIT_SIZE + home[suit]!;
      const column = this.columnOf[card]!;
      const belowBed = this.heights[this.beds[column]!]! - this.heights[card]!;
      if (belowBed < 0 || this.heights[card] === 0) continue;
      this.costsPerCard[column]! += COST.overNext;
      this.cost += COST.overNext * (belowBed + this.runLengths[column]!);
    }
  }
}
