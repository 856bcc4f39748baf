// Real wins in any number, for tests that need more than could be played through the page.

import { rulesOf } from '../src/engine/compile.ts';
import { deal } from '../src/engine/deal.ts';
import { makeAction } from '../src/engine/notation.ts';
import { dealSeed } from '../src/protocol/tickets.ts';
import { shorten } from '../src/solver/shorten.ts';
import { solve } from '../src/solver/solve.ts';

/** The words of a win that the solver finds quickly, or null. It ends with Finish. */
export function winningWords(rules, seed, nodes) {
  const start = deal(rules, seed);
  const { plays } = solve(rules, start, { nodes });
  return plays ? shorten(rules, start, plays).map((play) => makeAction(rules, play)) : null;
}

/** The first deal of a ticket's key that is soon won, in any game. */
export async function firstWin(key, game) {
  for (let number = 0; ; number++) {
    const seed = await dealSeed(key, game, number);
    const words = winningWords(rulesOf(game), seed, 20_000);
    if (words) return { game, deal: number, seed, actions: words.join(' ') };
  }
}

/** The first `count` Klondike deals of a ticket's key that are quickly won. The nth takes `timeOf(n)`. */
export async function honestWins(key, count, timeOf = (nth) => 60_000 + nth * 1_000) {
  const rules = rulesOf('klondike');
  const wins = [];
  for (let number = 0; wins.length < count; number++) {
    const seed = await dealSeed(key, 'klondike', number);
    const words = winningWords(rules, seed, 200);
    if (!words) continue;
    const timeMs = timeOf(wins.length);
    const times = words.map((_, index) => Math.round((timeMs * (index + 1)) / words.length));
    wins.push({ game: 'klondike', deal: number, seed, actions: words.join(' '), times });
  }
  return wins;
}
