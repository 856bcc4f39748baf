import { expect, test } from '@playwright/test';
import { GAME_IDS } from '../../src/engine/games.ts';
import { FATES } from '../simulation/network.ts';
import { simulate } from '../simulation/simulate.ts';

const EVENTS = [
  'false wins',
  'tabs killed',
  'disks filled',
  'secrets rotated',
  'daily wins',
  'daily wins too late for their day',
  'wins too late for their week',
  'first names',
  'renames',
  'someone else playing',
  'returns to a kept name',
  'wins put under the present player',
  'names refused',
  'names held in memory',
  'recovery codes with a merge',
  'recovery codes without a merge',
  'erasures',
  'erasures after a merge',
  'wins taken off',
  'runs won',
  'runs given up',
  'runs given up unplayed',
  'runs false',
];

test('through every fault, each honest win and run ends as wished, and no false one', async ({
  page,
}) => {
  test.slow();
  const { breaches, tally } = await simulate(page, { firstSeed: 1, households: 14 });
  expect(breaches).toEqual([]);
  expect(Object.keys(tally).filter((what) => tally[what] > 0)).toEqual(
    expect.arrayContaining([...EVENTS, ...GAME_IDS, ...Object.keys(FATES)]),
  );
});
