import { deal } from '../../src/engine/deal.ts';
import { play } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { isStuck } from '../../src/engine/stuck.ts';
import { GAMES } from '../games.ts';
import { winnable } from '../vectors.ts';

/** A winnable deal of Klondike, turning three, and the hints that lead it into a dead end. */
export function deadEnd() {
  const rules = GAMES.klondike3;
  const hintedWords = (seed) => {
    const words = [];
    let now = deal(GAMES.klondike3, seed);
    for (let hint = rules.hint(now); hint; hint = rules.hint(now)) {
      words.push(makeAction(rules, hint));
      now = play(rules, now, hint);
    }
    return { seed, words, isStuck: isStuck(rules, now) };
  };
  return winnable
    .filter((each) => each.game === 'klondike3' && each.result === 'won')
    .map((each) => hintedWords(each.seed))
    .find((each) => each.isStuck);
}
