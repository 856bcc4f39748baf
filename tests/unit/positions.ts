import fc from 'fast-check';
import { best } from '../../src/engine/best.ts';
import { parseCard, RANKS } from '../../src/engine/cards.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { advance, openLine } from '../../src/engine/log.ts';
import { legalCardPlays, play } from '../../src/engine/moves.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { GAMES } from '../games.ts';

/**
 * A position from text: `{ 0: 'KS | 9H 8S', w: '7D', H: 3, p27: '4C' }`. Cards before the bar are
 * face down. A number is a foundation's height, and two are those of a suit's two foundations.
 * Cards that are not named are absent.
 */
export function position(rules, piles, turnOvers = 0) {
  const texts = rules.specs.map(({ name }, pile) => {
    const nth = rules.specs.slice(0, pile).filter((spec) => spec.name === name).length;
    const text = [piles[name]].flat()[nth] ?? '';
    if (typeof text === 'string') return text;
    return [...RANKS.slice(0, text)].map((rank) => rank + name).join(' ');
  });
  const cardsOf = (text) => text.match(/\w\w/g)?.map(parseCard) ?? [];
  const down = texts.map((text) => (text.includes('|') ? cardsOf(text.split('|')[0]).length : 0));
  return { piles: texts.map(cardsOf), down, turnOvers };
}

/** Fills the first `count` columns that `piles` leaves out with a card that takes no part. */
export function crowded(count, piles, card = 'AS') {
  return { ...Object.fromEntries(Array.from({ length: count }, (_, i) => [i, card])), ...piles };
}

export const seeds = fc
  .uint8Array({ minLength: 16, maxLength: 16 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));

/** The play that gets furthest at once, or else one from the waste, or else the stock. */
function goodPlay(rules, now) {
  const gain = (action) =>
    rules.progress(play(rules, now, action)) - rules.progress(now) ||
    (action.from === rules.waste ? 1e-6 : 0);
  return best(legalCardPlays(rules, now), gain) ?? (now.piles[rules.stock]?.length > 0 && 'stock');
}

/** One of these games, played at random for a while, with good plays mixed in so that it gets somewhere. */
export function randomGamesOf(...games) {
  const choices = fc.array(fc.nat(), { maxLength: 150, size: 'max' });
  return fc.tuple(fc.constantFrom(...games), seeds, choices).map(([game, seed, choices]) => {
    const rules = GAMES[game];
    const lines = [openLine(rules, seed)];
    for (const choice of choices) {
      const line = lines.at(-1);
      const actions = ['stock', 'undo', ...legalCardPlays(rules, line.position)];
      const action =
        (choice % 3 && goodPlay(rules, line.position)) || actions[choice % actions.length];
      const next = advance(rules, line, action);
      if (!isRefusal(next)) lines.push(next);
    }
    return { game, rules, lines, line: lines.at(-1) };
  });
}

export const randomGames = randomGamesOf(...GAME_IDS);

export const SEEDED = { seed: 20261225, numRuns: 60 };
