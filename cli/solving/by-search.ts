import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import type { Way } from './way.ts';

export const bySearch: Way = {
  summary: 'See every card. The result is "won", "impossible" or "unknown"',
  solve({ rules, position, shortens, shouldStop }) {
    const solution = solve(rules, position, { nodes: Infinity, shouldStop });
    const { result } = solution;
    if (result !== 'won') return { result };
    return { result, plays: shortens ? shorten(rules, position, solution.plays) : solution.plays };
  },
};
