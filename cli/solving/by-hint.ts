import { followHints } from '../../src/hint/guide.ts';
import type { Way } from './way.ts';

export const byHint: Way = {
  summary: 'Follow first hints to their end. The result is "won" or "stuck"',
  solve({ rules, position }) {
    const steps = [...followHints(rules, position)];
    const isWon = rules.isWon(steps.at(-1)?.position ?? position);
    return { result: isWon ? 'won' : 'stuck', plays: steps.map(({ hint }) => hint) };
  },
};
