import fc from 'fast-check';
import { makeCard, RANKS, SUITS } from '../../src/engine/cards.ts';
import { GAME_IDS, GAMES } from '../../src/engine/games.ts';
import { advance, openLine } from '../../src/engine/log.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { PILE_NAMES } from '../../src/engine/piles.ts';
import { isRefusal } from '../../src/engine/rules.ts';

const parseCard = (name) => makeCard(RANKS.indexOf(name[0]) + 1, SUITS.indexOf(name[1]));

/**
 * A position from text: `{ 0: 'KS | 9H 8S', w: '7D', H: 3 }`. Cards before the bar are face down,
 * and a number is a foundation's height. Cards that are not named are absent.
 */
export function position(piles, stockSeen = false) {
  const cardsOf = (name) => {
    const text = piles[name] ?? '';
    if (typeof text === 'string') return text.match(/\w\w/g)?.map(parseCard) ?? [];
    return Array.from({ length: text }, (_, index) => parseCard(RANKS[index] + name));
  };
  const downOf = (column) => {
    const [hidden, shown] = (piles[column] ?? '').split('|');
    return shown === undefined ? 0 : hidden.match(/\w\w/g).length;
  };
  const down = Array.from({ length: 10 }, (_, column) => downOf(column));
  return { piles: [...PILE_NAMES].map(cardsOf), down, stockSeen };
}

/** Fills the first `count` columns that `piles` leaves out with a card that takes no part. */
export function crowded(count, piles, card = 'AS') {
  return { ...Object.fromEntries(Array.from({ length: count }, (_, i) => [i, card])), ...piles };
}

export const seeds = fc
  .uint8Array({ minLength: 16, maxLength: 16 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));

/** A game played at random for a while, with hints mixed in so that it gets somewhere. */
export const randomGames = fc
  .tuple(fc.constantFrom(...GAME_IDS), seeds, fc.array(fc.nat(), { maxLength: 150, size: 'max' }))
  .map(([game, seed, choices]) => {
    const rules = GAMES[game];
    const lines = [openLine(game, seed)];
    for (const choice of choices) {
      const line = lines.at(-1);
      const actions = ['stock', 'undo', ...legalMoves(rules, line.position)];
      const action = (choice % 3 && rules.hint(line.position)) || actions[choice % actions.length];
      const next = advance(rules, line, action);
      if (!isRefusal(next)) lines.push(next);
    }
    return { game, rules, lines, line: lines.at(-1) };
  });

export const SEEDED = { seed: 20261225, numRuns: 60 };
