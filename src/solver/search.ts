import type { Play } from '../engine/notation.ts';

export interface Budget {
  /** May be `Infinity`. The same number gives the same answer on every device. */
  nodes: number;
  /** Asked every thousand nodes or so. True ends the search as `unknown`. */
  shouldStop?: () => boolean;
}

/** `impossible` is a proof. `unknown` means that the budget, or the search's memory, ran out. */
export type Solution =
  | { result: 'won'; plays: Play[]; nodes: number }
  | { result: 'impossible' | 'unknown'; nodes: number };

/** What a search gives before its steps, which are packed in integers, are spelt out as plays. */
export type Outcome = number[] | 'impossible' | 'unknown';
