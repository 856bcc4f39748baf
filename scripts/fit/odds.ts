import type { Rules } from '../../src/engine/rules.ts';
import type { Fitted, Odds } from '../../src/search/fitted.ts';
import { quickNodes, solve } from '../../src/solver/solve.ts';
import { dealsFor, take } from './deals.ts';

const DEALS = 200;
/** About a second's worth. */
const PATIENCE = 10;

export function measureOdds(rules: Rules, fitted: Fitted): Odds {
  const budget = { nodes: PATIENCE * quickNodes(rules) };
  const results = take(dealsFor(rules, 'odds'), DEALS).map(
    (start) => solve(rules, start, budget, fitted.solver).result,
  );
  const shareOf = (wanted: string): number =>
    results.filter((result) => result === wanted).length / DEALS;
  return { won: shareOf('won'), unknown: shareOf('unknown') };
}
