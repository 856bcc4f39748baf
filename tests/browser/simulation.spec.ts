import { expect, test } from '@playwright/test';
import { FATES } from '../simulation/network.ts';
import { simulate } from '../simulation/simulate.ts';

test('through every fault, each honest win is ranked once and no false one', async ({ page }) => {
  test.slow();
  const { breaches, tally } = await simulate(page, { firstSeed: 1, devices: 16 });
  expect(breaches).toEqual([]);
  const events = ['false wins', 'tabs killed', 'disks filled', 'secrets rotated'];
  expect(Object.keys(tally).filter((what) => tally[what] > 0)).toEqual(
    expect.arrayContaining([...events, ...Object.keys(FATES)]),
  );
});
