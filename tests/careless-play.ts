import { deal } from '../src/engine/deal.ts';
import { legalCardPlays, play } from '../src/engine/moves.ts';
import { makeAction } from '../src/engine/notation.ts';
import { isRefusal } from '../src/engine/refusals.ts';

/**
 * The words of a game by a player who looks one move ahead: the play that makes most progress, or
 * else any that leads somewhere new, by a chance that the seed fixes.
 */
export function carelessGame(rules, seed, mostMoves = 120) {
  let chance = Number.parseInt(seed.slice(0, 7), 16) + 1;
  const keyOf = ({ piles }) => piles.join('|');
  let position = deal(rules, seed);
  const seen = new Set([keyOf(position)]);
  const words = [];
  while (words.length < mostMoves && !rules.isWon(position)) {
    const choices = ['stock', ...legalCardPlays(rules, position)]
      .map((action) => ({ action, next: play(rules, position, action) }))
      .filter(({ next }) => !isRefusal(next) && !seen.has(keyOf(next)));
    if (choices.length === 0) break;
    const most = Math.max(...choices.map(({ next }) => rules.progress(next)));
    const best = choices.filter(({ next }) => rules.progress(next) === most);
    chance = (chance * 48_271) % 2_147_483_647;
    const { action, next } = best[chance % best.length];
    words.push(makeAction(rules, action));
    position = next;
    seen.add(keyOf(next));
  }
  return words;
}
