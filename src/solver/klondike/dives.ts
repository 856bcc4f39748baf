import { KeySet } from '../key-set.ts';
import type { Meter } from '../meter.ts';
import { Choices } from './choices.ts';
import type { Step } from './step.ts';
import type { Table } from './table.ts';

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
  private readonly table: Table;
  private readonly meter: Meter;
  private readonly choices: Choices;
  private readonly seen = new KeySet();
  private readonly line: Step[] = [];
  private readonly memos: number[] = [];
  /** By how many steps lead to them. */
  private readonly forks: Fork[][] = [];

  constructor(table: Table, meter: Meter) {
    this.table = table;
    this.meter = meter;
    this.choices = new Choices(table);
  }

  /** The steps to a position that offers Finish. */
  search(mostNodes: number): Step[] | 'impossible' | 'unknown' {
    const { table, choices, seen } = this;
    let nodes = 0;
    let diveEnd = SHORTEST_DIVE;
    while (!table.offersFinish) {
      choices.steps.push(NO_MORE_STEPS);
      if (this.enter()) {
        if (seen.isFull || ++nodes > mostNodes || !this.meter.spend()) return 'unknown';
        choices.list();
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

  /** Whether the position is new. It also stands in for itself at the start of a pass. */
  private enter(): boolean {
    const { columnKey, talonKey, talonLeft } = this.table;
    if (!this.seen.add(columnKey, talonKey)) return false;
    if (talonKey !== talonLeft) this.seen.add(columnKey, talonLeft);
    return true;
  }

  /** Goes back to the dive's latest untried step, or to the start if it has none. */
  private backtrack(): Step | undefined {
    const { steps } = this.choices;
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
    this.memos.push(this.table.make(step));
  }

  private unmake(): void {
    this.table.unmake(this.line.pop() as Step, this.memos.pop() as number);
  }
}
