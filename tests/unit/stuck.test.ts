import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followHints } from '../../src/hint/guide.ts';
import { isStuck } from '../../src/search/stuck.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { crowded, position, randomGames, SEEDED } from './positions.ts';

const FULL_CELLS = { a: 'KC', b: 'KS', c: 'KH', d: 'KD' };

test.each([
  ['a run that can only go back and forth', 'klondike', { 0: '2C | 9S 8H', 1: '3C | 9C' }, true],
  ['a waste with nothing to give', 'klondike', { 0: '2C | 9S', w: '4C 5C' }, true],
  ['a stock not yet seen', 'klondike', { 0: '2C | 9S', s: '4C' }, false],
  ['a card from home that opens a way', 'klondike', { 0: '9C | 2S', 1: '9D | 4S', H: 3 }, false],
  ['no move at all', 'freecell', { ...crowded(8, {}, '5S 5D'), ...FULL_CELLS }, true],
  ['a row left to deal', 'spider1', crowded(10, { s: '9S '.repeat(10) }), false],
  ['a run that can only go back and forth', 'spider2', crowded(10, { 0: '9S 8S', 1: '9H' }), true],
  ['a heap with nowhere to go', 'yukon', { 0: '2C | 9S 8H', 1: '3C | 9C' }, true],
  ['a waste that is not turned over', 'fortythieves', crowded(10, { w: 'AH 5C' }, 'KD'), true],
  ['a card left to turn', 'fortythieves', crowded(10, { s: '5C' }, 'KD'), false],
  ['a stock whose only card shows', 'pyramid', { p0: '6S', s: '2C' }, true],
  ['a partner in the waste', 'pyramid', { p0: '6S', w: '7H 2C' }, false],
  ['no neighbour and no stock', 'tripeaks', { p0: '6S', w: '7H 2C' }, true],
  ['a card left to turn', 'golf', { 0: '6S', s: '2H', w: '2C' }, false],
])('%s in %s', (_, game, piles, expected) => {
  expect(isStuck(GAMES[game], position(GAMES[game], piles))).toBe(expected);
});

test('where the hints run out, a game that is called stuck cannot be won', () => {
  let stuck = 0;
  const property = fc.property(randomGames, ({ rules, line }) => {
    const now = [...followHints(rules, line.position)].at(-1)?.position ?? line.position;
    if (!isStuck(rules, now)) return;
    stuck++;
    expect(solve(rules, now, { nodes: 1_000_000 }).result).toBe('impossible');
  });
  fc.assert(property, { ...SEEDED, numRuns: 24 });
  expect(stuck).toBeGreaterThan(5);
});
