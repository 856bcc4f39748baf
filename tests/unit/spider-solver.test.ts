import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardName, descendsInSuit, freshDeck, rankOf } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { cardsHome } from '../../src/engine/home.ts';
import { isWon, legalMoves, play } from '../../src/engine/moves.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { shuffle } from '../../src/engine/shuffle.ts';
import { NodeBudget } from '../../src/solver/node-budget.ts';
import { solve } from '../../src/solver/solve.ts';
import { Beam } from '../../src/solver/spider/beam.ts';
import { shorten } from '../../src/solver/spider/shorten.ts';
import { playOf } from '../../src/solver/spider/steps.ts';
import { GAMES } from '../games.ts';
import { position, SEEDED, seeds } from './positions.ts';

const SPIDERS = ['spider1', 'spider2', 'spider4'];
const SPIDER = GAMES.spider4;
const AMPLE = { nodes: 2_000_000 };
const SEED = '0123456789abcdef0123456789abcdef';

/** Spider with fewer cards, so that a plain search can see the end. */
const withDeck = (deck) => ({
  ...SPIDER,
  isWon: (here) => cardsHome(SPIDER, here) === deck.length,
});

/** The position before each play and after the last. */
function follow(rules, start, plays) {
  const positions = [start];
  for (const action of plays) {
    const next = play(rules, positions.at(-1), action);
    expect(next).not.toHaveProperty('refused');
    positions.push(next);
  }
  return positions;
}

function expectWin(rules, start) {
  const solution = solve(rules, start, AMPLE);
  expect(solution.result).toBe('won');
  const positions = follow(rules, start, solution.plays);
  expect(isWon(rules, positions.at(-1))).toBe(true);
  return positions;
}

describe.each(SPIDERS)('%s', (game) => {
  const rules = GAMES[game];

  test('wins fresh deals by legal plays', () => {
    for (const seed of fc.sample(seeds, { ...SEEDED, numRuns: 2 })) {
      expectWin(rules, deal(rules, seed));
    }
  });

  test('takes up a game at any point, the won one included', () => {
    const positions = expectWin(rules, deal(rules, SEED));
    for (const back of [1, 2, 10, 40, 70]) expectWin(rules, positions.at(-back));
    expect(solve(rules, positions.at(-1), { nodes: 0 })).toMatchObject({ plays: [] });
  });
});

test('a budget in nodes is kept, and gives the same answer whatever was solved before', () => {
  const rules = GAMES.spider4;
  const start = deal(GAMES.spider4, SEED);
  const first = solve(rules, start, AMPLE);
  expect(solve(rules, start, { nodes: 500 })).toEqual({ result: 'unknown', nodes: 500 });
  expect(solve(rules, start, { nodes: first.nodes })).toEqual(first);
});

test('stops when asked', () => {
  let polls = 0;
  const budget = { nodes: Infinity, shouldStop: () => ++polls === 2 };
  const solution = solve(GAMES.spider4, deal(GAMES.spider4, SEED), budget);
  expect(solution.result).toBe('unknown');
  expect(solution.nodes).toBeLessThan(3000);
});

