import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCard } from '../../src/engine/cards.ts';
import { GAMES } from '../../src/engine/games.ts';
import { play } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { PILE_NAMES, STOCK } from '../../src/engine/piles.ts';
import { downIn } from '../../src/engine/position.ts';
import { isRefusal } from '../../src/engine/rules.ts';
import { safeMove } from '../../src/engine/safe.ts';
import { bestTap, refuseTap, tapMove } from '../../src/engine/tap.ts';
import { crowded, position, randomGames, SEEDED } from './positions.ts';

const word = (action) => action && makeAction(action);
const ROW = '9S '.repeat(10);

describe('a tap', () => {
  test.each([
    ['home first', 'klondike', { 0: '2H', 1: '3S', H: 1 }, '0', 1, '0H'],
    ['nearest to the right', 'klondike', { 1: '9S', 3: '8H', 5: '9C' }, '3', 1, '35'],
    ['wrapping round', 'klondike', { 1: '9S', 2: '9C', 5: '8H' }, '5', 1, '51'],
    ['leftmost from the waste', 'klondike', { 1: '9S', 2: '9C', w: '8H' }, 'w', 1, 'w1'],
    ['back from home', 'klondike', { 4: '3S', H: 2 }, 'H', 1, 'H4'],
    ['a king to an empty column', 'klondike', { 0: '2S | KH QS' }, '0', 2, '01x2'],
    ['not a whole column', 'klondike', { 0: 'KH QS' }, '0', 2, null],
    ['same suit first', 'spider2', { 0: '8H', 1: '9S', 2: '9H' }, '0', 1, '02'],
    ['the longest run', 'spider2', { 0: '8H', 1: 'TS 9H', 2: 'TH 9H' }, '0', 1, '02'],
    ['another suit before a space', 'spider2', { 0: '2S 8H', 5: '9S' }, '0', 1, '05'],
    ['a space before a cell', 'freecell', { 0: '2S 8H' }, '0', 1, '01'],
    ['the first free cell', 'freecell', crowded(8, { 0: '8H', a: '5S' }), '0', 1, '0b'],
    ['a cell for a lone card', 'freecell', { 0: '8H' }, '0', 1, '0a'],
    ['not cell to cell', 'freecell', crowded(8, { a: '5S' }), 'a', 1, null],
  ])('%s', (_, game, piles, from, count, expected) => {
    const move = tapMove(GAMES[game], position(piles), PILE_NAMES.indexOf(from), count);
    expect(word(move)).toBe(expected);
  });

  test.each([
    ['home before a run', { 0: '3S 2H', 1: '4H', H: 1 }, '0H'],
    ['the longer run', { 0: '3S 2H', 1: '3C', 2: '4H' }, '02x2'],
    ['a run before a cell', { 0: '3S 2H', 2: '4H' }, '02x2'],
  ])("with no depth takes the pile's best: %s", (_, piles, expected) => {
    expect(word(bestTap(GAMES.freecell, position(crowded(8, piles, 'KD')), 0))).toBe(expected);
  });
});

test('repeated taps on one card visit every column that takes it', () => {
  let now = position(crowded(10, { 0: 'KS 8H', 1: '9S', 2: '9H', 3: '', 4: '', 7: '9H' }));
  const visited = [];
  for (let from = 0; visited.length < 7; ) {
    visited.push(from);
    const move = tapMove(GAMES.spider2, now, from, 1, visited);
    now = play(GAMES.spider2, now, move);
    from = move.to;
  }
  expect(visited).toEqual([0, 2, 7, 1, 3, 2, 4]);
});

test('a tapped run that fits a column but is too long is told how many cards can move', () => {
  const piles = { 0: '2S 9D 8C 7D', 1: 'TC', a: '5S', b: '5C', c: '5H' };
  const refusal = (more) =>
    refuseTap(GAMES.freecell, position(crowded(8, { ...piles, ...more })), 0, 3);
  expect(refusal({})).toEqual({ refused: 'run-too-long', limit: 2 });
  expect(refusal({ 1: 'TD' })).toBeNull();
});

