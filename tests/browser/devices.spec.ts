// The app on the device that a player has: its colours, size, fonts, age and address.
import { devices } from '@playwright/test';
import sharp from 'sharp';
import {
  button,
  card,
  clockSeconds,
  openGame,
  openKnown,
  pile,
  playWords,
  readyOffline,
  settled,
  showMore,
  wonCard,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';
import { winUnnamed } from './ranked.ts';

test.use(UNINSTALLED);

async function greysOf(target, options) {
  return sharp(await target.screenshot(options))
    .greyscale()
    .raw()
    .toBuffer();
}

const shareOf = (greys, isWanted) => greys.filter(isWanted).length / greys.length;
const differs = (a, b) => shareOf(a, (grey, at) => Math.abs(grey - b[at]) > 40);

/** The elements that reach past the screen's sides, or whose text reaches past them. */
function cutOff(page, selector) {
  return page.locator(selector).evaluateAll((all) =>
    all
      .filter((each) => {
        const { left, right } = each.getBoundingClientRect();
        const isTextWider =
          each.tagName !== 'SELECT' &&
          each.scrollWidth > each.clientWidth + 1 &&
          each.clientWidth > 0;
        return left < 0 || right > innerWidth || isTextWider;
      })
      .map((each) => each.outerHTML.slice(0, 60)),
  );
}

test("the browser's forced dark mode leaves the cards' paper light", async ({ page }) => {
  const cdp = await page.context().newCDPSession(page);
  await page.addInitScript(() =>
    localStorage.setItem('solitaire-th:settings', '{"theme":"light"}'),
  );
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  // Chromium lets a page refuse it only where the system is dark too.
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await openKnown(page, 'klondike');
    await settled(page);
    expect(shareOf(await greysOf(card(page, '0:0')), (grey) => grey > 200)).toBeGreaterThan(0.4);
  }
});

test('forced dark mode that comes during a game keeps its cards, shading and marks', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await openKnown(page, 'pyramid');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const lightShare = async (at, least) =>
    shareOf(await greysOf(card(page, at)), (grey) => grey > least);
  await expect.poll(() => lightShare('p:27', 240)).toBeGreaterThan(0.3);
  expect(await lightShare('p:0', 200)).toBeGreaterThan(0.3);
  await expect.poll(() => lightShare('p:0', 240)).toBeLessThan(0.02);
  const waste = await greysOf(pile(page, 'w'));
  expect(Math.max(...waste) - Math.min(...waste)).toBeGreaterThan(30);
});

test('with forced colours, hints and today are marked, and no stray card shows', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await openKnown(page, 'klondike');
  await playWords(page, ['s', 's', 's']);
  const marked = [pile(page, 'w'), pile(page, 'H')];
  const before = [await greysOf(marked[0]), await greysOf(marked[1])];
  await page.keyboard.press('h');
  await page.locator('.hint').waitFor();
  for (const [at, each] of marked.entries()) {
    expect(differs(before[at], await greysOf(each))).toBeGreaterThan(0.03);
  }
  await expect(page.locator('.warm-faces')).toBeHidden();
  await page.goto('/calendar/klondike');
  await expect(page.locator('[aria-current="date"]')).toHaveCSS('outline-style', 'solid');
});

test("a covered card of the turn-three waste shows its suit, a court card's too", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openKnown(page, 'klondike3');
  const covered = pile(page, 'w').locator('[data-card]:not([data-at])');
  while (
    (await covered.and(page.locator('[data-card^=J], [data-card^=Q], [data-card^=K]')).count()) ===
    0
  ) {
    await playWords(page, ['s']);
  }
  for (const each of await covered.all()) {
    const { x, y, width } = await each.boundingBox();
    const clip = {
      x: x + width * 0.15,
      y: y + width * 0.7,
      width: width * 0.2,
      height: width * 0.15,
    };
    expect(shareOf(await greysOf(page, { clip }), (grey) => grey < 110)).toBeGreaterThan(0.6);
  }
});

