import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rankOf, suitOf } from '../../src/engine/cards.ts';
import { GAMES } from '../../src/engine/games.ts';
import { isWon, legalMoves, play } from '../../src/engine/moves.ts';
import {
  foundationOf,
  isCell,
  isColumn,
  PILE_NAMES,
  STOCK,
  WASTE,
} from '../../src/engine/piles.ts';
import { cardsHome } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/rules.ts';
import { shuffle } from '../../src/engine/shuffle.ts';
import { solve } from '../../src/solver/solve.ts';
import { SEEDED, seeds } from './positions.ts';

const MOST_POSITIONS = 200;
const LEAST_OF_EACH = 10;

function successors(rules, position) {
  return ['stock', ...legalMoves(rules, position)]
    .map((action) => play(rules, position, action))
    .filter((next) => !isRefusal(next));
}

/** Tries every play that the engine allows. It knows only that columns, and cells, are alike. */
function searchPlainly(rules, start) {
  const keyOf = ({ piles, down }) =>
    piles
      .map(
        (cards, pile) =>
          `${isColumn(pile) ? (down[pile] ?? 0) : isCell(pile) ? 'cell' : pile}:${cards}`,
      )
      .sort()
      .join(' ');
  const faceDown = ({ down }) => down.reduce((sum, count) => sum + count, 0);
  const seen = new Set([keyOf(start)]);
  const open = [start];
  for (let tried = 0; open.length > 0; tried++) {
    // The most promising first, so that a win which the solver missed is found soon.
    const position = open
      .sort((a, b) => faceDown(b) - faceDown(a) || cardsHome(a) - cardsHome(b))
      .pop();
    if (isWon(rules, position) || rules.offersFinish(position)) return 'won';
    if (tried === MOST_POSITIONS) return 'unknown';
    for (const next of successors(rules, position)) {
      const key = keyOf(next);
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return 'impossible';
}

function wander(rules, start, choices) {
  return choices.reduce((position, choice) => {
    const options = successors(rules, position);
    return options[choice % options.length] ?? position;
  }, start);
}

const choices = (minLength, maxLength) =>
  fc.array(fc.noBias(fc.nat()), { minLength, maxLength, size: 'max' });
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Foundations of heights between those two, and the other cards shuffled. */
const partlyHome = (rules, lowest, highest) =>
  fc
    .tuple(fc.noBias(seeds), fc.array(between(lowest, highest), { minLength: 4, maxLength: 4 }))
    .map(([seed, heights]) => {
      const piles = Array.from(PILE_NAMES, () => []);
      const isHome = (card) => rankOf(card) <= heights[suitOf(card)];
      for (const card of rules.deck.filter(isHome)) piles[foundationOf(card)].push(card);
      return { piles, out: shuffle(rules.deck, seed).filter((card) => !isHome(card)) };
    });

/** The cards that are out go to the stock and the deepest columns, and are played on at random. */
const klondikeEndgames = (rules) =>
  fc
    .tuple(partlyHome(rules, 5, 10), between(0, 7), choices(0, 8))
    .map(([{ piles, out }, inStock, moves]) => {
      piles[STOCK] = out.splice(0, inStock);
      for (const column of rules.columns.toReversed()) piles[column] = out.splice(0, column + 1);
      piles[WASTE] = out;
      const down = rules.columns.map((column) => Math.max(0, piles[column].length - 1));
      return wander(rules, { piles, down, stockSeen: false }, moves);
    });

/** With the cells full, few moves are left and each matters. Careless play makes it worse. */
const freeCellEndgames = (rules) =>
  fc
    .tuple(partlyHome(rules, 0, 3), between(4, 8), choices(0, 6))
    .map(([{ piles, out }, columns, moves]) => {
      for (const cell of rules.piles.filter(isCell)) piles[cell].push(out.pop());
      const singles = out.splice(0, 8 - columns);
      for (const [index, card] of singles.entries()) piles[columns + index].push(card);
      for (const [index, card] of out.entries()) piles[index % columns].push(card);
      return wander(rules, { piles, down: rules.columns.map(() => 0), stockSeen: false }, moves);
    });

test.each([
  ['klondike', klondikeEndgames, 300],
  ['klondike3', klondikeEndgames, 300],
  ['freecell', freeCellEndgames, 300],
])(
  '%s: a plain search finds no win where the solver says impossible',
  (game, endgames, numRuns) => {
    const rules = GAMES[game];
    const confirmed = { won: 0, impossible: 0, unknown: 0 };
    for (const start of fc.sample(endgames(rules), { ...SEEDED, numRuns })) {
      const { result, plays } = solve(game, start, { nodes: 5000 });
      if (result === 'won') {
        // A line that the engine accepts is the plain search's answer too.
        const end = plays.reduce((position, action) => play(rules, position, action), start);
        expect(isWon(rules, end)).toBe(true);
        confirmed.won++;
      } else if (result === 'impossible') {
        const plain = searchPlainly(rules, start);
        expect(plain, JSON.stringify(start)).not.toBe('won');
        confirmed[plain]++;
      }
    }
    expect(confirmed.won).toBeGreaterThan(LEAST_OF_EACH);
    expect(confirmed.impossible).toBeGreaterThan(LEAST_OF_EACH);
  },
);
