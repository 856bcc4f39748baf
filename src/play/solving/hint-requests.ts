import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import type { Position } from '../../engine/position.ts';
import { Guide } from '../../hint/guide.ts';
import type { Hint } from '../../hint/line.ts';
import { isStuck } from '../../search/stuck.ts';
import { explainHint } from '../../solver/coaching/explain-hint.ts';
import type { Reason } from '../../solver/coaching/reason.ts';

export interface HintRequest {
  readonly game: GameId;
  readonly position: Position;
  /** Which choice is wanted, from 0. Null asks only whether this is a dead end. */
  readonly nth: number | null;
}

interface GivenHint {
  readonly kind: 'hint';
  readonly hint: Hint;
  readonly reason: Reason;
  /** Another choice was asked for, and there is none. */
  readonly isOnlyOne: boolean;
}

/** `lost` is proved. `none` says only that the search found nothing, or that none was asked for. */
export type HintResult = GivenHint | { kind: 'none' | 'lost' };

/** Answers on the hint thread. It keeps a guide for each game, to lead on along the last line. */
export class HintResponder {
  private readonly guides = new Map<GameId, Guide>();

  async answer({ game, position, nth }: HintRequest): Promise<HintResult> {
    const rules = rulesOf(game);
    if (nth === null) {
      // A guide of its own, so that asking changes none of the player's hints.
      const isDeadEnd = isStuck(rules, position) && !new Guide(rules).hint(position);
      return { kind: isDeadEnd ? 'lost' : 'none' };
    }
    const guide = this.guides.get(game) ?? new Guide(rules);
    this.guides.set(game, guide);
    const lines = guide.choices(position, nth + 1);
    const line = lines[nth % lines.length];
    if (!line) return { kind: isStuck(rules, position) ? 'lost' : 'none' };
    const reason = explainHint(rules, position, line);
    return { kind: 'hint', hint: line[0], reason, isOnlyOne: nth > 0 && lines.length === 1 };
  }
}
