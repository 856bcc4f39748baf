import { describe, expect, test } from 'vitest';
import { cardName, RANKS } from '../../src/engine/cards.ts';
import { cardsHome } from '../../src/engine/home.ts';
import { isWon, legalMoves, play } from '../../src/engine/moves.ts';
import { parseAction } from '../../src/engine/notation.ts';
import { cardsIn, sizeOf } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { canFinish } from '../../src/engine/views.ts';
import { GAMES } from '../games.ts';
import { crowded, position } from './positions.ts';

function outcome(game, piles, word, turnOvers = 0) {
  const rules = GAMES[game];
  return play(rules, position(rules, piles, turnOvers), parseAction(rules, word));
}

const DOWN_TO_TWO = 'QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';

test.each([
  ['klondike', { 0: '9H', 1: 'TD' }, '01', 'wrong-colour'],
  ['klondike', { 0: '8H', 1: 'TS' }, '01', 'wrong-rank'],
  ['klondike', { 0: '9H | 8S', 1: 'TS' }, '01x2', 'face-down'],
  ['klondike', { 0: '3H', H: 1 }, '0H', 'not-next-home'],
  ['klondike', { 0: '2H AS', H: 1 }, '0Hx2', 'one-card-only'],
  ['freecell', { 0: '3S', H: 2 }, 'H0', 'stays-home'],
  ['freecell', { 0: '3S', a: '4S' }, '0a', 'cell-full'],
  ['freecell', { 0: '9H 3S', 1: 'TS' }, '01x2', 'not-a-run'],
  ['spider1', { 0: 'AS' }, '0S', 'runs-go-home'],
  ['spider1', crowded(9, { 0: '5S 4S', s: DOWN_TO_TWO }), 's', 'empty-column'],
  ['spider1', crowded(9, { s: DOWN_TO_TWO }), 's', 'too-few-cards'],
  ['yukon', { 0: '2C | 9H 4S', 1: 'TD' }, '01x2', 'wrong-colour'],
  ['yukon', { 0: '9H | 4S', 1: 'TS' }, '01x2', 'face-down'],
  ['yukon', { 0: 'QH KS' }, '01x2', 'kings-only'],
  ['yukon', { 0: 'AH 4S' }, '0Hx2', 'one-card-only'],
  ['yukon', { 0: 'AH' }, 's', 'no-such-move'],
  ['fortythieves', { 0: '9H', 1: 'TS' }, '01', 'wrong-suit'],
  ['fortythieves', { 0: '9H', 1: 'TD' }, '01', 'wrong-suit'],
  ['fortythieves', { 0: '9H 8D', 1: 'TH' }, '01x2', 'not-a-run'],
  ['fortythieves', { 0: '3H', H: [1, 3] }, '0H', 'not-next-home'],
  ['fortythieves', { 0: '2H', H: [1, 1] }, '0S', 'not-next-home'],
  ['fortythieves', { 0: '3H', H: [2, 2] }, 'H0', 'stays-home'],
  ['fortythieves', { w: '3H' }, 's', 'stock-empty'],
  ['pyramid', { p15: 'KH', p22: '2S' }, '-KH', 'covered'],
  ['pyramid', { p15: '6H', p21: '7S' }, '-7S6H', 'covered'],
  ['pyramid', { p15: '6H', p21: '7S' }, '-6H7S', 'covered'],
  ['pyramid', { p21: '7S', w: '6H 2C' }, '-7S6H', 'covered'],
  ['pyramid', { p0: '2D', w: '6H 7S' }, '-7S6H', 'covered'],
  ['pyramid', { p21: '7S', s: '6H 2C' }, '-6H7S', 'face-down'],
  ['pyramid', { p21: '7S', p22: '7H' }, '-7S7H', 'not-thirteen'],
  ['pyramid', { p21: 'KS', p22: 'KH' }, '-KSKH', 'not-thirteen'],
  ['pyramid', { p21: '7S' }, '-7S', 'needs-partner'],
  ['pyramid', { p21: '7S' }, '-7S7S', 'no-such-move'],
  ['pyramid', { p21: 'KS', x: '6H' }, '-KS6H', 'no-such-move'],
  ['pyramid', { p21: '7S', x: 'KH' }, '-KH', 'no-such-move'],
  ['pyramid', { p21: '7S' }, 's', 'stock-empty'],
  ['tripeaks', { p9: '5H |', p18: '9C', w: '4S' }, '-5H', 'face-down'],
  ['tripeaks', { p18: '6H', w: '4S' }, '-6H', 'not-a-neighbour'],
  ['tripeaks', { p18: '5H', w: '4S' }, '-5H4S', 'no-such-move'],
  ['tripeaks', { p18: '9H', w: '5H 4S' }, '-5H', 'no-such-move'],
  ['tripeaks', { p18: '9H', s: '5H', w: '4S' }, '-5H', 'face-down'],
  ['golf', { 0: 'AH', w: 'KS' }, '-AH', 'not-a-neighbour'],
  ['golf', { 0: 'KH', w: 'AS' }, '-KH', 'not-a-neighbour'],
  ['golf', { 0: '5H 9C', w: '4S' }, '-5H', 'covered'],
  ['golf', { 0: '5H', w: '4S' }, 's', 'stock-empty'],
  ['golf', { 0: '5H', w: '4S' }, 'f', 'not-ready'],
])('%s refuses %j %s as %s', (game, piles, word, refused) => {
  expect(outcome(game, piles, word)).toEqual({ refused });
});

