import { expect, test } from 'vitest';
import { CelebrationRota } from '../../src/ui/celebration/rota.ts';

test.each([
  [false, ['fan', 'krathongs', 'lanterns', 'ring']],
  [true, ['krathongs', 'lanterns']],
])('every celebration has its turn before one comes again (calm: %s)', (isCalm, kinds) => {
  const rota = new CelebrationRota();
  expect(kinds.map(() => rota.next(isCalm)).sort()).toEqual(kinds);
});
