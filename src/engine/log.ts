import { deal } from './deal.ts';
import { isWon, play } from './moves.ts';
import type { Action, Play } from './notation.ts';
import type { Position } from './position.ts';
import { isRefusal, type Refusal } from './refusals.ts';
import type { Rules } from './rules.ts';

/** A position, with the plays still standing that led to it. Both are null at the deal. */
export interface Line {
  readonly position: Position;
  readonly last: Play | null;
  readonly before: Line | null;
}

export function openLine(rules: Rules, seed: string): Line {
  return { position: deal(rules, seed), last: null, before: null };
}

export function advance(rules: Rules, line: Line, action: Action): Line | Refusal {
  if (isWon(rules, line.position)) return { refused: 'already-won' };
  if (action === 'undo') return line.before ?? { refused: 'nothing-to-undo' };
  const position = play(rules, line.position, action);
  return isRefusal(position) ? position : { position, last: action, before: line };
}
