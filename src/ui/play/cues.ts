import type { Action } from '../../engine/notation.ts';
import { cardsHome, type Position } from '../../engine/position.ts';
import { lobby } from '../later.ts';
import { afterPaint } from '../paint.ts';

export type Cue = 'move' | 'stock' | 'home' | 'undo' | 'refusal' | 'win';

function cueFor(before: Position, after: Position, action: Action | null): Cue {
  if (action === null) return 'refusal';
  if (cardsHome(after) > cardsHome(before)) return 'home';
  return action === 'stock' || action === 'undo' ? action : 'move';
}

/** Sounds and vibrates for an action, or for a refusal (null), as the settings allow. */
export function cue(before: Position, after: Position, action: Action | null): void {
  afterPaint(() => lobby.module.peek()?.playCue(cueFor(before, after, action)));
}
