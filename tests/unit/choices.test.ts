import { describe, expect, test } from 'vitest';
import { makeCard } from '../../src/engine/cards.ts';
import { playOnto, routeOf, tap } from '../../src/engine/controls.ts';
import { play } from '../../src/engine/moves.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { pileName, pileNamed } from '../../src/engine/pile-specs.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { safeMove } from '../../src/engine/safe.ts';
import { GAMES } from '../games.ts';
import { crowded, position } from './positions.ts';

const word = (rules, action) => action && makeAction(rules, action);

/** A tap's outcome: the word played, the reason refused, or the partners of the card picked. */
function tapped(game, piles, from, count) {
  const rules = GAMES[game];
  const outcome = tap(rules, position(rules, piles), { from: pileNamed(rules, from), count });
  if (outcome.kind === 'pick') return outcome.partners.map((pile) => pileName(rules, pile));
  return outcome.kind === 'play' ? word(rules, outcome.play) : outcome.refusal.refused;
}

describe('a tap', () => {
  test.each([
    ['home first', 'klondike', { 0: '2H', 1: '3S', H: 1 }, '0', 1, '0H'],
    ['nearest to the right', 'klondike', { 1: '9S', 3: '8H', 5: '9C' }, '3', 1, '35'],
    ['wrapping round', 'klondike', { 1: '9S', 2: '9C', 5: '8H' }, '5', 1, '51'],
    ['leftmost from the waste', 'klondike', { 1: '9S', 2: '9C', w: '8H' }, 'w', 1, 'w1'],
    ['back from home', 'klondike', { 4: '3S', H: 2 }, 'H', 1, 'H4'],
    ['a king to an empty column', 'klondike', { 0: '2S | KH QS' }, '0', 2, '01x2'],
    ['not a whole column', 'klondike', { 0: 'KH QS' }, '0', 2, 'no-place'],
    ['same suit first', 'spider2', { 0: '8H', 1: '9S', 2: '9H' }, '0', 1, '02'],
    ['the longest run', 'spider2', { 0: '8H', 1: 'TS 9H', 2: 'TH 9H' }, '0', 1, '02'],
    ['another suit before a space', 'spider2', { 0: '2S 8H', 5: '9S' }, '0', 1, '05'],
    ['a space before a cell', 'freecell', { 0: '2S 8H' }, '0', 1, '01'],
    ['the first free cell', 'freecell', crowded(8, { 0: '8H', a: '5S' }), '0', 1, '0b'],
    ['a cell for a lone card', 'freecell', { 0: '8H' }, '0', 1, '0a'],
    ['not cell to cell', 'freecell', crowded(8, { a: '5S' }), 'a', 1, 'no-place'],
    ['the stock', 'klondike', { s: '4C' }, 's', 1, 's'],
    ['a card with a heap on it', 'yukon', { 0: '8H 2C KD', 3: '9S' }, '0', 3, '03x3'],
    ['the second foundation', 'fortythieves', { 0: '2H', 1: '3H', H: [4, 1] }, '0', 1, '0H'],
    ['the nearer of two suit runs', 'fortythieves', { 0: '8H', 1: '9H', 2: 'TH 9H' }, '0', 1, '01'],
    ['a king', 'pyramid', { p21: 'KS' }, 'p21', 1, '-KS'],
    ['the only partner', 'pyramid', { p21: '6S', p15: '7C', w: '7H' }, 'p21', 1, '-6S7H'],
    ['two partners', 'pyramid', { p21: '6S', p27: '7C', s: '7H' }, 'p21', 1, ['s', 'p27']],
    ['no partner', 'pyramid', { p21: '6S' }, 'p21', 1, []],
    ['a covered card', 'pyramid', { p15: 'KS', p21: '6S' }, 'p15', 1, 'covered'],
    ["the stock's card", 'pyramid', { p21: '6S', s: '2C 7H' }, 's', 0, '-7H6S'],
    ['an empty stock', 'pyramid', { p21: '6S', w: '2C' }, 's', 0, 's'],
    ['a neighbour', 'tripeaks', { p18: '6S', w: '7C' }, 'p18', 1, '-6S'],
    ['no neighbour', 'golf', { 0: '6S', w: '8C' }, '0', 0, 'not-a-neighbour'],
    ['a card down a column', 'golf', { 0: '7S 6S', w: '8C' }, '0', 2, 'covered'],
    ['round the corner', 'blackhole', { q: 'KD', w: 'AS' }, 'q', 1, '-KD'],
    ['a discard before a space', 'acesup', { 0: '2C 5H', 1: 'AH' }, '0', 1, '-5H'],
    ['a space for a card that stays', 'acesup', { 0: '2C AH', 1: '5H' }, '0', 1, '02'],
    ['not a lone card to a space', 'acesup', { 0: 'AH', 1: '5H' }, '0', 1, 'not-outranked'],
    ['a king onto an ace', 'canfield', { H: '8H', 2: 'AS', r: '2C | KD' }, 'r', 1, 'r2'],
    ['never to a column that stays empty', 'bakersdozen', { 0: '2C 9H' }, '0', 1, 'no-place'],
    ['a cell where a space wants a king', 'eightoff', { 0: '2C 9H' }, '0', 1, '0a'],
  ])('%s', (_, game, piles, from, count, expected) => {
    expect(tapped(game, piles, from, count)).toEqual(expected);
  });

  test.each([
    ['home before a run', { 0: '3S 2H', 1: '4H', H: 1 }, '0H'],
    ['the longer run', { 0: '3S 2H', 1: '3C', 2: '4H' }, '02x2'],
    ['a run before a cell', { 0: '3S 2H', 2: '4H' }, '02x2'],
  ])("with no depth takes the pile's best: %s", (_, piles, expected) => {
    expect(tapped('freecell', crowded(8, piles, 'KD'), '0', 0)).toBe(expected);
  });
});

