import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { GAMES } from '../../src/engine/games.ts';
import { isWon, play } from '../../src/engine/moves.ts';
import { solveSpider } from '../../src/solver/spider.ts';
import { position, SEEDED, seeds } from './positions.ts';

const SPIDERS = ['spider1', 'spider2', 'spider4'];
const AMPLE = { nodes: 2_000_000 };
const SEED = '0123456789abcdef0123456789abcdef';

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
  const solution = solveSpider(rules, start, AMPLE);
  expect(solution.result).toBe('won');
  const positions = follow(rules, start, solution.plays);
  expect(isWon(rules, positions.at(-1))).toBe(true);
  return positions;
}

describe.each(SPIDERS)('%s', (game) => {
  const rules = GAMES[game];

  test('wins fresh deals by legal plays', () => {
    for (const seed of fc.sample(seeds, { ...SEEDED, numRuns: 2 })) {
      expectWin(rules, deal(game, seed));
    }
  });

  test('takes up a game at any point, the won one included', () => {
    const positions = expectWin(rules, deal(game, SEED));
    for (const back of [1, 2, 10, 40, 70]) expectWin(rules, positions.at(-back));
    expect(solveSpider(rules, positions.at(-1), { nodes: 0 })).toMatchObject({ plays: [] });
  });
});

test('a budget in nodes is kept, and gives the same answer whatever was solved before', () => {
  const rules = GAMES.spider4;
  const start = deal('spider4', SEED);
  const first = solveSpider(rules, start, AMPLE);
  expect(solveSpider(rules, start, { nodes: 500 })).toEqual({ result: 'unknown', nodes: 500 });
  expect(solveSpider(rules, start, { nodes: first.nodes })).toEqual(first);
});

test('stops when asked', () => {
  let polls = 0;
  const budget = { nodes: Infinity, shouldStop: () => ++polls === 2 };
  const solution = solveSpider(GAMES.spider4, deal('spider4', SEED), budget);
  expect(solution.result).toBe('unknown');
  expect(solution.nodes).toBeLessThan(2000);
});

test('a row that can never be dealt loses the game', () => {
  const start = position({ 0: '3S 2S AS', s: 'KS QS JS TS 9S 8S 7S 6S 5S 4S' });
  expect(solveSpider(GAMES.spider1, start, AMPLE).result).toBe('impossible');
});
