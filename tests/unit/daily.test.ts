import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { dailySeed, dailyTries } from '../../src/protocol/daily.ts';
import { makeDate, parseDate } from '../../src/protocol/periods.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';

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
  ['pyramid', '2026-01-05', 'deecdbcfc6b65b631e490db6b4e3344e'],
  ['tripeaks', '2026-12-27', 'f781932892b1e86235fae53d3d07bfa1'],
  ['golf', '2028-03-04', '0540bf1f4ee8773693a30a3b3dc08424'],
  ['yukon', '2031-07-05', '9b2029561ac768365b5a9bc51f6c8a96'],
  ['fortythieves', '2035-11-13', '32460aacfbcefcb151b062f692b6289a'],
])('%s on %s is the winnable deal %s', async (game, date, seed) => {
  expect(await dailySeed(game, parseDate(date))).toBe(seed);
  expect(solve(GAMES[game], deal(GAMES[game], seed), { nodes: 20_000_000 }).result).toBe('won');
});

test.each([
  [
    'klondike spider1 spider2 freecell klondike3 spider4',
    '309dbe7565c5df6390c42a0a1c68246ae0050085f919f6661d896ef644efd166',
  ],
  [
    'pyramid tripeaks golf yukon fortythieves',
    '2c316ac2e37fe9a8430ac4191c1aa4ace06efce27bfd7c278a76755386ea6b59',
  ],
  [
    'vegas vegas3 doubleklondike westcliff easthaven canfield russian scorpion wasp spiderette simplesimon bakersgame eightoff seahaven beleagueredcastle bakersdozen josephine blackhole acesup',
    '5aa42176334e310cb61dd2ec141ef0ebc169cca38ed0172cde7e0b885c2bc811',
  ],
])('the tables of daily deals for %s are as released', async (games, hash) => {
  const tables = {};
  for (const game of games.split(' ')) {
    tables[game] = (await dailyTries(game)).map((attempt) => attempt.toString(36)).join('');
  }
  expect(createHash('sha256').update(JSON.stringify(tables)).digest('hex')).toBe(hash);
});

test.each(GAME_IDS)(
  '%s has ten years of daily deals, and those of a few days are won',
  async (game) => {
    const rules = GAMES[game];
    expect((await dailyTries(game)).join()).toMatch(/^(\d+,){3652}\d+$/);
    for (const date of ['2027-01-01', '2035-12-31']) {
      const start = deal(rules, await dailySeed(game, parseDate(date)));
      expect(solve(rules, start, { nodes: 20_000_000 }).result).toBe('won');
    }
  },
);

test('only real dates are days', () => {
  expect(makeDate(parseDate('2028-02-29'))).toBe('2028-02-29');
  expect(['2027-02-29', '2027-1-1', 'today', ''].map(parseDate)).toEqual([null, null, null, null]);
});
