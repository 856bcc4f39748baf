// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and column.
import type { Card } from '../../engine/cards.ts';
import { lowestBit } from '../../search/bits.ts';
import type { BestFirstSearch } from '../best-first/search.ts';
import { HOST, KIND, KIND_COUNT, SUIT_COUNT, VACANCY } from '../card-tables.ts';
import { type Board, HOME, stepOf } from './board.ts';
import { Evaluation } from './evaluation.ts';
import { COLUMNS, FLOOR } from './progress.ts';

/** Queues every move of a board, but for those that only change the order of the columns. */
export class MoveGenerator {
  private readonly board: Board;
  private readonly search: BestFirstSearch;
  private readonly evaluation: Evaluation;
  /** By kind: a bit for each column that has one on top. Of the empty columns, only one. */
  private readonly hosts = new Uint8Array(KIND_COUNT);

  constructor(board: Board, search: BestFirstSearch) {
    this.board = board;
    this.search = search;
    this.evaluation = new Evaluation(board.progress);
  }

  list(): void {
    const { board, hosts } = this;
    const { tops, under, hidden, progress } = board;
    this.evaluation.enter();
    for (let kind = 0; kind < KIND_COUNT; kind++) hosts[kind] = 0;
    for (let column = 0; column < COLUMNS; column++) {
      if (tops[column] === FLOOR) hosts[VACANCY] = 1 << column;
      else hosts[KIND[tops[column]!]!]! |= 1 << column;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const card = progress.worthTakingBack(suit);
      if (card !== FLOOR) this.build(card, HOME);
    }
    for (let from = 0; from < COLUMNS; from++) {
      if (progress.isNextHome(tops[from]!)) this.offer(tops[from]!, from, HOME);
      for (let card = tops[from]!; card !== hidden[from]; card = under[card]!) {
        if (under[card] !== FLOOR || HOST[card] !== VACANCY) this.build(card, from);
      }
    }
  }

  private build(card: Card, from: number): void {
    for (let left = this.hosts[HOST[card]!]! & ~(1 << from); left !== 0; left &= left - 1) {
      this.offer(card, from, lowestBit(left));
    }
  }

  private offer(card: Card, from: number, to: number): void {
    this.search.tryStep(stepOf(card, from, to), this.evaluation);
  }
}
