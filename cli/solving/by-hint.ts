import { play } from '../../src/engine/moves.ts';
import type { Play } from '../../src/engine/notation.ts';
import type { Position } from '../../src/engine/position.ts';
import type { Way } from './way.ts';

export const byHint: Way = {
  summary: 'Follow first hints to their end. The result is "won" or "stuck"',
  usesSolver: false,
  solve({ rules, position: start }) {
    const plays: Play[] = [];
    let position = start;
    for (let hint = rules.hint(position); hint; hint = rules.hint(position)) {
      plays.push(hint);
      position = play(rules, position, hint) as Position;
    }
    return { result: rules.isWon(position) ? 'won' : 'stuck', plays };
  },
};
