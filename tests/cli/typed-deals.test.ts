import { expect, test } from 'vitest';
import { readDeals } from '../../cli/typed-deals.ts';
import { GAME_IDS } from '../../src/engine/games.ts';

const SEED = '39248a0c1a1dc4b1f90f9e74bde07e62';
const DIGITS = '617'.padStart(32, '0');

test.each([
  ...GAME_IDS.map((game) => [[game.toUpperCase(), SEED.toUpperCase()], game, [SEED]]),
  [['spider 2', ` ${SEED}\r`], 'spider2', [SEED]],
  [['Spider', '4', 'suits', SEED], 'spider4', [SEED]],
  [['Klondike, draw 3', SEED], 'klondike3', [SEED]],
  [['Forty', 'Thieves', SEED, SEED], 'fortythieves', [SEED, SEED]],
  [['\u200Fgolf\u200B', `\u202A${SEED}\u202C`], 'golf', [SEED]],
  [['\uFEFFfreecell', '\u200E#6\u206017'], 'freecell', ['ms-617']],
  [["Baker's Game", SEED], 'bakersgame', [SEED]],
  [['Baker’s', 'Dozen', SEED], 'bakersdozen', [SEED]],
  [['aces-up', SEED], 'acesup', [SEED]],
  [['vegas', '3', SEED], 'vegas3', [SEED]],
  [['Vegas, draw 1', SEED], 'vegas', [SEED]],
  [['Tri-Peaks', SEED], 'tripeaks', [SEED]],
  [['FreeCell', '617', '#617', 'MS-617', 'ms617', '00617'], 'freecell', Array(5).fill('ms-617')],
  [['freecell', '1', '1000000', DIGITS], 'freecell', ['ms-1', 'ms-1000000', DIGITS]],
])('%j is understood', (words, game, seeds) => {
  expect(readDeals(words, '')).toEqual({ game, seeds });
});

test.each([
  [['spider', SEED], 'no game "spider"'],
  [['golf\u001b[2J\u202e', SEED], 'no game "golf\\u001b[2J\\u202e"'],
  [['klondike', '617'], 'has no numbered deals'],
  [['freecell', '0'], '"0" is no seed'],
  [['freecell', '1000001'], '"1000001" is no seed'],
  [['freecell', DIGITS.slice(1)], 'is no seed'],
  [['freecell'], 'Write "#617" in quotes'],
])('%j is refused', (words, reason) => {
  expect(() => readDeals(words, '')).toThrow(reason);
});
