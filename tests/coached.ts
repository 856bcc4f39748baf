import { createHash } from 'node:crypto';
import { deal } from '../src/engine/deal.ts';
import { moveHome } from '../src/engine/moves.ts';
import { answer } from '../src/play/solving/requests.ts';
import { reasonWords } from '../src/ui/coach/reason-words.ts';
import { ENGLISH } from '../src/ui/i18n/english.ts';
import { follow, isNeedless } from './reason-check.ts';

export const seedOf = (label) => createHash('md5').update(label).digest('hex');

/** The coach's line on a deal, with its reasons in English. Null if it finds no win. */
export async function coached(rules, seed, position = deal(rules, seed)) {
  const plan = await answer({ kind: 'plan', game: rules.id, position, nodes: 60_000 });
  if (plan.result !== 'won') return null;
  return {
    seed,
    steps: follow(rules, position, plan.plays),
    words: plan.reasons.map((reason) => reasonWords(ENGLISH, reason)),
  };
}

/** The moves home that a position offers, of cards that nothing needs. */
export function needlessMoves(rules, position) {
  return rules.piles
    .map((from) => moveHome(rules, position, from))
    .filter((move) => move && isNeedless(rules, position, position.piles[move.from].at(-1)));
}
