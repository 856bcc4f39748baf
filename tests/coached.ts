import { createHash } from 'node:crypto';
import { deal } from '../src/engine/deal.ts';
import { moveHome } from '../src/engine/moves.ts';
import { answer } from '../src/play/solving/requests.ts';
import { explain } from '../src/solver/coaching/explain.ts';
import { coachLine } from '../src/solver/coaching/line.ts';
import { reasonWords } from '../src/ui/coach/reason-words.ts';
import { ENGLISH } from '../src/ui/i18n/english.ts';
import { follow, isNeedless } from './reason-check.ts';

export const seedOf = (label) => createHash('md5').update(label).digest('hex');

const worded = (rules, seed, position, { plays, reasons }) => ({
  seed,
  steps: follow(rules, position, plays),
  words: reasons.map((reason) => reasonWords(ENGLISH, reason)),
});

/** The coach's line on a deal, with its reasons in English. Null if it finds no win. */
export async function coached(rules, seed, { position = deal(rules, seed), nodes = 60_000 } = {}) {
  const plan = await answer({ kind: 'plan', game: rules.id, position, nodes });
  return plan.result === 'won' ? worded(rules, seed, position, plan) : null;
}

/** What the coach makes of a win that it is given. */
export function coachedWin(rules, { seed, start, plays: win }) {
  const plays = coachLine(rules, start, win);
  return worded(rules, seed, start, { plays, reasons: explain(rules, start, plays) });
}

/** The moves home that a position offers, of cards that nothing needs. */
export function needlessMoves(rules, position) {
  return rules.piles
    .map((from) => moveHome(rules, position, from))
    .filter((move) => move && isNeedless(rules, position, position.piles[move.from].at(-1)));
}
