import type { Rules } from '../../src/engine/rules.ts';
import { type Fitted, ODDS_DEALS, type Odds } from '../../src/search/fitted.ts';
import { quickNodes, solve } from '../../src/solver/solve.ts';
import { dealsFor, take } from './deals.ts';

/** About a second's worth. */
const PATIENCE = 10;

export function measureOdds(rules: Rules, fitted: Fitted): Odds {
  const budget = { nodes: PATIENCE * quickNodes(rules) };
  const results = take(dealsFor(rules, 'odds'), ODDS_DEALS).map(
    (start) => solve(rules, start, budget, fitted.solver).result,
  );
  const shareOf = (wanted: string): number =>
    results.filter((result) => result === wanted).length / ODDS_DEALS;
  return { won: shareOf('won'), unknown: shareOf('unknown') };
}
