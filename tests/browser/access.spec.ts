import { violationsIn } from './axe.ts';
import { openKnown, playWords, settled } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { everyScreen } from './screens.ts';

test.use(LEAN);

for (const [colorScheme, width, height] of [
  ['light', 390, 844],
  ['dark', 844, 390],
]) {
  test.describe(() => {
    test.use({ colorScheme, viewport: { width, height } });

    test(`axe finds nothing on any screen, ${colorScheme} at ${width}×${height}`, async ({
      page,
      server,
    }) => {
      test.slow();
      const found = [];
      for await (const screen of everyScreen(page, server)) {
        await settled(page);
        const violations = await violationsIn(page, { 'target-size': { enabled: true } });
        found.push(...violations.map((violation) => [screen, violation]));
      }
      expect(found).toEqual([]);
    });
  });
}

test('nothing in the page tells one hidden card from another', async ({ page }) => {
  const { seed } = await openKnown(page, 'klondike');
  await playWords(page, ['s', 's', 's', 'wH', '3H', 'u', 'u', 'u']);
  await settled(page);
  const hidden = await page
    .locator('.card:has(.back)')
    .evaluateAll((cards) =>
      cards.map((card) => card.outerHTML.replace(/ (style|data-at|data-left|class)="[^"]*"/g, '')),
    );
  expect(hidden).toHaveLength(21 + 22);
  expect(new Set(hidden)).toEqual(new Set(['<div><div></div></div>']));
  await expect(page.locator('.card:has(.back) [class*=face]')).toHaveCount(0);
  await expect(page.locator('[data-pile="3"]')).toHaveAccessibleName(
    'Column 4: 3 face down, 2 of hearts',
  );
  expect(await page.locator('body').innerHTML()).not.toContain(seed);
});
