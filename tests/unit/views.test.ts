import { expect, test } from 'vitest';
import { parseCard } from '../../src/engine/cards.ts';
import { cardsLeavingHome } from '../../src/engine/home.ts';
import { pileNamed, specOf } from '../../src/engine/pile-specs.ts';
import { slotInFan } from '../../src/engine/seats.ts';
import { markOfCard, viewPile, viewStock } from '../../src/engine/views.ts';
import { GAMES } from '../games.ts';
import { position } from './positions.ts';

test.each([
  ['klondike', { 0: '2C 3C | 9H 8S' }, '0', [2, 2, 2, false]],
  ['klondike', { s: '2C 3C' }, 's', [2, 0, 0, false]],
  ['klondike3', { w: '2C 3C 4C 5C' }, 'w', [0, 3, 1, false]],
  ['spider1', { S: 13 }, 'S', [0, 1, 0, false]],
  ['pyramid', { s: '2C 3C' }, 's', [1, 1, 1, false]],
  ['pyramid', { p0: '2C', p2: '3C' }, 'p0', [0, 1, 0, true]],
  ['pyramid', { x: '6C 7C' }, 'x', [0, 1, 0, false]],
  ['tripeaks', { p0: '2C |', p3: '3C' }, 'p0', [1, 0, 0, true]],
  ['golf', { 0: '2C 3C 4C' }, '0', [0, 3, 1, false]],
])('%s shows %j', (game, piles, name, [faceDown, shown, liftable, isCovered]) => {
  const rules = GAMES[game];
  const view = viewPile(rules, position(rules, piles), pileNamed(rules, name));
  expect(view).toEqual({ faceDown, shown, liftable, isCovered });
});

test.each([
  ['klondike', { w: '2C' }, 9, { unit: 'cards', turnsOver: true, pass: null }],
  ['spider1', { s: '2S '.repeat(20) }, 0, { unit: 'rows', left: 2, takesQuickPresses: false }],
  ['pyramid', { s: '2C 3C' }, 1, { left: 2, pass: [2, 3], playsTopCard: true }],
  ['pyramid', { w: '2C' }, 2, { turnsOver: false, pass: [3, 3] }],
  ['vegas', { w: '2C' }, 0, { turnsOver: false, pass: null }],
  ['vegas3', { w: '2C' }, 1, { turnsOver: true, pass: [2, 3] }],
  ['golf', { w: '2C' }, 0, { turnsOver: false, takesQuickPresses: false, playsTopCard: false }],
])("%s's stock, with %j after %i turnings over", (game, piles, turnOvers, expected) => {
  const rules = GAMES[game];
  expect(viewStock(rules, position(rules, piles, turnOvers))).toMatchObject(expected);
});

test.each([
  ['klondike3', 'w', 5, [0, 0, 0, 1, 2]],
  ['klondike3', 'w', 2, [0, 1]],
  ['spider1', 's', 12, [...Array(10).fill(0), 1, 1]],
  ['golf', 'w', 3, [0, 0, 0]],
])('%s fans pile %s of %i cards', (game, name, size, slots) => {
  const { fan } = specOf(GAMES[game], pileNamed(GAMES[game], name)).seat;
  expect(slots.map((_, index) => slotInFan(fan, size, index))).toEqual(slots);
});

test('a card is marked by its place, or by its pile and depth', () => {
  const { pyramid, fortythieves } = GAMES;
  expect(markOfCard(pyramid, 27, 0)).toBe('p:27');
  expect(markOfCard(pyramid, pyramid.stock, 23)).toBe('s:23');
  expect(markOfCard(fortythieves, fortythieves.foundations[1], 4)).toBe('C:4');
});

test('only a card that was home and is no longer has left it', () => {
  const [home, out] = [
    { H: 3, S: 1 },
    { H: 2, S: 2 },
  ].map((piles) => position(GAMES.yukon, piles));
  expect(cardsLeavingHome(GAMES.yukon, home, out)).toEqual([parseCard('3H')]);
});
