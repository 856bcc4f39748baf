import type { Play } from '../../src/engine/notation.ts';
import type { Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';

interface Attempt {
  readonly rules: Rules;
  readonly position: Position;
  /** `--shorten` was given. */
  readonly shortens: boolean;
  /** Whether the time that `--ms` allows is over. */
  shouldStop(): boolean;
}

/** What is printed for a seed, with `plays` written as `actions`. */
interface Outcome {
  readonly result: string;
  readonly plays?: readonly Play[];
}

/** One value of `solve --by`. */
export interface Way {
  /** Its line of `--help`. */
  readonly summary: string;
  solve(attempt: Attempt): Outcome;
}
