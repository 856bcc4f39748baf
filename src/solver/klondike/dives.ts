import { KeySet } from '../key-set.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Board } from './board.ts';
import { MoveGenerator } from './move-generator.ts';
import type { Step } from './step.ts';

/** A dive enters this many positions, and a share of all so far, before it gives way. */
const SHORTEST_DIVE = 128;
const DIVE_SHARE = 1 / 64;

/** Lies beneath the steps of each position. No step is zero. */
const NO_MORE_STEPS = 0;

/** A step that was left untried, after the first steps of `line`. */
interface Fork {
  readonly line: readonly Step[];
  readonly step: Step;
}

/**
 * Depth-first search, in dives. One early mistake can hide a million lost positions, so a dive
 * that takes long sets its untried steps aside, and the next starts from the earliest of them.
 * No position is entered twice and no step is dropped, so a proof costs no more for it.
 */
export class Dives {
  private readonly board: Board;
  private readonly budget: NodeBudget;
  private readonly generator: MoveGenerator;
  private readonly seen = new KeySet();
  private readonly line: Step[] = [];
  private readonly memos: number[] = [];
  /** By how many steps lead to them. */
  private readonly forks: Fork[][] = [];

  constructor(board: Board, budget: NodeBudget) {
    this.board = board;
    this.budget = budget;
    this.generator = new MoveGenerator(board);
  }

  /** The steps to a position that offers Finish. */
  search(mostNodes: number): Step[] | 'impossible' | 'unknown' {
    const { board, generator, seen } = this;
    let nodes = 0;
    let diveEnd = SHORTEST_DIVE;
    while (!board.offersFinish) {
      generator.steps.push(NO_MORE_STEPS);
      if (this.enter()) {
        if (seen.isFull || ++nodes > mostNodes || !this.budget.spend()) return 'unknown';
        generator.list();
      }
      if (nodes === diveEnd) {
        this.setAside();
        diveEnd += SHORTEST_DIVE + Math.floor(nodes * DIVE_SHARE);
      }
      const step = this.backtrack() ?? this.resume();
      if (step === undefined) return 'impossible';
      this.make(step);
    }
    return this.line;
  }

  /**
   * Whether the position is new. It also stands in for itself at the start of a pass: turning on
   * gets there, so it has all the steps of that position.
   */
  private enter(): boolean {
    const { columnKey, talonKey, talonLeft } = this.board;
    if (!this.seen.add(columnKey, talonKey)) return false;
    if (talonKey !== talonLeft) this.seen.add(columnKey, talonLeft);
    return true;
  }

  /** Goes back to the dive's latest untried step, or to the start if it has none. */
  private backtrack(): Step | undefined {
    const { steps } = this.generator;
    while (steps.length > 0) {
      const step = steps.pop();
      if (step !== NO_MORE_STEPS) return step;
      if (this.line.length > 0) this.unmake();
    }
    while (this.line.length > 0) this.unmake();
    return undefined;
  }

  private setAside(): void {
    const line = this.line.slice();
    while (this.forks.length <= line.length) this.forks.push([]);
    for (let step = this.backtrack(); step !== undefined; step = this.backtrack()) {
      this.forks[this.line.length]?.push({ line, step });
    }
  }

  /** Goes from the start to the earliest step that was set aside. */
  private resume(): Step | undefined {
    const depth = this.forks.findIndex((forks) => forks.length > 0);
    const fork = this.forks[depth]?.pop();
    for (const step of fork?.line.slice(0, depth) ?? []) this.make(step);
    return fork?.step;
  }

  private make(step: Step): void {
    this.line.push(step);
    this.memos.push(this.board.make(step));
  }

  private unmake(): void {
    this.board.unmake(this.line.pop() as Step, this.memos.pop() as number);
  }
}
