import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../src/protocol/languages.ts';
import { loading as inArabic } from '../../src/ui/i18n/languages/ar.ts';
import { positionsOf } from '../games.ts';
import {
  button,
  expectPosition,
  openGame,
  openSheet,
  pressNew,
  shown,
  takesInput,
  useSettings,
  wonCard,
} from './board.ts';
import { expect } from './fixtures.ts';
import { NEVER, test } from './network.ts';
import { nearlyWon, store } from './stored.ts';
import { firstMoveWeight } from './weight.ts';

test.use({ serviceWorkers: 'block' });

const notice = (page) => page.locator('.loading-notice');
const FIRST_MOVE_FILES = /^\/assets\/(index|engine|game|words-en-core)-/;

function heaviestLanguage() {
  const files = readdirSync('dist/app/assets');
  const weigh = ({ tag }) => {
    const file = files.find((name) => name.startsWith(`words-${tag}-core`));
    return gzipSync(readFileSync(`dist/app/assets/${file}`), { level: 9 }).length;
  };
  return [...LANGUAGES].sort((a, b) => weigh(b) - weigh(a))[0].tag;
}

// Every game is in the same script, so two that differ most stand for them all.
for (const game of ['klondike', 'acesup']) {
  test(`the first move of ${game} takes under 75 kB in any language, with no daily table`, async ({
    browser,
    baseURL,
  }) => {
    const locale = heaviestLanguage();
    const page = await browser.newPage({ baseURL, locale, serviceWorkers: 'block' });
    const { sizes, total } = await firstMoveWeight(page, `/play/${game}`);
    const isFetched = (chunk) => Object.keys(sizes).some((path) => path.includes(`/${chunk}-`));
    expect([isFetched(`words-${locale}-core`), isFetched('daily')]).toEqual([true, false]);
    expect(total, JSON.stringify(sizes)).toBeLessThan(75_000);
    await page.close();
  });
}

test('the first cards take a press in the task that shows them, and need no later file', async ({
  page,
  network,
}) => {
  network.meddle = (path) =>
    path.startsWith('/assets/') && !FIRST_MOVE_FILES.test(path) && !path.endsWith('.svg')
      ? 'cut'
      : undefined;
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-card]')) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'd', bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  const seed = '0'.repeat(32);
  const [dealt, drawn] = positionsOf('klondike', seed, ['s']);
  await page.goto(`/play/klondike/${seed}`);
  await expectPosition(page, 'klondike', drawn);
  await button(page, 'undo').click();
  await expectPosition(page, 'klondike', dealt);
  await expect(page.locator('.standing')).toContainText('Practice');
  await expect(notice(page)).toHaveCount(0);

  await button(page, 'options').click();
  await expect(notice(page)).toContainText('Trying again');
  network.mend();
  await expect(page.getByRole('dialog')).toContainText('a chosen deal');
  await expect(notice(page)).toHaveCount(0);
});

test.describe('in an Arabic browser', () => {
  test.use({ locale: 'ar-EG' });

  for (const file of ['index', 'engine', 'game', 'daily-golf', 'words']) {
    test(`if ${file} fails the player is told in Arabic, and then gets the cards`, async ({
      page,
      network,
    }) => {
      network.cut(`/assets/${file}`);
      await page.goto(file.startsWith('daily') ? '/daily/golf' : '/play/golf');
      await expect(notice(page)).toContainText(inArabic.failed);
      await expect(page.locator('#too-old')).toBeHidden();
      network.mend();
      await takesInput(page);
      await expect(notice(page)).toHaveCount(0);
    });
  }

  test('a script that is late is said to be, and one that stalls is asked for again', async ({
    page,
    network,
  }) => {
    await page.clock.install();
    const asked = [];
    network.meddle = (path) => (path.startsWith('/assets/game') && asked.push(path) ? NEVER : null);
    await page.goto('/play/golf');
    await expect.poll(() => asked).toHaveLength(1);
    await page.clock.runFor(3_000);
    await expect(notice(page)).toHaveText(inArabic.late);
    network.mend();
    await page.clock.runFor(12_000);
    await takesInput(page);
    await expect(notice(page)).toHaveCount(0);
  });
});

for (const [what, fate] of [
  ['cut', 'cut'],
  ['refused', [503, {}, '']],
  ["a portal's page", [200, { 'Content-Type': 'text/html' }, '<p>Sign in']],
]) {
  test(`a script that is ${what} is not imported until it has come`, async ({ page, network }) => {
    // Other browsers would never try that import again.
    const imported = [];
    page.on('request', (request) => {
      if (request.resourceType() === 'script') imported.push(new URL(request.url()).pathname);
    });
    const isRules = (path) => path.startsWith('/assets/RulesPage');
    network.meddle = (path) => (isRules(path) ? fate : undefined);
    await page.goto('/help');
    await expect(notice(page)).toContainText('Trying again');
    expect(imported.filter(isRules)).toEqual([]);
    network.mend();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules');
    expect(imported.filter(isRules)).toHaveLength(1);
    await expect(page.locator('main')).toBeFocused();
  });
}

test('Back from a screen that cannot be fetched finds the game, and no notice', async ({
  page,
  network,
}) => {
  network.cut('/assets/Settings');
  await openGame(page, '/play/klondike');
  await page.keyboard.press('d');
  const position = await shown(page);
  await openSheet(page);
  await pressNew(page.getByRole('link', { name: 'Settings' }));
  await expect(notice(page)).toContainText('Trying again');
  await page.goBack();
  await takesInput(page);
  expect(await shown(page)).toEqual(position);
  await expect(notice(page)).toHaveCount(0);
});

test('a launch into a saved game says so if no words can be fetched', async ({
  page,
  network,
  server,
}) => {
  await store(page, (await nearlyWon(server)).record);
  await useSettings(page, { theme: 'dark' });
  network.cut('/assets/words');
  await page.goto('/');
  await page.waitForURL('/play/klondike');
  await expect(notice(page)).toContainText('Trying again');
  network.mend();
  await expect(button(page, 'finish')).toBeVisible();
});

test('a win made before the rest of the app has come outlasts a reload', async ({
  page,
  network,
  server,
}) => {
  await store(page, (await nearlyWon(server)).record);
  network.cut('/assets/records');
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(notice(page)).toContainText('Saved games and wins are safe');
  await page.reload();
  network.mend();
  await expect(wonCard(page)).toContainText('Needs a name');
});

for (const path of ['/', '/play/klondike']) {
  test(`the first frame of ${path} has the chosen theme, table and language`, async ({
    page,
    network,
  }) => {
    await useSettings(page, { theme: 'dark', language: 'ar' });
    await page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.body) return;
        observer.disconnect();
        const root = document.documentElement;
        const bars = document.querySelector('meta[name=theme-color]').content;
        window.first = [root.lang, root.dir, getComputedStyle(root).backgroundColor, bars];
      }).observe(document, { childList: true, subtree: true });
    });
    network.cut('/assets/');
    await page.goto(path);
    expect(await page.evaluate('first')).toEqual(['ar', 'rtl', 'rgb(8, 24, 21)', '#081815']);
  });
}
