// The rules that set the later games apart, where the vectors do not reach them.
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { play } from '../../src/engine/moves.ts';
import { parseAction } from '../../src/engine/notation.ts';
import { safeMove } from '../../src/engine/safe.ts';
import { canFinish } from '../../src/engine/views.ts';
import { GAMES } from '../games.ts';
import { crowded, position } from './positions.ts';

function outcome(game, piles, word, turnOvers = 0) {
  const rules = GAMES[game];
  return play(rules, position(rules, piles, turnOvers), parseAction(rules, word));
}

const KING_TO_TWO = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const SEVENS_START = { H: '7H' };

test.each([
  ['vegas', { w: '3H' }, 's', 'stock-empty'],
  ['doubleklondike', { H: [5, 4] }, 'HH', 'no-such-move'],
  ['doubleklondike', { 0: '9S', H: [5, 4] }, 'H0', 'wrong-rank'],
  ['canfield', { ...SEVENS_START, 0: 'AS' }, '0S', 'not-next-from-dealt'],
  ['canfield', { ...SEVENS_START, 0: 'KS', 1: 'AC' }, '01', 'wrong-colour'],
  ['canfield', { ...SEVENS_START, 0: '9S', r: '8H | 2C' }, 'r0x2', 'face-down'],
  ['canfield', { ...SEVENS_START, 0: '9S', r: 'TH' }, '0r', 'no-such-move'],
  ['russian', { 0: '9H', 1: 'TS' }, '01', 'wrong-suit'],
  ['scorpion', { 0: 'AS' }, '0S', 'runs-go-home'],
  ['eightoff', { 0: 'KH 9H' }, '01', 'kings-only'],
  ['bakersdozen', { 0: '2C KH' }, '0m', 'stays-empty'],
  ['bakersdozen', { 0: '9C 8H', 1: 'TS' }, '01x2', 'covered'],
  ['beleagueredcastle', { 0: '9C' }, '0a', 'no-such-move'],
  ['beleagueredcastle', { 0: 'AC' }, '-AC', 'no-such-move'],
  ['blackhole', { 0: '2H', w: 'AS' }, '0w', 'no-such-move'],
  ['blackhole', { 0: '2H 5C', w: 'AS' }, '01', 'no-such-move'],
  ['acesup', { 0: 'AH', 1: 'KH' }, '-AH', 'not-outranked'],
  ['acesup', { 0: '2H', 1: 'KH 3S' }, '-2H', 'not-outranked'],
  ['acesup', { 0: '2H', 1: '3H' }, '01', 'empty-columns-only'],
  ['acesup', { 0: '5C 2H' }, '01x2', 'covered'],
  ['acesup', { 0: '2H', 1: 'JH' }, '-2HJH', 'no-such-move'],
])('%s refuses %j %s as %s', (game, piles, word, refused) => {
  expect(outcome(game, piles, word)).toEqual({ refused });
});

test.each([
  ['doubleklondike', { 0: '5S', H: [5, 4] }, 'H0', { 0: '5S 4H', H: [5, 3] }],
  ['doubleklondike', { H: [12, 13] }, 'H8', { 8: 'KH', H: [12, 12] }],
  ['easthaven', { 1: '9C', s: '2C 3C 4C' }, 's', { 0: '4C', 1: '9C 3C', 2: '2C' }],
  ['canfield', { H: 'QH KH', 0: '2C AH' }, '0H', { H: 'QH KH AH', 0: '2C' }],
  ['canfield', { ...SEVENS_START, w: '7S' }, 'wS', { ...SEVENS_START, S: '7S' }],
  [
    'canfield',
    { ...SEVENS_START, 0: 'KS QD', 1: 'AH', r: '2C 3C | 4C' },
    '01x2',
    { ...SEVENS_START, 0: '4C', 1: 'AH KS QD', r: '2C | 3C' },
  ],
  ['canfield', { ...SEVENS_START, 0: '8H' }, '0H', { H: '7H 8H' }],
  ['canfield', { ...SEVENS_START, w: '5C' }, 'w2', { ...SEVENS_START, 2: '5C' }],
  // A covered run stays, and goes when it is uncovered.
  ['scorpion', { 0: KING_TO_TWO, 1: 'AS 4H' }, '10x2', { 0: `${KING_TO_TWO} AS 4H` }],
  ['scorpion', { 0: `${KING_TO_TWO} AS 4H`, 1: '5H' }, '01', { 1: '5H 4H', S: 13 }],
  ['spiderette', { 1: `9D | ${KING_TO_TWO}`, s: 'AS 4H' }, 's', { 0: '4H', 1: '9D', S: 13 }],
  ['wasp', { 0: '2C 9H 4S' }, '06x2', { 0: '2C', 6: '9H 4S' }],
  ['eightoff', { e: '9H' }, 'eh', { h: '9H' }],
  [
    'josephine',
    crowded(10, { 0: '9H 8H', 1: 'TH' }),
    '01x2',
    crowded(10, { 0: '', 1: 'TH 9H 8H' }),
  ],
  ['blackhole', { q: '5C KH', w: 'AS' }, '-KH', { q: '5C', w: 'AS KH' }],
  ['acesup', { 0: 'KH', 1: 'AH' }, '-KH', { 1: 'AH', x: 'KH' }],
  ['acesup', { 0: '5C AH' }, '03', { 0: '5C', 3: 'AH' }],
])('%s plays %j %s', (game, piles, word, after) => {
  expect(outcome(game, piles, word)).toEqual(position(GAMES[game], after));
});

