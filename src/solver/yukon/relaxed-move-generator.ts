// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card and kind.
import type { Card } from '../../engine/cards.ts';
import type { BestFirstSearch } from '../best-first/search.ts';
import { DECK_SIZE, HOST, KIND, SUIT_COUNT, VACANCY } from '../card-tables.ts';
import { Evaluation } from './evaluation.ts';
import { FLOOR } from './progress.ts';
import { BUILT, HOME, type RelaxedBoard, stepOf, UNMOVED } from './relaxed-board.ts';

/**
 * Queues every move that any of a relaxed board's real positions could have. It sees the columns
 * as stacks: a built card or the floor, and the misfits that still lie on that, one on another.
 */
export class RelaxedMoveGenerator {
  private readonly board: RelaxedBoard;
  private readonly search: BestFirstSearch;
  private readonly evaluation: Evaluation;
  private stacks = 0;
  // By stack: its top card, and the kind that it stands on.
  private readonly tops = new Uint8Array(DECK_SIZE);
  private readonly standsOn = new Uint8Array(DECK_SIZE);

  constructor(board: RelaxedBoard, search: BestFirstSearch) {
    this.board = board;
    this.search = search;
    this.evaluation = new Evaluation(board.progress);
  }

  list(): void {
    const { progress, room } = this.board;
    this.evaluation.enter();
    this.findStacks();
    for (let stack = 0; stack < this.stacks; stack++) {
      const top = this.tops[stack]!;
      if (!progress.isNextHome(top) || room[KIND[top]!] === 0) continue;
      this.offer(top, HOME);
      if (progress.isNeedless(top)) return;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const card = progress.worthTakingBack(suit);
      if (card !== FLOOR && room[HOST[card]!]! > 0) this.offer(card, BUILT);
    }
    for (let stack = 0; stack < this.stacks; stack++) this.listMisfits(stack);
  }

  private findStacks(): void {
    const { place, under } = this.board;
    this.stacks = 0;
    for (let top = 0; top < DECK_SIZE; top++) {
      if (!this.board.isExposed(top)) continue;
      let foot = top;
      while (foot !== FLOOR && place[foot] === UNMOVED) foot = under[foot]!;
      this.tops[this.stacks] = top;
      this.standsOn[this.stacks++] = foot === FLOOR ? VACANCY : HOST[foot]!;
    }
  }

  private listMisfits(stack: number): void {
    const { place, under, room, wasHidden } = this.board;
    const top = this.tops[stack]!;
    for (let card = top; card !== FLOOR && place[card] === UNMOVED; card = under[card]!) {
      if (card !== top && wasHidden[card]) return;
      const host = HOST[card]!;
      if (room[host]! > 0 && this.kindsClearOf(stack) & (1 << host)) this.offer(card, BUILT);
    }
  }

  /** A bit for each kind that tops a stack which need not rest, at any remove, on this one. */
  private kindsClearOf(lifted: number): number {
    let kinds = 1 << VACANCY;
    for (let before = 0; kinds !== before; ) {
      before = kinds;
      for (let stack = 0; stack < this.stacks; stack++) {
        const canStand = (kinds & (1 << this.standsOn[stack]!)) !== 0;
        if (canStand && stack !== lifted) kinds |= 1 << KIND[this.tops[stack]!]!;
      }
    }
    return kinds;
  }

  private offer(card: Card, place: number): void {
    this.search.tryStep(stepOf(card, place), this.evaluation);
  }
}
