import sharp from 'sharp';
import {
  button,
  card,
  openGame,
  openKnown,
  openSheet,
  pile,
  playWords,
  pressNew,
  settled,
  useSettings,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';

test.use(UNINSTALLED);

async function openSettings(page) {
  await openSheet(page);
  await pressNew(page.locator('dialog [href="/settings"]'));
}

test('settings take effect and are remembered', async ({ page }) => {
  await page.goto('/settings');
  for (const label of ['Dark', 'Indigo', 'Four-colour deck', 'Left-handed', 'Hide the clock']) {
    await page.getByLabel(label).check();
  }
  await openGame(page, '/play/klondike');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.back').last()).toHaveCSS('background-color', 'rgb(34, 50, 110)');
  await expect(page.locator('[role=timer]')).toBeHidden();
  expect((await pile(page, 's').boundingBox()).x).toBeLessThan(20);
  expect((await button(page, 'undo').boundingBox()).x).toBeLessThan(20);

  await openGame(page, '/play/freecell/ms-1');
  const club = page.locator('[data-card="5C"] .paper');
  await expect(club).toHaveCSS('background-image', /%231553b5/);
});

test('large print and a table are chosen in Settings', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('/settings');
  await page.getByLabel('Large print').check();
  await page.getByLabel('High contrast').check();
  await openKnown(page, 'spider2');
  await playWords(page, ['08']);
  await settled(page);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(card(page, '8:5').locator('.paper')).toHaveCSS(
    'background-color',
    'rgb(255, 255, 255)',
  );

  const { data, info } = await sharp(await card(page, '8:4').screenshot())
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const rows = Array.from({ length: info.height - 4 }, (_, y) => (y + 2) * info.width);
  const hasInk = (row) => data.subarray(row + 5, row + info.width / 2).some((grey) => grey < 128);
  expect(rows.filter(hasInk).length).toBeGreaterThanOrEqual(40);
});

test('large print enlarges words, on pages and beside the board', async ({ page }) => {
  const sizeOf = (locator) =>
    locator.evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize));
  async function sizes(isLarge) {
    await page.goto('/settings');
    await page.getByLabel('Large print').setChecked(isLarge);
    const label = await sizeOf(page.getByText('Four-colour deck'));
    await openKnown(page, 'freecell');
    await page.keyboard.press('d');
    return [label, await sizeOf(page.locator('.notice')), await sizeOf(button(page, 'hint'))];
  }
  const [usual, large] = [await sizes(false), await sizes(true)];
  for (const [index, size] of usual.entries()) expect(large[index]).toBeGreaterThan(1.05 * size);
});

test('a chosen table is painted before the first script has come', async ({ page }) => {
  await useSettings(page, { table: 'contrast' });
  await page.route('**/assets/*', (route) => route.abort());
  await page.goto('/play/klondike');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('safe cards go home by themselves, but not after Undo or being taken back', async ({
  page,
}) => {
  await useSettings(page, { autoHome: true });
  await openKnown(page, 'klondike');
  const hearts = pile(page, 'H');
  await playWords(page, ['s', 's', 's']);
  await expect(hearts).toHaveAccessibleName(/2 of hearts/);
  await playWords(page, ['u']);
  await expect(hearts).toHaveAccessibleName(/Ace of hearts/);
  await playWords(page, ['s', 'H0', 's']);
  await page.reload();
  await expect(card(page, '0:1')).toHaveAttribute('data-card', 'AH');
  await playWords(page, ['s']);
  await expect(hearts).toHaveAccessibleName(/empty/);
});

test('safe cards go home at the deal, with no move to start them', async ({ page }) => {
  await useSettings(page, { autoHome: true });
  await openGame(page, '/play/freecell/ms-12');
  await expect(pile(page, 'C')).toHaveAccessibleName(/Ace of clubs/);
});

test('a wake lock that is refused is asked for again at a tap', async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    WakeLock.prototype.request = async () => {
      if (++window.asked === 1) throw new DOMException('No recent tap', 'NotAllowedError');
      return { released: false, release: async () => {} };
    };
  });
  await openKnown(page, 'klondike');
  await expect.poll(() => page.evaluate('asked')).toBe(1);
  // The second tap finds the lock held.
  for (let taps = 0; taps < 2; taps++) await button(page, 'hint').click();
  expect(await page.evaluate('asked')).toBe(2);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('sound, vibration and the wake lock are used as the settings say', async ({ page }) => {
    await page.addInitScript(() => {
      window.used = new Set();
      const spy = (owner, name) => {
        const real = owner[name];
        owner[name] = function (...args) {
          window.used.add(name);
          return real.apply(this, args);
        };
      };
      spy(AudioScheduledSourceNode.prototype, 'start');
      spy(Navigator.prototype, 'vibrate');
      spy(WakeLock.prototype, 'request');
    });
    async function usedByAMove() {
      await page.goBack();
      await page.locator('[data-card]').first().waitFor();
      await playWords(page, ['08', 'u']);
      await openSettings(page);
      return page.evaluate(() =>
        [...window.used].sort().filter((name) => window.used.delete(name)),
      );
    }
    await openKnown(page, 'spider2');
    await openSettings(page);
    expect(await usedByAMove()).toEqual(['request', 'vibrate']);
    await page.getByLabel('Sound').check();
    await page.getByLabel('Vibration').uncheck();
    expect(await usedByAMove()).toEqual(['request', 'start']);
  });
});

test.describe('in a Thai browser', () => {
  test.use({ locale: 'th-TH' });

  test('the app speaks Thai, suggests Thailand, and can change language', async ({ page }) => {
    await page.goto('/wins');
    await expect(page.locator('html')).toHaveAttribute('lang', 'th');
    await expect(page.locator('[name="country"] option:checked')).toHaveText('ไทย');
    await openKnown(page, 'klondike');
    await expect(card(page, '0:0')).toHaveAccessibleName('2 โพดำ');
    await openSettings(page);
    await page.locator('[name="language"]').selectOption('English');
    await page.getByRole('button', { name: 'Back' }).click();
    await expect(card(page, '0:0')).toHaveAccessibleName('2 of spades');
  });
});
