// biome-ignore-all lint/style/noNonNullAssertion: only steps on the stack are read.
import type { NodeBudget } from '../node-budget.ts';
import type { Outcome } from '../search.ts';
import { EarliestVisits } from './earliest-visits.ts';

/** A position of a game that is won by clearing its layout. Every step takes a card for good. */
export interface ClearingBoard {
  /** Which cards of the layout are left. Zero once none is. */
  readonly layoutKey: number;
  /** What else tells positions apart, but for `time`, in 24 bits. */
  readonly talonKey: number;
  /** How far the stock has been turned. Earlier is never worse. */
  readonly time: number;
  /** Pushes the steps worth trying. The lowest number is tried first. */
  list(steps: number[]): void;
  /** Returns what `unmake` needs to know. */
  make(step: number): number;
  unmake(step: number, memo: number): void;
}

/** Depth first. A position is entered again only if it is reached with less of the stock used. */
export function searchClearing(board: ClearingBoard, budget: NodeBudget): Outcome {
  const visits = new EarliestVisits();
  const line: number[] = [];
  /** A stack: the untried steps of each position on the line. */
  const steps: number[] = [];

  function search(): Outcome {
    if (board.layoutKey === 0) return line;
    if (!visits.record(board.layoutKey, board.talonKey, board.time)) return 'impossible';
    if (visits.isFull || !budget.spend()) return 'unknown';
    const first = steps.length;
    board.list(steps);
    while (steps.length > first) {
      const step = popLowest(steps, first);
      const memo = board.make(step);
      line.push(step);
      const outcome = search();
      if (outcome !== 'impossible') return outcome;
      line.pop();
      board.unmake(step, memo);
    }
    return 'impossible';
  }

  return search();
}

/** Takes the lowest of the steps from `first` on. */
function popLowest(steps: number[], first: number): number {
  let lowest = steps.pop()!;
  for (let at = first; at < steps.length; at++) {
    const other = steps[at]!;
    if (other >= lowest) continue;
    steps[at] = lowest;
    lowest = other;
  }
  return lowest;
}
