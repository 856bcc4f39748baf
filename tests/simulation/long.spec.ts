import { expect, test } from '@playwright/test';
import { simulate } from './simulate.ts';

const households = Number(process.env.HOUSEHOLDS ?? 500);

test('thousands of honest wins each end as their player wished', async ({ page }) => {
  test.setTimeout(0);
  const { breaches, tally } = await simulate(page, { firstSeed: 1_001, households });
  console.table(tally);
  expect(breaches).toEqual([]);
  expect(tally['honest wins']).toBeGreaterThanOrEqual(18 * households);
});
