import { button, openKnown, playWords, wonCard } from './board.ts';
import { expect, test } from './fixtures.ts';

test.use({ watchesCelebrations: true });

/** Wins with the page's timers stopped, so that the result card waits for the test. */
async function win(page) {
  await page.clock.install();
  const { words } = await openKnown(page, 'freecell', 'Finish as soon');
  await playWords(page, words.slice(0, -1));
  const menu = await page.locator('.bar a').first().boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await button(page, 'finish').click();
  await page.locator('.celebrating').waitFor();
  await expect(wonCard(page)).toHaveCount(0);
  return { menu, address: page.url() };
}

test('a win is seen before its card, which comes in two seconds, and at once on coming back', async ({
  page,
}) => {
  await win(page);
  await page.clock.runFor(1_500);
  await expect(wonCard(page)).toHaveCount(0);
  await page.clock.runFor(500);
  await expect(wonCard(page)).toBeFocused();
  await wonCard(page).getByRole('link', { name: 'Review' }).dispatchEvent('click');
  await expect(wonCard(page)).toHaveCount(0);
  await page.goBack();
  await expect(wonCard(page)).toBeVisible();
});

test('a key brings the card and does nothing else', async ({ page }) => {
  const { address } = await win(page);
  await page.keyboard.press('n');
  await expect(wonCard(page)).toBeFocused();
  expect(page.url()).toBe(address);
});

test('with reduced motion the picture is still, and a press only brings the card', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { menu, address } = await win(page);
  await expect(page.locator('.floats')).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.mouse.click(menu.x + menu.width / 2, menu.y + menu.height / 2);
  await expect(wonCard(page)).toBeVisible();
  expect(page.url()).toBe(address);
});
