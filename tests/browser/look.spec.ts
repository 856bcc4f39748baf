import sharp from 'sharp';
import {
  askCoach,
  button,
  card,
  openGame,
  openKnown,
  openSheet,
  pile,
  playWords,
  pressNew,
  settled,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';

test.use(UNINSTALLED);

const running = (page) => page.evaluate(() => document.getAnimations().length);

test('cards show before their illustrations come, and then take them', async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/face-sheet-*', (route) => released.then(() => route.continue()));
  await openGame(page, '/play/freecell/ms-1');
  const king = page.locator('[data-card="KS"] .paper');
  const gold = /%23e2b857/;
  await expect(king.locator('svg')).toBeVisible();
  release();
  await expect(king).toHaveCSS('background-image', gold);
  await expect(page.locator('.paper svg')).toHaveCount(0);
});

test.describe('on a 390 px phone', () => {
  test.use({ deviceScaleFactor: 4 });

  test('every Spider rank is drawn 20 px tall, with its suit beside it', async ({ page }) => {
    await openKnown(page, 'spider4');
    await playWords(page, ['s', 's', 's', 's', 's']);
    await settled(page);
    const { data, info } = await sharp(await page.screenshot())
      .raw()
      .toBuffer({ resolveWithObject: true });
    const isInk = (x, y) => data[(y * info.width + x) * info.channels + 1] < 90;
    /** How many pixels of a strip's height have ink between two shares of its width. */
    function inkHeight({ x, y, width }, from, to) {
      const across = Array.from(
        { length: 4 * width * (to - from) },
        (_, i) => 4 * (x + width * from) + i,
      );
      const down = Array.from({ length: 4 * 23 }, (_, i) => 4 * (y + 1) + i);
      const inked = down.filter((row) =>
        across.some((at) => isInk(Math.round(at), Math.round(row))),
      );
      return inked.length / 4;
    }
    const strips = await page
      .locator('[data-card]')
      .evaluateAll((cards) => cards.map((each) => each.getBoundingClientRect().toJSON()));
    expect(strips).toHaveLength(60);
    expect(Math.min(...strips.map((strip) => inkHeight(strip, 0.06, 0.55)))).toBeGreaterThanOrEqual(
      20,
    );
    expect(Math.min(...strips.map((strip) => inkHeight(strip, 0.6, 0.93)))).toBeGreaterThan(12);
  });
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`at ${width}×${height} every card and button can be pressed`, async ({ page }) => {
    const { words } = await openKnown(page, 'spider2');
    await playWords(page, words.slice(0, 62));
    await page.setViewportSize({ width, height });
    const unreachable = () =>
      page.locator('[data-at], [data-action]').evaluateAll((all) =>
        all
          .filter((each) => {
            const box = each.getBoundingClientRect();
            const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return !each.contains(hit) || box.bottom > innerHeight || box.right > innerWidth;
          })
          .map((each) => each.outerHTML.slice(0, 80)),
      );
    await expect.poll(unreachable).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test('Spider dims the cards that cannot move, and the stock shows what is left', async ({
  page,
}) => {
  await openKnown(page, 'spider2');
  await playWords(page, ['08']);
  await expect(page.locator('.dim')).toHaveAttribute('data-at', '8:4');
  await expect(pile(page, 's').locator('[data-left]')).toHaveAttribute('data-left', '5');
});

test('a move is animated, and under reduced motion is marked instead', async ({ page }) => {
  await openKnown(page, 'spider2');
  await settled(page);
  const tap = () =>
    card(page, '0:5').evaluate((box) => {
      box.click();
      return document.getAnimations().length;
    });
  expect(await tap()).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, 'undo').click();
  await settled(page);
  expect(await tap()).toBe(0);
  await expect(page.locator('.landed')).toHaveCount(1);
  await page.keyboard.press('d');
  expect(await running(page)).toBe(0);
  await expect(page.locator('.waits')).toHaveCount(0);
});

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1440, 900],
];

/** Runs in the page: the cards, and the places for a stock or waste, that the notice lies over. */
function underNotice() {
  const a = document.querySelector('.notice').getBoundingClientRect();
  return [...document.querySelectorAll('.card > .paper, .stock-pile, .waste-pile, .deck')]
    .filter((each) => {
      const b = each.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    })
    .map((each) => each.outerHTML.slice(0, 80));
}

for (const game of ['pyramid', 'golf', 'tripeaks', 'klondike', 'spider2']) {
  test(`a notice covers no card of ${game} at any size, and goes at a hint`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const { words } = await openKnown(page, game);
    // By then Spider has a column that needs all the height.
    await playWords(page, words.slice(0, game === 'spider2' ? 62 : 3));
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        await page.keyboard.press('a');
        expect(await page.evaluate(underNotice), `${width}×${height}`).toEqual([]);
      }).toPass({ timeout: 20_000 });
    }
    await page.keyboard.press('h');
    await page.locator('.hint').first().waitFor();
    expect(await page.locator('.notice').count()).toBe(0);
  });
}

test('the rules open over a game at any size', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openKnown(page, 'freecell');
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await openSheet(page);
    await expect(button(page, 'rules')).toBeInViewport({ ratio: 1 });
    await pressNew(button(page, 'rules'));
    await expect(page.locator('dialog .picture').first()).toBeInViewport();
    await button(page, 'close').click();
    await expect(page.locator('dialog')).toHaveCount(0);
  }
});

test("at 427×217 under the coach, Pyramid's stock card shows above its count", async ({ page }) => {
  await page.setViewportSize({ width: 427, height: 217 });
  await openKnown(page, 'pyramid');
  await askCoach(page);
  await page.getByText('The coach sees the hidden cards').waitFor();
  await expect
    .poll(async () => (await page.locator('.board').boundingBox()).height)
    .toBeLessThan(150);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const hiddenShare = await page
    .locator('[data-left]')
    .evaluate(
      (top) => Number.parseFloat(getComputedStyle(top, '::after').height) / top.clientHeight,
    );
  expect(hiddenShare).toBeLessThan(0.45);
});
