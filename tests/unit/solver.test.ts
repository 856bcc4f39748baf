import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { Frontier } from '../../src/solver/best-first/frontier.ts';
import { EarliestVisits } from '../../src/solver/clearing/earliest-visits.ts';
import { KeySet } from '../../src/solver/key-set.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { winnable } from '../vectors.ts';
import { followToWin, searchPlainly } from './plain-search.ts';

const AMPLE = { nodes: 3_000_000 };
/** Every game's deal from it can be won. */
const SEED = '0c2f277e438b72dccca47f4581d6eae7';

// The command's test, which runs the faster bundled code, goes on to the hard ones.
test('most deals whose result is known are decided on a small budget, and none wrongly', () => {
  const decided = winnable.filter(({ game, seed, result: known }) => {
    const [rules, start] = [GAMES[game], deal(GAMES[game], seed)];
    const { result, plays } = solve(rules, start, { nodes: 2000 });
    // A win that replays outranks another solver's verdict, and so does a search of every play.
    if (plays) followToWin(rules, start, plays);
    if (result === 'impossible' && known === 'won') {
      expect(searchPlainly(rules, start), seed).toBe('impossible');
    }
    return result !== 'unknown';
  });
  expect(decided.length).toBeGreaterThan((2 / 3) * winnable.length);
});

test.each([
  ['klondike', 85],
  ['klondike3', 70],
  ['freecell', 1],
  ['pyramid', 50],
  ['tripeaks', 50],
  ['golf', 20],
  ['yukon', 12],
  ['fortythieves', 1],
])('%s: its tuned search soon decides at least %i known deals, and none wrongly', (game, least) => {
  const rules = GAMES[game];
  const known = winnable.filter((each) => each.game === game);
  const decided = known.filter(({ seed, result: expected }) => {
    const { result, plays } = solve(rules, deal(rules, seed), { nodes: 5000 });
    if (plays) followToWin(rules, deal(rules, seed), plays);
    expect([expected, 'unknown'], seed).toContain(result);
    return result === expected;
  });
  expect(decided.length).toBeGreaterThanOrEqual(least);
});

describe.each([
  ['klondike'],
  ['klondike3'],
  ['freecell'],
  ['pyramid'],
  ['tripeaks'],
  ['golf'],
  ['yukon'],
  ['fortythieves', 15],
  ['easthaven', 15],
])('%s', (game, stride = 1) => {
  const rules = GAMES[game];
  const known = winnable.filter((each) => each.game === game);
  const lost = known
    .filter(({ result }) => result === 'impossible')
    .map(({ seed }) => deal(rules, seed));

  test('wins from any position of a win, the won one included', () => {
    const start = deal(rules, SEED);
    const positions = followToWin(rules, start, solve(rules, start, AMPLE).plays);
    for (const each of positions.filter((_, index) => index % stride === 0)) {
      followToWin(rules, each, solve(rules, each, AMPLE).plays);
    }
    expect(solve(rules, positions.at(-1), { nodes: 0 })).toEqual({
      result: 'won',
      plays: [],
      nodes: 0,
    });
  });

  test('needs exactly the nodes that it reports, and claims no proof with one fewer', () => {
    for (const start of [deal(rules, SEED), ...lost.slice(1, 2)]) {
      const solution = solve(rules, start, AMPLE);
      const nodes = solution.nodes - 1;
      expect(solve(rules, start, { nodes })).toEqual({ result: 'unknown', nodes });
      expect(solve(rules, start, { nodes: solution.nodes })).toEqual(solution);
    }
  });

  test('stops for good the first time that it is asked to', () => {
    const stopped = [...lost, deal(rules, SEED)].filter((start) => {
      let polls = 0;
      const { result, nodes } = solve(rules, start, {
        nodes: Infinity,
        shouldStop: () => ++polls === 1,
      });
      expect(nodes).toBeLessThanOrEqual(128);
      return result === 'unknown';
    });
    expect(stopped).not.toEqual([]);
  });
});

test('a key set tells apart keys that share a half, as it grows', () => {
  const keys = Array.from({ length: 10_000 }, (_, i) => [1 + (i % 100), -Math.floor(i / 100)]);
  const set = new KeySet();
  expect(keys.every((key) => !set.has(...key) && set.add(...key))).toBe(true);
  expect(keys.every((key) => set.has(...key))).toBe(true);
  expect(keys.some((key) => set.add(...key))).toBe(false);
});

test('a position is entered again only at an earlier time, however the table has grown', () => {
  const keys = Array.from({ length: 10_000 }, (_, i) => [1 + (i % 100), 2 ** 24 - 1 - (i >> 6)]);
  const visits = new EarliestVisits();
  const countEntered = (time) => keys.filter((key) => visits.record(...key, time)).length;
  expect([90, 90, 127, 89, 0, 0].map(countEntered)).toEqual([10_000, 0, 0, 10_000, 10_000, 0]);
});

test('the stages of a frontier take turns, and each gives its cheapest', () => {
  const frontier = new Frontier(3);
  for (const cost of [30, 10, 20]) frontier.push(cost, cost, 0);
  for (const cost of [900, 800]) frontier.push(cost, cost, 2);
  const order = [];
  for (; frontier.size > 0; frontier.nextStage()) order.push(frontier.pop());
  expect(order).toEqual([10, 800, 20, 900, 30]);
});
