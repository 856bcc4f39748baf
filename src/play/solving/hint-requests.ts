import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import type { Position } from '../../engine/position.ts';
import { Guide } from '../../hint/guide.ts';
import type { Hint } from '../../hint/line.ts';
import { isStuck } from '../../search/stuck.ts';

export interface HintRequest {
  readonly game: GameId;
  readonly position: Position;
  /** Which choice is wanted, from 0. Null asks only whether this is a dead end. */
  readonly nth: number | null;
}

/** `lost` is proved. `none` says only that the search found nothing, or that none was asked for. */
export type HintResult = { readonly kind: 'hint'; readonly hint: Hint } | { kind: 'none' | 'lost' };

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
    const hint = guide.hint(position, nth);
    return hint ? { kind: 'hint', hint } : { kind: isStuck(rules, position) ? 'lost' : 'none' };
  }
}