test('with no depth, a tap in Spider splits a run to send a suit home', () => {
  const piles = { 0: '3S 2S AS', 1: '4H', 2: 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S' };
  expect(word(bestTap(GAMES.spider2, position(piles), 0))).toBe('02x2');
});

describe('a hint', () => {
  test.each([
    ['home before a turn', 'klondike', { 0: '5C | 8H', 1: '9S', w: 'AD' }, 'wD'],
    ['a turn before the waste', 'klondike', { 0: '5C | 8H', 1: '9S', w: '8D' }, '01'],
    ['the deepest column', 'klondike', { 0: '5C | 8H', 1: '9S', 2: '5D 6D | 8D' }, '21'],
    ['the waste before the stock', 'klondike', { 1: '9S', w: '8D', s: '4C' }, 'w1'],
    ['a card freed for home', 'klondike', { 0: '3S 2H', 1: '3C', S: 2 }, '01'],
    ['no idle move of a run', 'klondike', { 0: 'KS | 9S 8H', 1: 'KC | 9C' }, null],
    ['an unseen stock', 'klondike', { 0: '9S', s: '4C' }, 's'],
    ['no dead waste', 'klondike', { 0: '9S', w: '4C 5C' }, null],
    ['a waste worth turning over', 'klondike', { 0: '9S', w: '8H 5C' }, 's'],
    ['no card that turning three skips', 'klondike3', { 0: '9S', w: '8H 5C' }, null],
    ['a suit joined', 'spider2', crowded(10, { 0: '9S 8H', 1: '9H' }), '01'],
    ['a row', 'spider1', crowded(10, { s: ROW }), 's'],
    ['a run split to fill a column', 'spider1', crowded(9, { 0: '9S 8S', s: ROW }), '09'],
    ['a cell emptied', 'freecell', crowded(8, { 0: '9S', a: '8H' }, 'KD'), 'a0'],
    ['a dig for an ace', 'freecell', crowded(8, { 3: 'AH 9S 5D' }, 'KD'), '3a'],
  ])('%s', (_, game, piles, expected) => {
    expect(word(GAMES[game].hint(position(piles)))).toBe(expected);
  });

  test('followed on and on, is always legal and ends with no position seen twice', () => {
    const property = fc.property(randomGames, ({ rules, line }) => {
      const seen = new Set();
      let now = line.position;
      for (let hint = rules.hint(now); hint; hint = rules.hint(now)) {
        now = play(rules, now, hint);
        expect(isRefusal(now)).toBe(false);
        expect(seen.has(JSON.stringify(now))).toBe(false);
        seen.add(JSON.stringify(now));
      }
    });
    fc.assert(property, SEEDED);
  }, 60_000);

  test('is the same however the unseen cards lie', () => {
    const property = fc.property(randomGames, ({ rules, lines }) => {
      for (const { position: now } of lines.slice(-25)) {
        const unseen = (pile) => (pile === STOCK && now.stockSeen ? 0 : downIn(now, pile));
        const hidden = now.piles.flatMap((cards, pile) => cards.slice(0, unseen(pile)));
        const piles = now.piles.map((cards, pile) =>
          cards.map((card, index) => (index < unseen(pile) ? hidden.pop() : card)),
        );
        expect(rules.hint({ ...now, piles })).toEqual(rules.hint(now));
      }
    });
    fc.assert(property, SEEDED);
  }, 60_000);
});

test.each([
  ['a two', 'klondike', { 0: '2H', H: 1 }, [], '0H'],
  ['a card that a black two may need', 'klondike', { 0: '3H', H: 2, S: 2, C: 1 }, [], null],
  ['a card that nothing needs', 'freecell', { a: '3H', H: 2, S: 2, C: 2 }, [], 'aH'],
  ['a card held back', 'klondike', { 0: '2H', H: 1 }, [makeCard(2, 2)], null],
  ['the waste when turning three', 'klondike3', { w: 'AH' }, [], null],
])('playing safe cards home: %s', (_, game, piles, held, expected) => {
  expect(word(safeMove(GAMES[game], position(piles), new Set(held)))).toBe(expected);
});
