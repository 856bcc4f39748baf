import { explain } from '../../src/solver/coaching/explain.ts';
import { coachLine } from '../../src/solver/coaching/line.ts';
import { solve } from '../../src/solver/solve.ts';
import { reasonWords } from '../../src/ui/coach/reason-words.ts';
import { ENGLISH } from '../../src/ui/i18n/english.ts';
import type { Way } from './way.ts';

export const byCoach: Way = {
  summary: 'As search, but a win is the line that the coach shows, with "reasons"',
  solve({ rules, position, shouldStop }) {
    const solution = solve(rules, position, { nodes: Infinity, shouldStop });
    const { result } = solution;
    if (result !== 'won') return { result };
    const plays = coachLine(rules, position, solution.plays);
    const words = explain(rules, position, plays).map((reason) => reasonWords(ENGLISH, reason));
    return { result, plays, reasons: words };
  },
};
