// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, kind and suit.
import { type Card, KING, SUIT_SIZE } from '../../engine/cards.ts';
import { highestBit, lowestBit } from '../../search/bits.ts';
import {
  DECK_SIZE,
  HOST,
  KIND,
  RANK,
  SUIT,
  SUIT_COUNT,
  safeRank,
  TWINS,
  VACANCY,
} from '../card-tables.ts';
import { type Board, BUILT, HIDDEN, NO_CARD, TALON } from './board.ts';
import { cardOf, kindNeeded, type Step, toColumn, toHome, withRung } from './step.ts';

/**
 * Lists the steps worth trying. Each rule that leaves steps out keeps at least one of the shortest
 * wins, counted in cards moved, which is why the rules can be used together.
 */
export class MoveGenerator {
  /** A stack: the steps of each position on the line being searched, the likeliest last. */
  readonly steps: Step[] = [];
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  /** Pushes the steps of the board's position. */
  list(): void {
    if (this.listSafeStep()) return;
    this.listTakingBack();
    if (this.board.draw > 1) this.listTalon();
    this.listGoingHome();
    this.listBases();
  }

  private listSafeStep(): boolean {
    const { home, place, room } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (home[suit] === KING || home[suit]! >= safeRank(home, suit)) continue;
      const card = suit * SUIT_SIZE + home[suit]!;
      const isFree =
        place[card] === TALON
          ? this.leavesTalonAsItIs(card)
          : place[card] !== HIDDEN && room[KIND[card]!]! > 0;
      if (isFree) {
        this.steps.push(toHome(card));
        return true;
      }
    }
    return false;
  }

  /** Turning three, to take a card shifts those after it, and to reach it may skip others. */
  private leavesTalonAsItIs(card: Card): boolean {
    const { draw, talon, talonLeft } = this.board;
    return draw === 1 || (card === talon[highestBit(talonLeft)] && this.board.wasteSize() === 0);
  }

  private listTakingBack(): void {
    const { home } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (home[suit]! > safeRank(home, suit))
        this.offer(toColumn(suit * SUIT_SIZE + home[suit]! - 1));
    }
  }

  private listGoingHome(): void {
    const { home, place, draw } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (home[suit] === KING) continue;
      const card = suit * SUIT_SIZE + home[suit]!;
      if (place[card] === BUILT) this.offer(toHome(card));
      else if (place[card] === TALON && draw === 1) this.steps.push(toHome(card));
    }
  }

  /** Turning three: the cards that come up on this pass or the next. */
  private listTalon(): void {
    const { talon, talonLeft, room, draw } = this.board;
    const waste = this.board.wasteSize();
    let count = 0;
    for (let left = talonLeft; left !== 0; left &= left - 1) {
      count++;
      const isLast = (left & (left - 1)) === 0;
      const comesUp = count % draw === 0 || (count >= waste && (count - waste) % draw === 0);
      if (!comesUp && !isLast) continue;
      const card = talon[lowestBit(left)]!;
      if (room[HOST[card]!]! > 0) this.steps.push(toColumn(card));
      if (this.isNextHome(card)) this.steps.push(toHome(card));
    }
  }

  /** The column with the most cards face down is tried first. */
  private listBases(): void {
    const { bases, depth } = this.board;
    const { steps } = this;
    const first = steps.length;
    for (let column = 0; column < bases.length; column++) {
      const card = bases[column]!;
      if (card === NO_CARD) continue;
      if (depth[card]! > 0 || this.kingNeedsRoom()) this.offer(toColumn(card));
      if (this.isNextHome(card)) this.offer(toHome(card));
    }
    for (let next = first + 1; next < steps.length; next++) {
      const step = steps[next]!;
      let at = next;
      for (; at > first && depth[cardOf(steps[at - 1]!)]! > depth[cardOf(step)]!; at--) {
        steps[at] = steps[at - 1]!;
      }
      steps[at] = step;
    }
  }

  /** Until then a column with nothing face down can stay: it covers no card where it stands. */
  private kingNeedsRoom(): boolean {
    const { room, place } = this.board;
    if (room[VACANCY]! > 0) return false;
    for (let king = KING - 1; king < DECK_SIZE; king += SUIT_SIZE) {
      if (place[king] !== HIDDEN && place[king] !== BUILT) return true;
    }
    return false;
  }

  private isNextHome(card: Card): boolean {
    return this.board.home[SUIT[card]!]! + 1 === RANK[card];
  }

  /**
   * Lists a step if there is room for it or, turning one, with each ladder that makes room.
   * Turning one, a stock card can be had at any time, so it need not come down before it is wanted.
   */
  private offer(step: Step, kind = kindNeeded(step)): void {
    const { room, place, draw } = this.board;
    if (room[kind]! > 0) {
      this.steps.push(step);
    } else if (draw === 1 && kind !== VACANCY) {
      for (let twin = 0; twin < 2; twin++) {
        const rung = TWINS[2 * kind + twin]!;
        if (place[rung] === TALON) this.offer(withRung(step, twin), HOST[rung]!);
      }
    }
  }
}
