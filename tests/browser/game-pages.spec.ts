// A game's own page, as someone meets it who came from a search.
import { violationsIn } from './axe.ts';
import { readyOffline } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';

test.use({ ...LEAN, locale: 'en' });

const piecesIn = (page) =>
  page
    .locator('.picture > div > span')
    .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => `${offsetLeft} ${offsetTop}`));

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('it has the rules, their pictures, the odds and Play', async ({ page }) => {
    await page.goto('/de/freecell');
    await expect(page).toHaveTitle('FreeCell: Solitär-Regeln und kostenlos spielen');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
    await expect(page.locator('.odds')).toContainText('200 zufällige Partien');
    await expect(page.locator('.picture').nth(1).locator('img')).toHaveCount(52);
    await page.getByRole('link', { name: 'English' }).click();
    await page.getByRole('link', { name: 'Play FreeCell' }).first().click();
    await expect(page).toHaveURL('/play/freecell');
  });
});

test('it has the app’s own rules and pictures, and fits a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/rules/spider2');
  await expect(page.locator('.picture')).toHaveCount(2);
  const [rules, pieces] = [await page.locator('.rules').textContent(), await piecesIn(page)];
  await page.goto('/en/spider2');
  expect([await page.locator('.rules').textContent(), await piecesIn(page)]).toEqual([
    rules,
    pieces,
  ]);

  for (const path of ['/en/spider2', '/ar/pyramid', '/de/beleagueredcastle']) {
    await page.goto(path);
    expect(await violationsIn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await page.evaluate(() => [...document.images].every((each) => each.naturalWidth))).toBe(
      true,
    );
  }
});

test('the installed app opens its own rules instead, with no network @offline', async ({
  page,
}) => {
  await readyOffline(page);
  await page.context().setOffline(true);
  await page.goto('/de/golf');
  await expect(page).toHaveURL('/rules/golf');
  await expect(page.getByRole('link', { name: 'Play Golf' })).toBeVisible();
});
