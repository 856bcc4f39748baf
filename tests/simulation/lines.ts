// Winning lines for any game's deals, from the solvers.

import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { solve } from '../../src/solver/solve.ts';

/** Wins half or more of each game's deals, in hundredths of a second. */
const NODES = 30_000;

/** Every household plays the same daily deals. */
const known = new Map();

/** The words of a win, or null if the solver does not find one soon. */
export async function findLine(game, seed) {
  const rules = rulesOf(game);
  if (!known.has(seed)) {
    const { plays } = solve(rules, deal(rules, seed), { nodes: NODES });
    known.set(seed, plays?.map((play) => makeAction(rules, play)) ?? null);
  }
  return known.get(seed);
}
