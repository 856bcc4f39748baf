import { button, clockSeconds, openGame, openSheet, pile, pressNew, shown } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';

test.use(LEAN);

const MINUTE = 60_000;

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await openGame(page, '/play/klondike');
  await page.keyboard.press('d');
});

test('the clock runs through other screens, Undo and a reload', async ({ page }) => {
  const position = await shown(page);
  await openSheet(page);
  await pressNew(page.getByRole('link', { name: 'Settings' }));
  await page.clock.fastForward(2 * MINUTE);
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('timer')).toHaveText(/^2:\d\d$/);
  await page.clock.fastForward(3 * MINUTE);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^5:\d\d$/);
  expect(await shown(page)).toEqual(position);
  await button(page, 'undo').click();
  expect(await clockSeconds(page)).toBeGreaterThanOrEqual(300);
  await expect(page.locator('.standing')).toContainText('Ranked');
});

test('past 60:00 the game is over, and can be played on as practice', async ({ page }) => {
  const timeUp = page.locator('[data-result="time-up"]');
  await page.clock.fastForward(58 * MINUTE);
  await expect(page.getByRole('timer')).toHaveText(/^58:/);
  await expect(timeUp).toHaveCount(0);
  await page.clock.fastForward(2 * MINUTE);
  await expect(timeUp).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('60:00');
  await page.keyboard.press('d');
  await page.reload();

  await timeUp.getByRole('button', { name: 'Play on' }).click();
  await page.keyboard.press('d');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 22 cards left');
  await expect(page.locator('.standing')).toContainText('Practice');
  await expect(page.getByRole('timer')).toHaveCount(0);
});
