import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { followHints } from '../../src/hint/guide.ts';
import { isStuck } from '../../src/search/stuck.ts';
import { GAMES } from '../games.ts';
import { winnable } from '../vectors.ts';

/** A winnable deal of Klondike, turning three, and the hints that lead it into a dead end. */
export function deadEnd() {
  const rules = GAMES.klondike3;
  const hintedWords = (seed) => {
    const steps = [...followHints(rules, deal(rules, seed))];
    const words = steps.map(({ hint }) => makeAction(rules, hint));
    return { seed, words, isStuck: isStuck(rules, steps.at(-1).position) };
  };
  const { seed } = winnable.find(
    (each) => each.game === 'klondike3' && each.result === 'won' && hintedWords(each.seed).isStuck,
  );
  return hintedWords(seed);
}
