import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KING, makeCard, rankOf, SUITS } from '../../src/engine/cards.ts';
import { specOf } from '../../src/engine/pile-specs.ts';
import { shuffle } from '../../src/engine/shuffle.ts';
import { NodeBudget } from '../../src/solver/node-budget.ts';
import { solve } from '../../src/solver/solve.ts';
import { isLostAnyway } from '../../src/solver/yukon/search.ts';
import { GAMES } from '../games.ts';
import { between, choices, confirm, wander } from './plain-search.ts';
import { SEEDED, seeds } from './positions.ts';

const LEAST_OF_EACH = 10;

/** Foundations of heights between those two, and the other cards shuffled. */
function partlyHome(rules, lowest, highest) {
  const heights = fc.tuple(...rules.foundations.map(() => between(lowest, highest)));
  return fc.tuple(fc.noBias(seeds), heights).map(([seed, heights]) => {
    const piles = rules.specs.map(() => []);
    for (const [index, pile] of rules.foundations.entries()) {
      const twins = rules.foundations.length / SUITS.length;
      for (let rank = 1; rank <= heights[index]; rank++) {
        piles[pile].push(makeCard(rank, specOf(rules, pile).suit, index % twins));
      }
    }
    const home = new Set(piles.flat());
    return { piles, out: shuffle(rules.deck, seed).filter((card) => !home.has(card)) };
  });
}

const faceUp = (piles, turnOvers = 0) => ({ piles, down: piles.map(() => 0), turnOvers });

/** The cards that are out go to the stock and the deepest columns, and are played on at random. */
const klondikeEndgames = (rules) =>
  fc
    .tuple(partlyHome(rules, 5, 10), between(0, 7), choices(0, 8))
    .map(([{ piles, out }, inStock, moves]) => {
      piles[rules.stock] = out.splice(0, inStock);
      for (const column of [...rules.columns].reverse()) piles[column] = out.splice(0, column + 1);
      piles[rules.waste] = out;
      const down = rules.columns.map((column) => Math.max(0, piles[column].length - 1));
      return wander(rules, { piles, down, turnOvers: 0 }, moves);
    });

/** With the cells full, few moves are left and each matters. Careless play makes it worse. */
const freeCellEndgames = (rules) =>
  fc
    .tuple(partlyHome(rules, 0, 3), between(4, 8), choices(0, 6))
    .map(([{ piles, out }, columns, moves]) => {
      for (const cell of rules.cells) piles[cell].push(out.pop());
      const singles = out.splice(0, 8 - columns);
      for (const [index, card] of singles.entries()) piles[columns + index].push(card);
      for (const [index, card] of out.entries()) piles[index % columns].push(card);
      return wander(rules, faceUp(piles), moves);
    });

/** A few deep columns with cards face down, so that many cards lie over those that they need. */
const yukonEndgames = (rules) =>
  fc
    .tuple(partlyHome(rules, 5, 9), between(2, 4), between(2, 6), choices(0, 3))
    .map(([{ piles, out }, columns, hidden, moves]) => {
      for (const [index, card] of out.entries()) piles[index % columns].push(card);
      const down = rules.columns.map((column) => Math.min(piles[column].slice(1).length, hidden));
      return wander(rules, { piles, down, turnOvers: 0 }, moves);
    });

/** No column is empty, and most of the cards that are out wait in the waste and the stock. */
const fortyThievesEndgames = (rules) =>
  fc
    .tuple(partlyHome(rules, 5, 8), between(24, 40), between(0, 4), choices(0, 6))
    .map(([{ piles, out }, inColumns, inStock, moves]) => {
      for (const [index, card] of out.splice(0, inColumns).entries()) piles[index % 10].push(card);
      piles[rules.stock] = out.splice(0, inStock);
      piles[rules.waste] = out;
      return wander(rules, faceUp(piles), moves);
    });

/** The first cards of a deal, with a short stock. Half the ranks are left out, so that more fit. */
const neighbourEndgames = (rules) =>
  fc
    .tuple(fc.noBias(seeds), between(6, 10), between(1, 5), choices(0, 2))
    .map(([seed, inLayout, inStock, moves]) => {
      const out = shuffle(rules.deck, seed).filter((card) => rankOf(card) < 4 || rankOf(card) > 10);
      const piles = rules.specs.map(() => []);
      for (const pile of rules.dealOrder.slice(0, inLayout)) piles[pile].push(out.pop());
      piles[rules.waste].push(out.pop());
      piles[rules.stock] = out.slice(0, inStock);
      return wander(rules, faceUp(piles), moves);
    });

/** The top of a pyramid, from a deck of two pairs of ranks and the kings, on any pass. */
const pyramidEndgames = (rules) =>
  fc
    .tuple(fc.noBias(seeds), between(9, 15), between(0, 5), between(0, 2), choices(0, 4))
    .map(([seed, inLayout, inWaste, turnOvers, moves]) => {
      const out = shuffle(rules.deck, seed).filter((card) =>
        [1, 6, 7, 12, KING].includes(rankOf(card)),
      );
      const piles = rules.specs.map(() => []);
      for (const place of rules.places.slice(0, inLayout)) piles[place].push(out.pop());
      piles[rules.waste] = out.splice(0, inWaste);
      piles[rules.stock] = out;
      return wander(rules, faceUp(piles, turnOvers), moves);
    });

test.each([
  ['klondike', klondikeEndgames, 300],
  ['klondike3', klondikeEndgames, 300],
  ['freecell', freeCellEndgames, 300],
  ['pyramid', pyramidEndgames, 300],
  ['tripeaks', neighbourEndgames, 300],
  ['golf', neighbourEndgames, 300],
  ['yukon', yukonEndgames, 300],
  ['fortythieves', fortyThievesEndgames, 200],
])(
  '%s: a plain search finds no win where the solver says impossible',
  (game, endgames, numRuns) => {
    const rules = GAMES[game];
    const starts = fc.sample(endgames(rules), { ...SEEDED, numRuns });
    const confirmed = confirm(rules, starts, (start) => solve(rules, start, { nodes: 5000 }));
    expect(confirmed.won).toBeGreaterThan(LEAST_OF_EACH);
    expect(confirmed.impossible).toBeGreaterThan(LEAST_OF_EACH);
  },
);

test('yukon: the relaxed game is lost only where the real one is, and most often there', () => {
  const rules = GAMES.yukon;
  const counts = { won: 0, impossible: 0, unknown: 0, ruledOut: 0 };
  for (const start of fc.sample(yukonEndgames(rules), { ...SEEDED, numRuns: 400 })) {
    // Too few nodes for `solve` to turn to the relaxed game itself.
    const { result } = solve(rules, start, { nodes: 2000 });
    counts[result]++;
    if (!isLostAnyway(rules, start, new NodeBudget({ nodes: 2000 }))) continue;
    expect(result, JSON.stringify(start)).not.toBe('won');
    counts.ruledOut++;
  }
  expect(counts.won).toBeGreaterThan(LEAST_OF_EACH);
  expect(counts.ruledOut).toBeGreaterThan(Math.max(LEAST_OF_EACH, counts.impossible / 2));
});
