import { LANGUAGES } from '../../src/protocol/languages.ts';
import { button, card, expectPosition, openGame, openKnown, pile, readyOffline } from './board.ts';
import { expect } from './fixtures.ts';
import { test } from './network.ts';
import { changeSettings, everyScreen, misfits } from './screens.ts';
import { firstMoveWeight } from './weight.ts';

const html = (page) => page.locator('html');
const chooser = (page) => page.locator('[name="language"]');
const leftOf = async (locator) => (await locator.boundingBox()).x;
const wordsIn = (paths) =>
  paths.flatMap((path) => /words-(.+?-(?:core|pages))-/.exec(path)?.[1] ?? []);

/** Watches from inside the page, since polling would cost more than the change itself. */
async function speak(page, { tag, dir }) {
  await changeSettings(page, { language: tag });
  await page.evaluate(
    (mark) =>
      new Promise((resolve) => {
        const check = () => document.documentElement.matches(mark) && resolve(watcher.disconnect());
        const watcher = new MutationObserver(check);
        watcher.observe(document.documentElement, { attributes: true });
        check();
      }),
    `[lang="${tag}"][dir="${dir}"]`,
  );
}

/** The words of games' names that break across lines. */
function brokenNames(page) {
  return page.locator('.tile strong, .about strong, .heading button').evaluateAll((names) =>
    names.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/[^\s\u200b\u00ad・-]+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom)));
        // Thai has no spaces, and is broken by its dictionary.
        return lines.size > 1 && !/\p{Script=Thai}/u.test(word) ? word : [];
      }),
    ),
  );
}

async function keptLanguages(page) {
  const paths = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    return (await cache.keys()).map(({ url }) => url);
  });
  return [...new Set(wordsIn(paths).map((chunk) => chunk.replace(/-\w+$/, '')))].sort();
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

  test('every screen fits in every language, and the cards keep their sides', async ({
    page,
    server,
  }) => {
    // Its length grows with the number of languages.
    test.slow();
    const faults = [];
    for await (const screen of everyScreen(page, server)) {
      for (const language of LANGUAGES) {
        await speak(page, language);
        faults.push(...(await misfits(page)).map((text) => `${language.tag}, ${screen}: ${text}`));
        faults.push(
          ...(await brokenNames(page)).map((text) => `${language.tag}, ${screen}: broken ${text}`),
        );
        if (screen !== 'game') continue;
        expect(await leftOf(pile(page, '0'))).toBeLessThan(await leftOf(pile(page, '6')));
        expect(await leftOf(button(page, 'undo'))).toBeGreaterThan(160);
      }
    }
    expect(faults).toEqual([]);
  });
});

test.describe('in a Thai browser', () => {
  test.use({ locale: 'th-TH' });

  test('a first deal fetches the core of Thai alone, and weeks start on Sunday', async ({
    page,
  }) => {
    const { sizes } = await firstMoveWeight(page, '/play/klondike');
    expect(wordsIn(Object.keys(sizes))).toEqual(['th-core']);
    await expect(html(page)).toHaveAttribute('lang', 'th');
    await page.clock.setFixedTime(new Date('2026-11-15'));
    await page.goto('/calendar/klondike');
    // That month began on a Sunday.
    await expect(page.locator('.month > :nth-child(8)')).toHaveText('1');
  });

  test('English stands in until Thai can be fetched', async ({ page, network }) => {
    network.cut('/assets/words-th');
    await openGame(page, '/play/klondike');
    await expect(button(page, 'undo')).toHaveText('Undo');
    await expect(html(page)).toHaveAttribute('lang', 'en');
    await expect(page.getByRole('alert')).toContainText('กำลังลองใหม่');
    network.mend();
    await expect(button(page, 'undo')).toHaveText('ย้อน');
  });
});

test.describe('in an Arabic browser', () => {
  test.use({ locale: 'ar-EG' });

  test('the page reads from the right, but taps and arrows meet unmirrored cards', async ({
    page,
  }) => {
    const { positions } = await openKnown(page, 'klondike');
    await expect(html(page)).toHaveAttribute('lang', 'ar');
    await expect(html(page)).toHaveAttribute('dir', 'rtl');
    expect(await leftOf(pile(page, '0'))).toBeLessThan(await leftOf(pile(page, '6')));

    // The third card of the stock is an ace.
    await pile(page, 's').focus();
    for (const key of ['Enter', 'Enter', 'Enter', 'ArrowLeft', 'Enter'])
      await page.keyboard.press(key);
    await expectPosition(page, 'klondike', positions[4]);
    await card(page, '3:3').click();
    await expect(page.locator('.foundation-pile [data-card="2H"]')).toBeVisible();
  });
});

test('a language is kept once it is used, and one chosen offline says what it needs', async ({
  page,
  network,
}) => {
  await readyOffline(page);
  expect(await keptLanguages(page)).toEqual(['en']);
  network.cut();
  await page.goto('/settings');
  await chooser(page).selectOption('th');
  await expect(page.getByText(/ไทย. needs a connection/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/ไทย. needs a connection/)).toBeVisible();
  await expect(html(page)).toHaveAttribute('lang', 'en');

  network.mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByRole('button', { name: 'กลับ' }).click();
  await expect(page.getByText('พร้อมเล่นออฟไลน์')).toBeVisible();
  expect(await keptLanguages(page)).toEqual(['en', 'th']);
  network.cut();
  await page.goto('/help');
  await expect(page.getByRole('heading', { name: 'กติกา', level: 1 })).toBeVisible();
});
