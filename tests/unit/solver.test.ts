import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS, GAMES } from '../../src/engine/games.ts';
import { canFinish, isWon, play } from '../../src/engine/moves.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { KeySet } from '../../src/solver/key-set.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { winnable } from '../vectors.ts';
import { position, randomGames, SEEDED } from './positions.ts';

const AMPLE = { nodes: 3_000_000 };
const SEED = '0c2f277e438b72dccca47f4581d6eae7';

/** The position before each play and after the last, which must be won. */
function followToWin(game, start, plays) {
  const positions = [start];
  for (const action of plays) positions.push(play(GAMES[game], positions.at(-1), action));
  expect(positions.filter((each) => 'refused' in each)).toEqual([]);
  expect(isWon(GAMES[game], positions.at(-1))).toBe(true);
  return positions;
}

describe.each([
  ['klondike', 85],
  ['klondike3', 70],
  ['freecell', 1],
])('%s', (game, leastDecided) => {
  const known = winnable.filter((each) => each.game === game);
  const lost = known
    .filter(({ result }) => result === 'impossible')
    .map(({ seed }) => deal(game, seed));

  // The command's test, which runs the faster bundled code, goes on to the hard ones.
  test('decides most deals whose result is known on a small budget, and none wrongly', () => {
    const decided = known.filter(({ seed, result: expected }) => {
      const { result, plays } = solve(game, deal(game, seed), { nodes: 5000 });
      if (plays) followToWin(game, deal(game, seed), plays);
      expect([expected, 'unknown'], seed).toContain(result);
      return result === expected;
    });
    expect(decided.length).toBeGreaterThanOrEqual(leastDecided);
  });

  test('wins from every position of a win, the won one included', () => {
    const start = deal(game, SEED);
    const positions = followToWin(game, start, solve(game, start, AMPLE).plays);
    for (const each of positions) followToWin(game, each, solve(game, each, AMPLE).plays);
    expect(solve(game, positions.at(-1), { nodes: 0 })).toEqual({
      result: 'won',
      plays: [],
      nodes: 0,
    });
  });

  test('needs exactly the nodes that it reports, and claims no proof with one fewer', () => {
    for (const start of [deal(game, SEED), lost[1]]) {
      const solution = solve(game, start, AMPLE);
      const nodes = solution.nodes - 1;
      expect(solve(game, start, { nodes })).toEqual({ result: 'unknown', nodes });
      expect(solve(game, start, { nodes: solution.nodes })).toEqual(solution);
    }
  });

  test('stops for good the first time that it is asked to', () => {
    const stopped = lost.filter((start) => {
      let polls = 0;
      const { result, nodes } = solve(game, start, {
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
  expect(keys.every((key) => set.add(...key))).toBe(true);
  expect(keys.some((key) => set.add(...key))).toBe(false);
});

describe('shorten', () => {
  function expectTidy(game, start, plays) {
    const short = shorten(game, start, plays);
    const positions = followToWin(game, start, short);
    const layouts = positions.map(({ piles, down }) => JSON.stringify([piles, down]));
    const firstOffer = positions.findIndex((each) => canFinish(GAMES[game], each));
    expect(short.length).toBeLessThanOrEqual(plays.length);
    expect(new Set(layouts).size).toBe(layouts.length);
    expect(short.indexOf('finish')).toBe(firstOffer);
  }

  test.each(GAME_IDS)('%s: wins with no position twice, and finishes when it can', (game) => {
    const start = deal(game, SEED);
    expectTidy(game, start, solve(game, start, AMPLE).plays);
  });

  test('tidies a line that began with careless play, and one from the middle of a game', () => {
    let tidied = 0;
    for (const { game, lines, line } of fc.sample(randomGames, { ...SEEDED, numRuns: 30 })) {
      const { plays } = solve(game, line.position, { nodes: 5000 });
      if (!plays) continue;
      const careless = [];
      for (let at = line; at.before; at = at.before) careless.unshift(at.last);
      expectTidy(game, line.position, plays);
      expectTidy(game, lines[0].position, [...careless, ...plays]);
      tidied++;
    }
    expect(tidied).toBeGreaterThan(5);
  });

  const SPADES_LEFT = { C: 13, D: 13, H: 13, S: 9 };
  const RUN_ON_NINE = { C: 13, D: 13, H: 9, S: 8, 0: '9S QS JH TS', 1: 'KH', 2: 'KS QH JS TH' };

  test.each([
    [
      'a return',
      'freecell',
      { ...SPADES_LEFT, 0: 'TS JS', 1: 'QS', 2: 'KS' },
      '1a a1 0a f',
      '0a f',
    ],
    ['two hops', 'freecell', { ...SPADES_LEFT, 0: 'TS JS QS', 1: 'KS' }, '0a a2 0b f', '0a 0b f'],
    ['a run moved singly', 'freecell', RUN_ON_NINE, '0a 0b 01 b1 a1 f', '01x3 f'],
    [
      'a late Finish',
      'freecell',
      { ...SPADES_LEFT, 0: 'TS JS', 1: 'QS', 2: 'KS' },
      '0a 0S aS 1S 2S',
      '0a f',
    ],
    [
      'a circle',
      'klondike',
      { ...SPADES_LEFT, 1: 'KS | JS', s: 'QS TS' },
      's s s s wS 1S f',
      's wS 1S f',
    ],
  ])('mends %s', (_, game, piles, long, short) => {
    const [start, plays] = [position(piles), long.split(' ').map(parseAction)];
    followToWin(game, start, plays);
    expect(shorten(game, start, plays).map(makeAction).join(' ')).toBe(short);
  });
});