test('runs that a deal completes go home', () => {
  const runs = Array.from({ length: 10 }, () => 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S');
  const start = position(SPIDER, { ...runs, s: 'AS '.repeat(10) });
  expect(solve(GAMES.spider1, start, AMPLE)).toMatchObject({ plays: ['stock'] });
});

test('a run on a face-down card of its suit must be lifted off and put back', () => {
  const rules = withDeck(freshDeck('S'));
  const start = position(SPIDER, { 0: 'KS | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS' });
  expect(expectWin(rules, start)).toHaveLength(3);
});

test.each([
  ['parks a card on its way', '01 34 12', '02 34'],
  ['parks a card and brings it back', '01 34 10', '34'],
  ['parks a card to free the one beneath', '01 05 10', '01 05 10'],
])('shortening a line that %s', (_, line, shortened) => {
  const start = position(SPIDER, { 0: '6S 5H', 1: '6H', 2: '6C', 3: '9S', 4: 'TS' });
  const plays = shorten(
    GAMES.spider4,
    start,
    line.split(' ').map((word) => parseAction(SPIDER, word)),
  );
  expect(plays.map((action) => makeAction(SPIDER, action)).join(' ')).toBe(shortened);
});

describe('against a plain search through the engine', () => {
  const beam = new Beam();
  const EVERYTHING = { width: Infinity, alike: Infinity, nodes: Infinity };

  /** Being face down matters only under the next card in suit; column order, only before a deal. */
  function keyOf({ piles, down }) {
    const columns = SPIDER.columns.map((column) =>
      piles[column]
        .map((card, at, cards) => {
          const isParted = at < down[column] && descendsInSuit(cards[at + 1], card);
          return cardName(card) + (isParted ? '|' : '');
        })
        .join(''),
    );
    return `${piles[SPIDER.stock].length} ${piles[SPIDER.stock].length > 0 ? columns : columns.sort()}`;
  }

  const breaks = ({ piles }) =>
    piles
      .slice(0, 10)
      .flatMap((cards) => cards.filter((card, at) => !descendsInSuit(card, cards[at - 1]))).length;

  /** Tries every legal play, the tidiest position first. */
  function plainSearch(rules, start) {
    const seen = new Set([keyOf(start)]);
    const waiting = [{ here: start, cost: 0 }];
    while (waiting.length > 0) {
      const { here } = waiting.sort((a, b) => b.cost - a.cost).pop();
      if (isWon(rules, here)) return { result: 'won' };
      for (const action of ['stock', ...legalMoves(rules, here)]) {
        const next = play(rules, here, action);
        if (isRefusal(next) || seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        waiting.push({ here: next, cost: breaks(next) });
      }
    }
    return { result: 'impossible', nodes: seen.size };
  }

  /** A deck dealt over the ten columns, with `rows` left in the stock. */
  function endgame(deck, rows, seed) {
    const cards = shuffle(deck, seed);
    const piles = position(SPIDER, {}).piles;
    piles[SPIDER.stock] = cards.splice(0, 10 * rows);
    for (const [at, card] of cards.entries()) piles[at % 10].push(card);
    const down = piles.slice(0, 10).map((column) => column.length - 1);
    return { rules: withDeck(deck), start: { piles, down, turnOvers: 0 } };
  }

  /** A proof visits exactly the positions that the engine can reach, and needs room for all. */
  function expectLoss(rules, start) {
    const budget = new NodeBudget(AMPLE);
    expect(beam.search(rules, start, EVERYTHING, budget)).toBe('impossible');
    const { nodes } = budget;
    expect(plainSearch(rules, start)).toEqual({ result: 'impossible', nodes });
    expect(beam.search(rules, start, { ...EVERYTHING, nodes: nodes - 1 }, budget)).toBe('failed');
    expect(solve(rules, start, AMPLE).result).toBe('impossible');
  }

  test('won endgames', () => {
    for (const seed of fc.sample(seeds, { ...SEEDED, numRuns: 5 })) {
      const { rules, start } = endgame(freshDeck('SH'), 0, seed);
      expect(plainSearch(rules, start).result).toBe('won');
      expectWin(rules, start);
    }
  });

  test.each([
    ['one suit', freshDeck('SSSSSS'), 0],
    ['two suits', freshDeck('SHSHSH'), 0],
    ['four suits', freshDeck('SHDC'), 0],
    // With ranks missing, there are few enough moves to follow them across deals.
    ['a row to deal', freshDeck('SHSHSHSH').filter((card) => rankOf(card) % 4 !== 0), 1],
  ])('lost endgames with %s', (_, deck, rows) => {
    const isSmallLoss = ({ rules, start }) => {
      const budget = new NodeBudget({ nodes: 250 });
      const outcome = beam.search(rules, start, EVERYTHING, budget);
      return outcome === 'impossible' && budget.nodes > 10;
    };
    const losses = fc
      .sample(seeds, { ...SEEDED, numRuns: 150 })
      .map((seed) => endgame(deck, rows, seed))
      .filter(isSmallLoss);
    expect(losses.length).toBeGreaterThan(1);
    for (const { rules, start } of losses.slice(0, 3)) expectLoss(rules, start);
  });

  test.each([
    ['no stock', { 0: '4S | 3S 2S', 1: '3H 2H' }],
    ['a row that can never be dealt', { 0: '2S AS', s: 'KS QS JS TS 9S 8S 7S 6S 5S 4S' }],
  ])('lost with empty columns and %s', (_, piles) => {
    expectLoss(GAMES.spider2, position(SPIDER, piles));
  });

  test('the exhaustive search alone finds a win', () => {
    const rules = withDeck(freshDeck('SS'));
    const suit = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
    const start = position(SPIDER, { 0: suit, 1: `AS ${suit.slice(0, -3)}`, 2: '2S AS' });
    const steps = beam.search(rules, start, EVERYTHING, new NodeBudget(AMPLE));
    expect(isWon(rules, follow(rules, start, steps.map(playOf)).at(-1))).toBe(true);
  });
});
