import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/games.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { canFinish } from '../../src/engine/views.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { storedWin } from '../stored-win.ts';
import { followToWin } from './plain-search.ts';
import { position, randomGames, SEEDED } from './positions.ts';

describe('shorten', () => {
  function expectTidy(rules, start, plays) {
    const short = shorten(rules, start, plays);
    const positions = followToWin(rules, start, short);
    const layouts = positions.map(({ piles, down }) => JSON.stringify([piles, down]));
    const firstOffer = positions.findIndex((each) => canFinish(rules, each));
    expect(short.length).toBeLessThanOrEqual(plays.length);
    expect(new Set(layouts).size).toBe(layouts.length);
    expect(short.indexOf('finish')).toBe(firstOffer);
  }

  test.each(GAME_IDS)('%s: wins with no position twice, and finishes when it can', (game) => {
    const rules = GAMES[game];
    const { start, plays } = storedWin(rules);
    expectTidy(rules, start, plays);
  });

  test('tidies a line that began with careless play, and one from the middle of a game', () => {
    let tidied = 0;
    for (const { rules, lines, line } of fc.sample(randomGames, { ...SEEDED, numRuns: 45 })) {
      const { plays } = solve(rules, line.position, { nodes: 5000 });
      if (!plays) continue;
      const careless = [];
      for (let at = line; at.before; at = at.before) careless.unshift(at.last);
      expectTidy(rules, line.position, plays);
      expectTidy(rules, lines[0].position, [...careless, ...plays]);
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
    [
      'a card parked on its way from the stock',
      'fortythieves',
      { C: [13, 13], D: [13, 13], H: [13, 13], S: [13, 10], w: 'KS QS', s: 'JS' },
      's w1 1S wS wS',
      's wS wS wS',
    ],
    [
      'a pass for nothing',
      'vegas3',
      { ...SPADES_LEFT, s: 'KS TS JS QS' },
      's s s s wS wS wS s wS',
      's wS wS wS s wS',
    ],
  ])('mends %s', (_, game, piles, long, short) => {
    const rules = GAMES[game];
    const start = position(rules, piles);
    const plays = long.split(' ').map((word) => parseAction(rules, word));
    followToWin(rules, start, plays);
    const words = shorten(rules, start, plays).map((action) => makeAction(rules, action));
    expect(words.join(' ')).toBe(short);
  });
});
