import { LANGUAGES } from '../../src/protocol/languages.ts';
import { openGame, readyOffline } from './board.ts';
import { expect } from './fixtures.ts';
import { test } from './network.ts';
import { storedGames } from './stored.ts';

const still = (page) => page.locator('main.still');
const tile = (page, game) => page.locator(`.tiles a[href="/play/${game}"]`);
const firstCard = (page) => page.locator('[data-card]').first();

/** Keeps back the files that match, and gives how to let them through. */
function hold(network, pattern) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  network.meddle = (path) => (pattern.test(path) ? released : undefined);
  return () => release();
}

async function openStill(page, network, held = /^\/assets\/index/) {
  const release = hold(network, held);
  await page.goto(network.url, { waitUntil: 'commit' });
  await expect(page.locator('main.still nav')).toBeVisible();
  return release;
}

/** Each link's address, words and place. */
const linksOf = (page) =>
  page.locator('main a').evaluateAll((links) =>
    links.map((link) => {
      const { x, y } = link.getBoundingClientRect();
      const name = (link.querySelector('strong') ?? link).textContent;
      return [link.pathname, name, Math.round(x), Math.round(y)];
    }),
  );

for (const { tag, dir } of [LANGUAGES[0], LANGUAGES.at(-1)]) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag, colorScheme: 'dark', timezoneId: 'Pacific/Kiritimati' });

    test('the menu shows before any file has come, as the live one will', async ({
      page,
      network,
    }) => {
      const release = await openStill(page, network, /^\/assets\//);
      const root = await page.evaluate(() => {
        const { lang, dir, dataset } = document.documentElement;
        return [lang, dir, dataset.theme];
      });
      expect(root).toEqual([tag, dir, 'dark']);
      await expect(page.locator('input:visible, #too-old:visible')).toHaveCount(0);
      const before = await linksOf(page);
      release();
      await expect(still(page)).toHaveCount(0);
      await expect(page.locator('.readiness .icon')).toBeVisible();
      expect(await linksOf(page)).toEqual(before);
    });
  });
}

test('a link followed before the script has come deals, and Back is the menu', async ({
  page,
  network,
}) => {
  const release = await openStill(page, network);
  await tile(page, 'tripeaks').click({ noWaitAfter: true });
  await page.waitForURL('/play/tripeaks', { waitUntil: 'commit' });
  release();
  await expect(firstCard(page)).toBeVisible();
  await page.keyboard.press('d');
  await storedGames(page);
  await page.goBack();
  await expect(tile(page, 'tripeaks').locator('.badge')).toBeVisible();
});

test('Enter deals before the script has come', async ({ page, network }) => {
  const release = await openStill(page, network);
  await page.keyboard.press('Enter');
  await page.waitForURL('/play/klondike', { waitUntil: 'commit' });
  release();
  await expect(firstCard(page)).toBeVisible();
});

test("a link deals while the live menu's own files are still on their way", async ({
  page,
  network,
}) => {
  await openStill(page, network, /^\/assets\/records/);
  // The first script sets this as it starts.
  await page.waitForFunction(() => history.scrollRestoration === 'manual');
  await tile(page, 'yukon').click();
  await expect(firstCard(page)).toBeVisible();
  await expect(page.locator('main')).toHaveCount(1);
});

test('the focus, and a press under way, outlast the live menu taking over', async ({
  page,
  network,
}) => {
  const release = await openStill(page, network);
  await tile(page, 'spider1').hover();
  await page.mouse.down();
  release();
  await expect(still(page)).toHaveCount(0);
  await expect(tile(page, 'spider1')).toBeFocused();
  await page.mouse.up();
  await expect(firstCard(page)).toBeVisible();
  await expect(page).toHaveURL('/play/spider1');
});

test("a player who has been here is never shown a newcomer's menu", async ({ page, network }) => {
  await page.addInitScript(() => localStorage.setItem('solitaire-th:recent', '["spider4"]'));
  const release = hold(network, /^\/assets\//);
  await page.goto('/', { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  await expect(page.locator('main')).toHaveCount(0);
  release();
  await expect(tile(page, 'spider4')).toHaveClass('tile');
});

test('nor does the installed app show it at another address', async ({ page }) => {
  await readyOffline(page);
  await page.goto('/help');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules');
  await expect(page.locator('main')).toHaveCount(1);
});

test('the ticket and the words travel beside the script, and each is asked for once', async ({
  page,
  network,
}) => {
  const release = hold(network, /^\/assets\/index/);
  const [asked, { meddle }] = [[], network];
  network.meddle = (path) => asked.push(path) && meddle(path);
  const count = (start) => asked.filter((path) => path.startsWith(start)).length;
  const wanted = ['/api/tickets', '/assets/words-en-core'];
  await page.goto('/play/pyramid', { waitUntil: 'commit' });
  await expect.poll(() => wanted.map(count)).toEqual([1, 1]);
  release();
  await expect(page.locator('.standing')).toContainText('Ranked');
  expect(count('/assets/words-en-core')).toBe(1);
});

test('a shared deal asks for no ticket before its cards', async ({ page, network }) => {
  hold(network, /^\/assets\/records/);
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await openGame(page, '/play/freecell/ms-1');
  expect(asked).not.toContain('/api/tickets');
});

test('a page names its own address to a phone’s Share, or none @offline', async ({ page }) => {
  const tags = page.locator('[rel="canonical"], [property="og:url"]');
  await readyOffline(page);
  await expect(tags).toHaveCount(2);
  await page.getByRole('link', { name: 'Today', exact: true }).click();
  await expect(page).toHaveTitle('Today · Solitaire TH');
  await expect(tags).toHaveCount(0);
  await openGame(page, '/play/golf');
  await expect(tags).toHaveCount(0);
});

test('Today, Me, All games, a lesson and the rules load from the server, and offline', async ({
  page,
  network,
}) => {
  const contents = {
    '/today': 'a[href^="/daily/klondike"]',
    '/me': '.statistics',
    '/games': 'a[href="/play/acesup"]',
    '/learn/freecell': '[data-lesson-step]',
    '/rules/golf': '.rules',
  };
  async function openEach(tab, isInstalled) {
    for (const [path, content] of Object.entries(contents)) {
      const reply = await tab.goto(path);
      expect([reply.status(), reply.fromServiceWorker()], path).toEqual([200, isInstalled]);
      await expect(tab.locator(content).first()).toBeVisible();
    }
  }
  const browser = page.context().browser();
  const visitor = await browser.newPage({ baseURL: network.url, serviceWorkers: 'block' });
  await openEach(visitor, false);
  await visitor.close();

  await readyOffline(page);
  network.cut();
  await openEach(page, true);
});

test("an unknown address gets the Worker's copy of the page, whose scripts may run", async ({
  page,
}) => {
  await page.goto('/nowhere');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/no such page|not found/i);
  await expect(page.locator('main')).toHaveCount(1);
});
