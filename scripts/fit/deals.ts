import { createHash } from 'node:crypto';
import { deal } from '../../src/engine/deal.ts';
import type { Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Fitted } from '../../src/search/fitted.ts';
import { isSoonWon } from '../../src/solver/solve.ts';

/** Deals that no benchmark uses. Each `purpose` has its own. */
export function* dealsFor(rules: Rules, purpose: string): Generator<Position, never> {
  for (let index = 0; ; index++) {
    const seed = createHash('md5').update(`fit ${purpose} ${rules.id} ${index}`).digest('hex');
    yield deal(rules, seed);
  }
}

/** So many deals in a row with no win mean that the game is not fit to be played. */
export const MOST_LOST = 2_000;

/** Those that the app would deal as winnable. */
export function* wonDealsFor(rules: Rules, fitted: Fitted, purpose: string): Generator<Position> {
  let lost = 0;
  for (const start of dealsFor(rules, purpose)) {
    if (isSoonWon(rules, start, fitted.solver)) {
      lost = 0;
      yield start;
    } else if (++lost === MOST_LOST) throw new Error(`${rules.id} is hardly ever won.`);
  }
}

export function take<T>(items: Iterator<T>, count: number): T[] {
  return Array.from({ length: count }, () => items.next().value);
}
