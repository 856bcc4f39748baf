// What a screen reader is told of the piles and the moves that only some games have.
import { expect, test } from 'vitest';
import { play } from '../../src/engine/moves.ts';
import { parseAction } from '../../src/engine/notation.ts';
import { pileNamed } from '../../src/engine/pile-specs.ts';
import { describePile } from '../../src/ui/board/labels.ts';
import { Narrator } from '../../src/ui/board/narration.ts';
import { ENGLISH } from '../../src/ui/i18n/english.ts';
import { GAMES } from '../games.ts';
import { position } from './positions.ts';

const SPADES = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS';

test.each([
  ['canfield', { H: '8H' }, 0, 'C', 'Foundation of clubs: empty, starts with 8'],
  ['canfield', { H: '8H', r: '2C 3C | 4D' }, 0, 'r', 'Reserve: 2 face down, 4 of diamonds'],
  ['eightoff', {}, 0, '7', 'Column 8: empty, starts with King'],
  ['wasp', {}, 0, '0', 'Column 1: empty'],
  ['bakersdozen', { m: '2C' }, 0, 'm', 'Column 13: 2 of clubs'],
  ['vegas', { w: '2C' }, 0, 's', 'Stock: empty'],
  ['vegas3', { w: '2C' }, 1, 's', 'Stock: empty, turns the waste over, Pass 2/3'],
  ['vegas3', { w: '2C' }, 2, 's', 'Stock: empty, Pass 3/3'],
])('in %s with %j after %i turnings over, %s is "%s"', (game, piles, turnOvers, name, words) => {
  const rules = GAMES[game];
  const now = position(rules, piles, turnOvers);
  expect(describePile(ENGLISH, rules, now, pileNamed(rules, name))).toBe(words);
});

test.each([
  [
    'canfield',
    { H: '8H', 0: '9H', r: '2C | 4D' },
    '0H',
    '9 of hearts from Column 1 to Foundation of hearts. 4 of diamonds from Reserve to Column 1. Turned up 2 of clubs',
  ],
  ['canfield', { H: '8H', 0: '5S', r: '4D' }, 'r0', '4 of diamonds from Reserve to Column 1'],
  [
    'scorpion',
    { 0: `${SPADES} 2H`, 1: '3H' },
    '01',
    '2 of hearts from Column 1 to Column 2. Foundation of spades: King of spades',
  ],
  ['scorpion', { s: '2C 3C 4C' }, 's', 'Dealt 4 of clubs, 3 of clubs, 2 of clubs'],
  [
    'doubleklondike',
    { H: [9, 5], 0: '6S' },
    'H0',
    '5 of hearts from Foundation of hearts to Column 1',
  ],
  ['acesup', { 0: '2C', 1: 'AC' }, '-2C', 'Take 2 of clubs'],
  ['acesup', { 0: '2C 3D' }, '03', '3 of diamonds from Column 1 to Column 4'],
])('in %s with %j, %s is told as "%s"', (game, piles, word, words) => {
  const rules = GAMES[game];
  const [before, action] = [position(rules, piles), parseAction(rules, word)];
  const after = play(rules, before, action);
  expect(new Narrator(ENGLISH, rules).change(before, after, action)).toBe(words);
});