test('at 427×217 no two buttons overlap, and each holds its words', async ({ page }) => {
  await page.setViewportSize({ width: 427, height: 217 });
  await openKnown(page, 'klondike');
  const spills = await page.locator('.toolbar .tool').evaluateAll((tools) =>
    tools
      .filter((tool) => {
        const box = tool.getBoundingClientRect();
        return [...tool.children].some((part) => {
          const { top, bottom, left, right } = part.getBoundingClientRect();
          return (
            top < box.top - 1 || bottom > box.bottom + 1 || left < box.left || right > box.right
          );
        });
      })
      .map((tool) => tool.textContent),
  );
  expect(spills).toEqual([]);
  await expect(button(page, 'undo')).toBeInViewport({ ratio: 1 });
});

test('with a 32 px font at 360×640, all of the result card can be reached', async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await winUnnamed(page, server);
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await showMore(page);
  expect(await cutOff(page, '.sheet, .sheet *')).toEqual([]);
  for (const control of await wonCard(page).locator('a, button, input, select').all()) {
    await control.scrollIntoViewIfNeeded();
    await expect(control).toBeInViewport({ ratio: 0.95 });
  }
});

for (const [width, height, font, wanted] of [
  [568, 320, 16, ['Save', 'Next deal']],
  [360, 640, 32, ['Next deal']],
]) {
  test(`at ${width}×${height} with a ${font} px font, the result's buttons are in view`, async ({
    page,
    server,
  }) => {
    await page.setViewportSize({ width, height });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Page.setFontSizes', { fontSizes: { standard: font } });
    await winUnnamed(page, server);
    for (const name of wanted) {
      await expect(wonCard(page).getByText(name, { exact: true })).toBeInViewport({ ratio: 1 });
    }
  });
}

test('at 568×320 the name box is wide enough to read', async ({ page, server }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await winUnnamed(page, server);
  expect((await page.getByRole('textbox').boundingBox()).width).toBeGreaterThanOrEqual(120);
});

test('with a 32 px font at 360×640, the longest name stops short of the clock', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await openKnown(page, 'fortythieves');
  expect(await cutOff(page, 'h1')).toEqual([]);
});

test('at 375×667 the whole menu is in view, Install too @offline', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await readyOffline(page);
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  for (const words of ['Ready offline', 'Install', 'Yukon', 'All 30 games', 'Leaders']) {
    await expect(page.getByText(words).first()).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole('link', { name: 'Settings' })).toBeInViewport({ ratio: 1 });
  const status = await page.locator('.menu-status').boundingBox();
  const tabs = await page.getByRole('navigation').boundingBox();
  expect(status.y + status.height).toBeLessThanOrEqual(tabs.y);
});

test('a page translator freezes neither the clock nor a question', async ({ page }) => {
  await page.clock.install();
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await page.evaluate(() => {
    for (const each of document.querySelectorAll('.clock, .clock *, .tool, .tool *')) {
      for (const text of [...each.childNodes].filter((node) => node instanceof Text)) {
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    }
  });
  await page.clock.fastForward('02:00');
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(120);
  await page.keyboard.press('n');
  await expect(button(page, 'new-deal')).toContainText('Ends your game in progress');
});

test('it plays without what Safari gained after 15.4', async ({ page, server }) => {
  await page.addInitScript(() => {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
      delete Array.prototype[name];
    delete AbortSignal.timeout;
    delete Document.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
    delete Navigator.prototype.wakeLock;
  });
  await winUnnamed(page, server);
  await expect(page.locator('[data-card="KS"] .paper')).toHaveCSS('background-image', /svg/);
});

test('on an insecure origin the deal is practice, and says why', async ({ page, server }) => {
  await page.route('http://cards.test/**', async (route) => {
    const url = route.request().url().replace('http://cards.test', server.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await openGame(page, 'http://cards.test/play/klondike');
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await expect(page.locator('.notice')).toContainText('need a secure connection');
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(page.getByText('Practice only')).toBeVisible();
  await page.locator('.today-link').click();
  await page.getByRole('link', { name: 'FreeCell' }).click();
  await expect(page.getByText('needs a secure connection')).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test("a tab is warned of Safari's seven days, and the installed app is not @offline", async ({
    page,
  }) => {
    await readyOffline(page);
    await expect(page.getByText('seven days')).toBeInViewport();
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await readyOffline(page);
    await expect(page.getByText('seven days')).toHaveCount(0);
  });

  test("another app's view is told that it cannot play offline @offline", async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await page.goto('/');
    await expect(page.getByText('This view cannot play offline')).toBeVisible();
    await expect(page.getByText('Install')).toHaveCount(0);
  });
});
