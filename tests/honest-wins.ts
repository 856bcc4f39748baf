// Real wins in any number, for tests that need more than could be played through the page.
import { deal } from '../src/engine/deal.ts';
import { loadRules } from '../src/engine/load-rules.ts';
import { canFinish, play } from '../src/engine/moves.ts';
import { makeAction } from '../src/engine/notation.ts';
import { dealSeed } from '../src/protocol/tickets.ts';

/** The words of the win that the hints lead to, or null. They win about a third of Klondike's deals. */
function followHints(rules, seed) {
  const words = [];
  let position = deal(rules, seed);
  while (!canFinish(rules, position)) {
    const hint = rules.hint(position);
    if (!hint) return null;
    words.push(makeAction(rules, hint));
    position = play(rules, position, hint);
  }
  return [...words, 'f'];
}

/** The first `count` Klondike deals of a ticket's key that the hints win. The nth takes `timeOf(n)`. */
export async function honestWins(key, count, timeOf = (nth) => 60_000 + nth * 1_000) {
  const rules = await loadRules('klondike');
  const wins = [];
  for (let number = 0; wins.length < count; number++) {
    const seed = await dealSeed(key, 'klondike', number);
    const words = followHints(rules, seed);
    if (!words) continue;
    const timeMs = timeOf(wins.length);
    const times = words.map((_, index) => Math.round((timeMs * (index + 1)) / words.length));
    wins.push({ game: 'klondike', deal: number, seed, actions: words.join(' '), times });
  }
  return wins;
}
