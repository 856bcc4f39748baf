// Players that share no code with the casual player that grades deals. Each tells whether it won.
import { descends } from '../../src/engine/cards.ts';
import { legalCardPlays, play } from '../../src/engine/moves.ts';
import { followHints } from '../../src/hint/guide.ts';
import { scramble } from '../../src/solver/hash.ts';
import { solve } from '../../src/solver/solve.ts';

const GREEDY = { mostActions: 300, progressWorth: 200 };
const SLIPS = { oneIn: 15, searchNodes: 15_000 };

/** Follows first hints. It sees what a player sees, and never undoes. */
export function hint(rules, start) {
  let end = start;
  for (const { position } of followHints(rules, start)) end = position;
  return rules.isWon(end);
}

/** Progress and room, less the face-up cards that are out of order. A card just turned is not read. */
function tidiness(rules, { piles, down }, before) {
  let score = GREEDY.progressWorth * rules.progress({ piles, down });
  for (const pile of [...rules.columns, ...rules.cells]) {
    const cards = piles[pile].slice(before.down[pile]);
    score -= 2 * cards.filter((card, at) => at > 0 && !descends(card, cards[at - 1])).length;
    if (piles[pile].length === 0) score += 1.5;
  }
  return score;
}

/** Goes to the tidiest position that it has not been in, and deals once that is no gain. */
export function greedy(rules, start) {
  const keyOf = ({ piles }) => piles.map(String).sort().join(' ');
  const seen = new Set();
  let position = start;
  for (let made = 0; position && made < GREEDY.mostActions; made++) {
    if (rules.isWon(position) || rules.offersFinish(position)) return true;
    const now = position;
    seen.add(keyOf(now));
    const best = legalCardPlays(rules, now)
      .map((action) => play(rules, now, action))
      .map((after) => ({ after, gain: tidiness(rules, after, now) - tidiness(rules, now, now) }))
      .sort((a, b) => b.gain - a.gain)
      .find(({ after }) => !seen.has(keyOf(after)));
    const dealt = play(rules, now, 'stock');
    position = best?.gain > 0 || 'refused' in dealt ? best?.after : dealt;
  }
  return false;
}

/** Sees every card, but now and then plays at random. It gives up unless a short search wins from there. */
export function slippingSolver(rules, start, luck) {
  let draws = luck << 16;
  const below = (limit) => (scramble(++draws) >>> 0) % limit;
  let position = start;
  let line = solve(rules, start, { nodes: Infinity }).plays;
  while (line && !rules.isWon(position)) {
    const slips = below(SLIPS.oneIn) === 0 ? legalCardPlays(rules, position) : [];
    position = play(rules, position, slips.length > 0 ? slips[below(slips.length)] : line.shift());
    if (slips.length > 0) line = solve(rules, position, { nodes: SLIPS.searchNodes }).plays;
  }
  return rules.isWon(position);
}
