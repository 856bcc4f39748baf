import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { dailySeed, makeDate, parseDate } from '../../src/play/daily.ts';
import tries from '../../src/play/daily-tries.json';
import { solve } from '../../src/solver/solve.ts';

// Installed copies deal these for ever. If this fails, mend the code, never the test.
test.each([
  ['klondike', '2026-01-01', '2c6c63aca7a2054601d9a3c7d128ddc5'],
  ['klondike', '2026-01-04', '28ee1e851d33c7781fddafc6cc87b60a'],
  ['klondike3', '2026-01-11', '178b89ec001f2f792163ec5f6eafb6b3'],
  ['spider1', '2026-12-25', 'ec07bd35aa0e8709cd2c43fb81aab084'],
  ['spider2', '2028-02-29', '632618f909e5b04927b1c3c3eb70ebd5'],
  ['freecell', '2031-07-04', '3021ee5e4337b807fc92b2c54c79a1ac'],
  ['spider4', '2036-01-01', 'fbfc8bfe2c9c50cdae12bdb63b12946e'],
  ['klondike', '2036-01-02', '2c6c63aca7a2054601d9a3c7d128ddc5'],
])('%s on %s is the winnable deal %s', async (game, date, seed) => {
  expect(await dailySeed(game, parseDate(date))).toBe(seed);
  expect(solve(game, deal(game, seed), { nodes: 20_000_000 }).result).toBe('won');
});

test('the table of daily deals is as released', () => {
  const hash = createHash('sha256').update(JSON.stringify(tries)).digest('hex');
  expect(hash).toBe('309dbe7565c5df6390c42a0a1c68246ae0050085f919f6661d896ef644efd166');
});

test('only real dates are days', () => {
  expect(makeDate(parseDate('2028-02-29'))).toBe('2028-02-29');
  expect(['2027-02-29', '2027-1-1', 'today', ''].map(parseDate)).toEqual([null, null, null, null]);
});
