// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and slot.
import { type Card, KING } from '../../engine/cards.ts';
import { DECK_SIZE, HOST, KIND, KIND_COUNT, RANK } from '../card-tables.ts';
import { type Board, CELL, COLUMNS, FLOOR, HOME, SLOTS, stepOf } from './board.ts';
import type { Frontier } from './frontier.ts';
import { branchOf } from './tree.ts';

export const COST = {
  out: 6,
  blocker: 6,
  runBlocker: 4,
  misfit: 4,
  foot: 4,
  footRank: 0,
  cover: 3,
  cell1: 6,
  cell2: 7,
  cell3: 9,
  cell4: 12,
  space1: 6,
  space2: 3,
  space3: 0,
  freesSafe: 8,
  freesNext: 2,
  freesMover: 3,
  freesHost: 3,
  homeAhead: 1,
  toCell: 0,
  toFloor: 0,
  sideways: 2,
  cellRank: 0,
  lowBlock: 0,
};

const NO_SLOT = -1;

export class Choices {
  private readonly board: Board;
  private readonly frontier: Frontier;
  private readonly burden = new Int16Array(CELL + 1);
  private readonly lowest = new Uint8Array(CELL + 1).fill(KING + 1);
  private readonly wanted = new Uint8Array(SLOTS);
  private readonly hosts = new Uint8Array(KIND_COUNT);
  private readonly stack = new Uint8Array(DECK_SIZE);
  private guests = 0;
  private node = 0;
  private cost = 0;
  private freeCells = 0;
  private freeColumns = 0;
  private freeCell = NO_SLOT;
  private freeColumn = NO_SLOT;

  constructor(board: Board, frontier: Frontier) {
    this.board = board;
    this.frontier = frontier;
  }

  list(node: number): void {
    this.node = node;
    this.survey();
    for (let slot = 0; slot < SLOTS; slot++) this.listFrom(slot);
  }

  private survey(): void {
    const { tops, under } = this.board;
    const { burden, lowest, stack, hosts } = this;
    let cost = 0;
    this.freeCells = this.freeColumns = this.guests = 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) hosts[kind] = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const top = tops[slot]!;
      this.wanted[slot] = 0;
      if (top === FLOOR) {
        if (this.freeColumns++ === 0) this.freeColumn = slot;
      } else if (top === CELL) {
        if (this.freeCells++ === 0) this.freeCell = slot;
      } else if (slot >= COLUMNS) {
        burden[top] = COST.out + ((COST.cellRank * RANK[top]!) >> 3);
        cost += burden[top]!;
        this.guests |= 1 << HOST[top]!;
      } else {
        hosts[KIND[top]!]! |= 1 << slot;
        let height = 0;
        for (let card = top; card !== FLOOR; card = under[card]!) stack[height++] = card;
        let support = FLOOR;
        while (height > 0) {
          const card = stack[--height]!;
          burden[card] = burden[support]! + this.costOn(card, support);
          lowest[card] = Math.min(lowest[support]!, RANK[card]!);
          if (this.board.isNextHome(card)) {
            cost += height * COST.cover;
            this.wanted[slot]!++;
          }
          support = card;
        }
        cost += burden[top]!;
      }
    }
    this.cost = cost;
  }

  private costOn(card: Card, support: number): number {
    if (support === FLOOR)
      return COST.out + COST.foot + ((COST.footRank * (KING - RANK[card]!)) >> 3);
    const over = RANK[card]! - this.lowest[support]!;
    if (HOST[card] === KIND[support]) return COST.out + (over > 0 ? COST.runBlocker : 0);
    return (
      COST.out +
      (over > 0
        ? COST.blocker + COST.misfit + ((COST.lowBlock * (KING - this.lowest[support]!)) >> 3)
        : COST.misfit)
    );
  }

  private listFrom(from: number): void {
    const { tops, under, home } = this.board;
    const top = tops[from]!;
    if (top >= DECK_SIZE) return;
    const limit = (this.freeCells + 1) << this.freeColumns;
    for (let head = top, count = 1; count <= limit; count++) {
      const support = under[head]!;
      const inRun = support < DECK_SIZE && HOST[head] === KIND[support];
      let cost =
        this.cost -
        this.burden[top]! +
        this.burden[support]! -
        count * this.wanted[from]! * COST.cover;
      if (support < DECK_SIZE) {
        if (this.board.isNextHome(support))
          cost -= this.board.isSafe(support) ? COST.freesSafe : COST.freesNext;
        if (this.hosts[HOST[support]!] !== 0) cost -= COST.freesMover;
        if ((this.guests >> KIND[support]!) & 1) cost -= COST.freesHost;
      }
      const cells = this.freeCells + (support === CELL ? 1 : 0);
      const columns = this.freeColumns + (support === FLOOR ? 1 : 0);
      if (count === 1) {
        if (this.board.isNextHome(top)) {
          const ahead = RANK[top]! - Math.min(home[0]!, home[1]!, home[2]!, home[3]!);
          this.offer(from, HOME, 1, cost + ahead * COST.homeAhead + crowding(cells, columns));
        }
        if (support !== CELL && cells > 0) {
          this.offer(
            from,
            this.freeCell,
            1,
            cost +
              COST.out +
              COST.toCell +
              ((COST.cellRank * RANK[top]!) >> 3) +
              crowding(cells - 1, columns),
          );
        }
      }
      for (let hosts = this.hosts[HOST[head]!]!; hosts !== 0; hosts &= hosts - 1) {
        const to = 31 - Math.clz32(hosts & -hosts);
        const blockers = Math.max(0, Math.min(count, RANK[head]! - this.lowest[tops[to]!]!));
        const landing =
          count * (COST.out + this.wanted[to]! * COST.cover) + blockers * COST.runBlocker;
        this.offer(
          from,
          to,
          count,
          cost + landing + (inRun ? COST.sideways : 0) + crowding(cells, columns),
        );
      }
      if (this.freeColumns > 0 && support !== FLOOR && 2 * count <= limit) {
        const landing = this.costOn(head, FLOOR) + (count - 1) * COST.out + COST.toFloor;
        this.offer(from, this.freeColumn, count, cost + landing + crowding(cells, columns - 1));
      }
      if (!inRun) return;
      head = support;
    }
  }

  private offer(from: number, to: number, count: number, cost: number): void {
    this.frontier.push(branchOf(this.node, stepOf(from, to, count)), cost);
  }
}

function crowding(cells: number, columns: number): number {
  const all = cells + columns;
  return (
    (cells < 4 ? COST.cell1 : 0) +
    (cells < 3 ? COST.cell2 : 0) +
    (cells < 2 ? COST.cell3 : 0) +
    (cells < 1 ? COST.cell4 : 0) +
    (all < 1 ? COST.space1 : 0) +
    (all < 2 ? COST.space2 : 0) +
    (all < 3 ? COST.space3 : 0)
  );
}
