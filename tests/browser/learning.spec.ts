import { LESSONS } from '../../src/play/lessons/lessons.ts';
import {
  button,
  card,
  follow,
  openGame,
  openSheet,
  playWords,
  pressNew,
  shown,
  useSettings,
} from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { storedDeals } from './stored.ts';

test.use(LEAN);

const sentence = (page) => page.locator('[data-lesson-step]');
const offer = (page) => page.getByRole('link', { name: 'Two-minute lesson' });
/** A second tap on the same spot sooner than this would be a double tap. */
const DOUBLE_MS = 320;

for (const [game, { steps }] of Object.entries(LESSONS)) {
  test(`${game} is learnt by tapping what is marked, with no clock and no record`, async ({
    page,
  }) => {
    await useSettings(page, { autoHome: true });
    await openGame(page, `/learn/${game}`);
    for (let step = 1; step <= Object.keys(steps).length; step++) {
      await expect(sentence(page)).toHaveAttribute('data-lesson-step', `${step}`);
      await expect(sentence(page)).toHaveText(/^[^.]+: [^.]+\.$/);
      await page.locator('.hint').first().click({ force: true, delay: 10 });
      await page.waitForTimeout(DOUBLE_MS);
    }
    await expect(sentence(page)).toHaveCount(0);
    await expect(page.getByRole('timer')).toHaveCount(0);
    expect(await storedDeals(page)).toEqual([]);
    await pressNew(page.getByRole('link', { name: /^Play / }));
    await expect(page.getByRole('timer')).toBeVisible();
    await expect(offer(page)).toHaveCount(0);
  });
}

test('a lesson takes its move by a drag to any cell, and no other move', async ({ page }) => {
  await openGame(page, '/learn/freecell');
  const dealt = await shown(page);
  await playWords(page, ['0a']);
  await expect(page.locator('.notice')).toHaveText('For this step, make the marked move.');
  expect(await shown(page)).toEqual(dealt);
  await expect(card(page, '6:5')).toHaveClass(/hint/);
  await playWords(page, ['6S', '75', '7d']);
  await expect(sentence(page)).toHaveAttribute('data-lesson-step', '4');
});

test('a game’s first deal offers its lesson quietly, and a relative says how it differs', async ({
  page,
}) => {
  await openGame(page, '/play/spider2');
  await expect(offer(page)).toHaveAttribute('href', '/learn/spider1');
  await playWords(page, ['s']);
  await expect(offer(page)).toHaveCount(0);
  await follow(page, '/play/spider4');
  await page.getByText('Four suits').waitFor();
  await page.locator('.aids').waitFor({ state: 'attached' });
  await expect(offer(page)).toHaveCount(0);

  await follow(page, '/play/russian');
  await page.getByRole('link', { name: 'See how it differs' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('How it differs from Yukon');
  await expect(page.getByRole('listitem')).toHaveText([/in one suit/]);
});

test('the rules open over the game, with four pictures, within two screens', async ({ page }) => {
  for (const game of ['freecell', 'canfield', 'pyramid']) {
    await openGame(page, `/play/${game}/${'7'.repeat(32)}`);
    const dealt = await shown(page);
    await openSheet(page);
    await pressNew(button(page, 'rules'));
    const rules = page.getByRole('dialog');
    await expect(rules.locator('[role="img"]')).toHaveCount(4);
    expect(await rules.evaluate(({ scrollHeight }) => scrollHeight)).toBeLessThan(2 * 844);
    expect(await shown(page)).toEqual(dealt);
    await page.keyboard.press('Escape');
    await expect(rules).toHaveCount(0);
  }
});