test.each([
  ['yukon', { 0: '2C | 9H 4S KD', 1: 'TS' }, '01x3', { 0: '2C', 1: 'TS 9H 4S KD' }],
  ['yukon', { 0: '2C KH 4S' }, '01x2', { 0: '2C', 1: 'KH 4S' }],
  ['yukon', { 0: '3S', H: 2 }, 'H0', { 0: '3S 2H', H: 1 }],
  ['fortythieves', { 0: 'AH', H: [5, 0] }, '0H', { H: [5, 1] }],
  ['fortythieves', { w: '3H', H: [2, 2] }, 'wH', { H: [3, 2] }],
  ['fortythieves', { w: '3H' }, 'w9', { 9: '3H' }],
  ['pyramid', { p21: '7S', p27: '6H' }, '-6H7S', { x: '6H 7S' }],
  ['pyramid', { s: '2C QH', w: '3C AS' }, '-ASQH', { s: '2C', w: '3C', x: 'AS QH' }],
  ['pyramid', { s: '2C KH' }, '-KH', { s: '2C', x: 'KH' }],
  ['tripeaks', { p18: 'AH', w: 'KS' }, '-AH', { w: 'KS AH' }],
  ['tripeaks', { p18: 'KH', w: 'AS' }, '-KH', { w: 'AS KH' }],
  [
    'tripeaks',
    { p9: '2C |', p10: '3C |', p11: '4C |', p19: '5H', p21: '9C', w: '4S' },
    '-5H',
    { p9: '2C', p10: '3C', p11: '4C |', p21: '9C', w: '4S 5H' },
  ],
  ['golf', { 0: '2C QH', w: 'KS' }, '-QH', { 0: '2C', w: 'KS QH' }],
])('%s plays %j %s', (game, piles, word, after) => {
  expect(outcome(game, piles, word)).toEqual(position(GAMES[game], after));
});

test.each([
  ['yukon', { 0: '9H 8S', 1: '4C' }, true],
  ['yukon', { 0: '9H 8D' }, false],
  ['yukon', { 0: '9H | 8S' }, false],
  ['fortythieves', { 0: '9H 8H' }, true],
  ['fortythieves', { 0: '9H 8S' }, false],
  ['fortythieves', { 0: '9H', w: '2C' }, false],
  ['fortythieves', { 0: '9H', s: '2C' }, false],
])('in %s, Finish for %j is offered: %s', (game, piles, expected) => {
  expect(canFinish(GAMES[game], position(GAMES[game], piles))).toBe(expected);
});

test.each(['pyramid', 'tripeaks', 'golf'])('%s is won whatever the stock holds', (game) => {
  const rules = GAMES[game];
  expect(isWon(rules, position(rules, { s: '2C', w: '9H' }))).toBe(true);
  expect(isWon(rules, position(rules, { p0: '2C', 6: '2C' }))).toBe(false);
});

test("Pyramid's waste turns over twice, in its first order", () => {
  const piles = { p0: '2C', w: '3H 4H' };
  const turned = position(GAMES.pyramid, { p0: '2C', s: '4H 3H' }, 2);
  expect(outcome('pyramid', piles, 's', 1)).toEqual(turned);
  expect(outcome('pyramid', piles, 's', 2)).toEqual({ refused: 'no-passes-left' });
});