test('a run that goes home may uncover another, which follows it', () => {
  const hearts = KING_TO_TWO.replaceAll('S', 'H');
  const after = outcome('scorpion', { 0: `${hearts} AH ${KING_TO_TWO}`, 1: 'AS' }, '10');
  expect(after).toEqual(position(GAMES.scorpion, { H: 13, S: 13 }));
});

test("Vegas's waste of threes is turned back twice", () => {
  expect(outcome('vegas3', { w: '3H' }, 's', 1).turnOvers).toBe(2);
  expect(outcome('vegas3', { w: '3H' }, 's', 2)).toEqual({ refused: 'no-passes-left' });
});

test.each([
  ['bakersgame', 8],
  ['seahaven', 2],
])('%s, with a cell free and several columns empty, has room for %i', (game, limit) => {
  const run = 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H';
  const piles = { 0: run, 1: '2S', 2: '2C', 3: '2D', 4: '3S', a: '4S', b: '5S', c: '6S' };
  expect(outcome(game, piles, '05x11')).toEqual({ refused: 'run-too-long', limit });
});

test.each([
  ['canfield', { ...SEVENS_START, 0: '2S AH KS' }, true],
  ['canfield', { ...SEVENS_START, 0: '7S 6H' }, false],
  ['canfield', { ...SEVENS_START, 0: '9S', r: '8S' }, false],
  ['canfield', { ...SEVENS_START, 0: '9S', w: '8S' }, false],
  ['doubleklondike', { 0: '9H 8S', s: '2C', w: '3C' }, true],
  ['vegas', { 0: '9H 8S', s: '2C' }, false],
  ['bakersgame', { 0: 'KH 9S 9C 2D', a: 'QS' }, true],
  ['bakersgame', { 0: '9S TC' }, false],
  ['russian', { 0: '9H | 8H' }, false],
  ['simplesimon', { 0: '9H 8H' }, false],
])('in %s, Finish for %j is offered: %s', (game, piles, expected) => {
  expect(canFinish(GAMES[game], position(GAMES[game], piles))).toBe(expected);
});

test("Canfield's Finish sends the cards home round the corner", () => {
  const rules = GAMES.canfield;
  const fromSeven = (suit, count) =>
    [...'789TJQKA23456'.slice(0, count)].map((rank) => rank + suit);
  const home = Object.fromEntries([...'CDHS'].map((suit) => [suit, fromSeven(suit, 13).join(' ')]));
  const piles = { ...home, S: fromSeven('S', 5).join(' '), 0: '6S 4S AS KS', 1: '5S 3S 2S QS' };
  expect(outcome('canfield', piles, 'f')).toEqual(position(rules, home));
});

test.each([
  ['canfield', { H: '7H', D: '7D', S: '7S', 0: '8S' }, true],
  // A red six could still need it.
  ['canfield', { H: '7H', 0: '7S' }, false],
  // The other two may lie on the other ace.
  ['doubleklondike', { H: [1, 0], 0: '2H' }, false],
  ['bakersgame', { H: 8, 0: '9H' }, true],
  ['bakersdozen', { C: 4, D: 4, H: 4, S: 3, 0: '5H' }, false],
])('in %s, %j has a safe card: %s', (game, piles, expected) => {
  expect(safeMove(GAMES[game], position(GAMES[game], piles), new Set()) !== null).toBe(expected);
});

test("Baker's Dozen buries its kings, and keeps every other order", () => {
  const seed = '0c2f277e438b72dccca47f4581d6eae7';
  const rules = GAMES.bakersdozen;
  const asDealt = deal({ ...rules, declared: { ...rules.declared, buriesKings: false } }, seed);
  const isKing = (card) => card % 13 === 12;
  const buried = asDealt.piles.map((cards) => [
    ...cards.filter(isKing),
    ...cards.filter((card) => !isKing(card)),
  ]);
  expect(buried).not.toEqual(asDealt.piles);
  expect(deal(rules, seed).piles).toEqual(buried);
});