test('repeated taps on one card visit every column that takes it', () => {
  let now = position(
    GAMES.spider2,
    crowded(10, { 0: 'KS 8H', 1: '9S', 2: '9H', 3: '', 4: '', 7: '9H' }),
  );
  const visited = [];
  for (let from = 0; visited.length < 7; ) {
    visited.push(from);
    const move = tap(GAMES.spider2, now, { from, count: 1 }, visited).play;
    now = play(GAMES.spider2, now, move);
    from = move.to;
  }
  expect(visited).toEqual([0, 2, 7, 1, 3, 2, 4]);
});

test('a tapped run that fits a column but is too long is told how many cards can move', () => {
  const piles = { 0: '2S 9D 8C 7D', 1: 'TC', a: '5S', b: '5C', c: '5H' };
  const refusal = (more) =>
    tap(GAMES.freecell, position(GAMES.freecell, crowded(8, { ...piles, ...more })), {
      from: 0,
      count: 3,
    }).refusal;
  expect(refusal({})).toEqual({ refused: 'run-too-long', limit: 2 });
  expect(refusal({ 1: 'TD' })).toEqual({ refused: 'no-place' });
});

test('with no depth, a tap in Spider splits a run to send a suit home', () => {
  const piles = { 0: '3S 2S AS', 1: '4H', 2: 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S' };
  expect(tapped('spider2', piles, '0', 0)).toBe('02x2');
});

test.each([
  ['klondike', { 0: '2H', H: 1 }, '0', 'S', '0H'],
  ['klondike', { 0: '3H', H: 1 }, '0', 'H', 'not-next-home'],
  ['klondike', { 0: '3H' }, '0', 'w', 'no-such-move'],
  ['fortythieves', { 0: '2H', H: [5, 1] }, '0', 'C', '0H'],
  ['pyramid', { p21: '6S', s: '7H' }, 'p21', 's', '-6S7H'],
  ['pyramid', { p21: '6S', p15: '7H' }, 'p21', 'p15', 'covered'],
  ['pyramid', { p21: 'KS' }, 'p21', 'x', '-KS'],
  ['pyramid', { p21: 'KS' }, 'p21', 'p22', 'no-such-move'],
  ['tripeaks', { p18: '6S', w: '7H' }, 'p18', 'w', '-6S'],
  ['golf', { 0: '6S', 1: '7C', w: '7H' }, '0', '1', 'no-such-move'],
  ['acesup', { 0: '2C 5H', 1: 'AH' }, '0', 'x', '-5H'],
  ['acesup', { 0: '2C 5H', 1: 'AH' }, '0', '3', '03'],
  ['acesup', { 0: '2C 5H', 1: 'AH' }, '0', '1', 'empty-columns-only'],
  ['canfield', { H: '8H', 0: 'AS' }, '0', 'S', 'not-next-from-dealt'],
  ['bakersdozen', { 0: '2C 9H' }, '0', 'm', 'stays-empty'],
])('in %s, with %j, putting %s on %s is %s', (game, piles, from, to, expected) => {
  const rules = GAMES[game];
  const selection = { from: pileNamed(rules, from), count: 1 };
  const meant = playOnto(rules, position(rules, piles), selection, pileNamed(rules, to));
  expect(isRefusal(meant) ? meant.refused : word(rules, meant)).toBe(expected);
});

test("a route ends on the foundation that takes the card, and a pair's on the discard", () => {
  const route = (rules, piles, text) =>
    routeOf(rules, position(rules, piles), parseAction(rules, text));
  const { fortythieves, pyramid } = GAMES;
  const secondHearts = pileNamed(fortythieves, 'H') + 1;
  expect(route(fortythieves, { 0: '2H', H: [5, 1] }, '0H').to).toBe(secondHearts);
  expect(route(pyramid, { p21: '6S', w: '7H' }, '-7H6S')).toEqual({
    sources: [pyramid.waste, 21].map((from) => ({ from, count: 1 })),
    to: pyramid.discard,
  });
});

test.each([
  ['a two', 'klondike', { 0: '2H', H: 1 }, [], '0H'],
  ['a card that a black two may need', 'klondike', { 0: '3H', H: 2, S: 2, C: 1 }, [], null],
  ['a card that nothing needs', 'freecell', { a: '3H', H: 2, S: 2, C: 2 }, [], 'aH'],
  ['a card held back', 'klondike', { 0: '2H', H: 1 }, [makeCard(2, 2)], null],
  ['the waste when turning three', 'klondike3', { w: 'AH' }, [], null],
  ['a two that an ace with a heap may need', 'yukon', { 0: '2H', H: 1, S: 1 }, [], null],
  ['a two with both black aces home', 'yukon', { 0: '2H', H: 1, S: 1, C: 1 }, [], '0H'],
  ['a two whose twin has no place', 'fortythieves', { 0: '2H', H: [1, 0] }, [], null],
  ['a two with both aces home', 'fortythieves', { w: '2H', H: [7, 1] }, [], 'wH'],
  ['a game with no home', 'pyramid', { p0: 'KH' }, [], null],
])('playing safe cards home: %s', (_, game, piles, held, expected) => {
  const rules = GAMES[game];
  expect(word(rules, safeMove(rules, position(rules, piles), new Set(held)))).toBe(expected);
});
