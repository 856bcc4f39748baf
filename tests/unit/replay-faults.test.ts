import { expect, test } from 'vitest';
import { verify } from '../../src/engine/verify.ts';

const SEED = '39248a0c1a1dc4b1f90f9e74bde07e62';
const REPLAY = { game: 'klondike', seed: SEED, actions: 's s', times: [1, 2] };

test.each([
  [{ game: 'FreeCell' }, 'not "FreeCell"'],
  [{ game: undefined }, 'is missing'],
  [{ seed: SEED.toUpperCase() }, `not "${SEED.toUpperCase()}"`],
  [{ seed: 617 }, 'not 617'],
  [{ actions: ['s'] }, 'not an array'],
  [{ actions: 's S' }, 'Word 1 of the actions (from 0), "S",'],
  [{ actions: 's s\n' }, '"s\\n"'],
  [{ actions: 's \u001b[2J\u009b\u202e\u00a0' }, '"\\u001b[2J\\u009b\\u202e\\u00a0"'],
  [{ actions: `s ${'x'.repeat(10_000)}` }, `"${'x'.repeat(40)}"…`],
  [{ actions: ' s s' }, 'start with a stray space'],
  [{ actions: 's s ' }, 'end with a stray space'],
  [{ actions: 's w3  s' }, 'stray space after word 1 (from 0), "w3"'],
  [{ times: [1] }, '2, not 1'],
  [{ times: [5, 4] }, 'Time 1 (from 0) must be at least 5, not 4'],
  [{ times: [-1, 4] }, 'Time 0 (from 0) must be at least 0, not -1'],
  [{ times: [1, '2'] }, 'must be a whole number, not "2"'],
])('malformed replay %# is refused, with its cause', (change, cause) => {
  expect(verify({ ...REPLAY, ...change })).toEqual({
    ok: false,
    code: 'bad-request',
    message: expect.stringContaining(cause),
  });
});
