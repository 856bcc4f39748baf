import { expect, test } from '@playwright/test';
import { simulate } from './simulate.ts';

test('over 10,000 honest wins each reach the table once', async ({ page }) => {
  test.setTimeout(0);
  const { breaches, tally } = await simulate(page, { firstSeed: 1_001, devices: 500 });
  console.table(tally);
  expect(breaches).toEqual([]);
  expect(tally['honest wins']).toBeGreaterThanOrEqual(10_000);
});
