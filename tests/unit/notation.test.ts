import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAction } from '../../src/engine/notation.ts';
import { mapActions, splitActions } from '../../src/engine/replay-words.ts';
import { GAMES } from '../games.ts';

const read = (word) => parseAction(GAMES.spider4, word);

test('mapActions reads any text as splitting it would', () => {
  // With near misses: the codes of `s` and `1` plus 128, a NUL, and a word too long for a number.
  const piece = fc.constantFrom(
    ' ',
    ' ',
    ' ',
    's',
    'u',
    '1',
    '25',
    'x13',
    'ó',
    '±',
    '\0',
    's'.repeat(200),
  );
  const text = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
  const property = fc.property(
    text,
    fc.option(fc.nat(20), { nil: undefined }),
    (actions, limit) => {
      const expected = splitActions(actions, limit).map(read);
      expect(mapActions(actions, read, limit)).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});