test.each([
  ['pyramid', [1, 3, 4, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25, 26]],
  ['tripeaks', [3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26]],
])('each place in %s is covered by the two below it', (game, firsts) => {
  const covers = GAMES[game].places.map((place) => GAMES[game].specs[place].coveredBy);
  const bottomRow = Array(28 - firsts.length).fill([]);
  expect(covers).toEqual([...firsts.map((first) => [first, first + 1]), ...bottomRow]);
});

test.each([
  [0, false, 1],
  [1, false, 2],
  [1, true, 1],
  [2, false, 4],
  [3, true, 4],
])('Forty Thieves, %i columns empty, to one of them %s, moves %i', (empty, toEmpty, limit) => {
  const move = (count) => {
    const run = '9H 8H 7H 6H 5H'.split(' ').slice(0, count).join(' ');
    const word = `0${toEmpty ? 9 : 1}${count > 1 ? `x${count}` : ''}`;
    return outcome('fortythieves', crowded(10 - empty, { 0: `2S ${run}`, 1: 'TH' }), word);
  };
  expect(sizeOf(move(limit), 0)).toBe(1);
  expect(move(limit + 1)).toEqual({ refused: 'run-too-long', limit });
});

test('every empty Klondike column takes a king and no other rank', () => {
  for (const column of GAMES.klondike.columns) {
    const taken = [...RANKS].filter(
      (rank) => !isRefusal(outcome('klondike', { w: `${rank}H` }, `w${column}`)),
    );
    expect(taken).toEqual(['K']);
  }
});

describe('a Spider run', () => {
  test('stays while its king is face down', () => {
    expect(
      cardsHome(GAMES.spider1, outcome('spider1', { 0: `KS | ${DOWN_TO_TWO}`, 1: 'AS' }, '10')),
    ).toBe(0);
  });

  test('goes home when a dealt row completes it, and turns the card beneath', () => {
    const piles = crowded(10, { 3: `5S | KS ${DOWN_TO_TWO}`, s: 'AS '.repeat(10) });
    const after = outcome('spider1', piles, 's');
    expect(cardsHome(GAMES.spider1, after)).toBe(13);
    expect(cardsIn(after, 3).map(cardName)).toEqual(['5S']);
    expect(after.down[3]).toBe(0);
  });
});

describe("FreeCell's run limit", () => {
  const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H'.split(' ');

  /** Whether single-card moves alone can carry column 0's run to column 1. */
  function carriedSingly(start, count) {
    const goal = cardsIn(start, 1).length + count;
    const seen = new Set();
    const queue = [start];
    for (const each of queue) {
      if (cardsIn(each, 1).length === goal) return true;
      for (const move of legalMoves(GAMES.freecell, each).filter((one) => one.count === 1)) {
        if (cardName(cardsIn(each, move.from).at(-1))[0] === 'K') continue;
        const next = play(GAMES.freecell, each, move);
        const key = next.piles.join('|');
        if (!seen.has(key)) queue.push(next);
        seen.add(key);
      }
    }
    return false;
  }

  const cases = [0, 1, 2].flatMap((cells) =>
    [0, 1].flatMap((columns) => [false, true].map((toEmpty) => ({ cells, columns, toEmpty }))),
  );
  test.each(cases)('is what single moves carry: %j', ({ cells, columns, toEmpty }) => {
    const limit = (cells + 1) * 2 ** columns;
    const start = (count) => {
      const full = Object.fromEntries([...'abcd'.slice(cells)].map((cell) => [cell, 'KD']));
      const run = { 0: `KD ${RUN.slice(0, count).join(' ')}`, 1: toEmpty ? '' : 'KS' };
      return position(GAMES.freecell, { ...crowded(8 - columns, run, 'KD'), ...full });
    };
    const move = (count) => play(GAMES.freecell, start(count), { from: 0, to: 1, count });
    expect(isRefusal(move(limit))).toBe(false);
    expect(carriedSingly(start(limit), limit)).toBe(true);
    expect(move(limit + 1)).toEqual({ refused: 'run-too-long', limit });
    expect(carriedSingly(start(limit + 1), limit + 1)).toBe(false);
  });
});
