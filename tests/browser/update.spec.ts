import { button, follow, openGame, readyOffline, shown, wonCard } from './board.ts';
import { setHidden } from './device.ts';
import { expect, ownEntry, uniqueName } from './fixtures.ts';
import { NEW_WORDS, test } from './next-build.ts';
import { pause } from './presses.ts';
import { winUnnamed } from './ranked.ts';
import { nearlyWon, store, waitingWins } from './stored.ts';

// In one process, so that the next build is made once.
test.describe.configure({ mode: 'default' });

const offer = (page) => page.getByRole('button', { name: 'Update' });
const comeToFront = (page) => setHidden(page, false);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** A request that wakes the old worker just as it stops makes Chromium put the update off. */
async function takeOffer(page) {
  await page.waitForLoadState('networkidle');
  await offer(page).click();
}

test('an update reloads no game, and keeps games, wins and old tabs whole', async ({
  page,
  context,
  network,
  server,
  nextBuild,
}) => {
  const name = uniqueName();
  await readyOffline(page);
  await store(page, (await nearlyWon(server)).record, ...(await waitingWins(server, 2, name)));
  network.cut('/api/');
  const [second, menu] = [await context.newPage(), await context.newPage()];
  await openGame(page, '/play/klondike');
  await openGame(second, '/play/spider1');
  await second.keyboard.press('d');
  const position = await shown(second);
  await menu.goto('/help');
  await menu.getByRole('button', { name: 'Back' }).click();
  let loads = 0;
  for (const tab of [page, second]) tab.on('load', () => loads++);

  network.app = nextBuild;
  await comeToFront(menu);
  await expect(offer(menu)).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  await takeOffer(menu);
  await expect(menu.getByText(NEW_WORDS)).toBeVisible();
  await expect(menu.getByText('2 wins waiting')).toBeVisible();

  // The server has none of the old build now, and so no Thai for this tab.
  await second.getByRole('link', { name: 'Menu' }).click();
  for (const [path, name] of Object.entries({
    '/tables': 'Leaders',
    '/me': 'Me',
    '/today': 'Today',
    '/games': 'All games',
    '/help': 'Rules',
    '/settings': 'Settings',
  })) {
    await follow(second, path);
    await expect(second.getByRole('heading', { level: 1 })).toHaveText(name);
  }
  await second.getByLabel('Language').selectOption('th');
  await expect(second.getByText('needs the new version')).toBeVisible();
  await second.locator('[name="language"]').selectOption('en');
  await button(page, 'finish').click();
  await expect(wonCard(page)).toContainText('Waiting');
  expect(loads).toBe(0);

  await Promise.all([second.close(), menu.close()]);
  network.cut();
  await Promise.all([page.waitForEvent('load'), takeOffer(page)]);
  await expect(wonCard(page)).toContainText('Waiting');
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await openGame(page, '/play/spider1');
  expect(await shown(page)).toEqual(position);
  network.mend();
  await page.goto('/wins');
  await expect(page.locator('.win-state b')).toHaveText(['Ranked', 'Ranked', 'Ranked']);
  expect(await ownEntry(server, 'klondike', name)).not.toBeNull();
});

test('Update on a result card keeps a name that was typed and not saved', async ({
  page,
  network,
  server,
  nextBuild,
}) => {
  const [name, country] = ['name', 'country'].map((each) => page.locator(`[name="${each}"]`));
  await readyOffline(page);
  await winUnnamed(page, server);
  await name.fill('Half a na');
  await country.selectOption('LA');
  network.app = nextBuild;
  await comeToFront(page);
  await offer(page).waitFor();
  await pause(page);
  await Promise.all([page.waitForEvent('load'), offer(page).click()]);
  await expect(wonCard(page)).toContainText('Needs a name');
  await expect(name).toHaveValue('Half a na');
  await expect(country).toHaveValue('LA');
  await page.goto('/');
  await expect(page.getByText(NEW_WORDS)).toBeVisible();
});

test('an update that changes words fetches them, and none of the game', async ({
  page,
  network,
  nextBuild,
}) => {
  await readyOffline(page);
  const asked = [];
  network.app = nextBuild;
  network.meddle = (path) => void asked.push(path);
  await comeToFront(page);
  await expect(offer(page)).toBeVisible();
  const chunks = asked.flatMap((path) => /^\/assets\/(.+)-.{8}\.\w+$/.exec(path)?.[1] ?? []);
  // The entry names the words' files, and the screens of a daily deal and a run show the entry's game.
  expect(chunks.sort()).toEqual(['Daily', 'RunScreen', 'index', 'words-en-core', 'words-en-pages']);
});

test('on the first visit, an update whose download was cut is offered later, and works', async ({
  page,
  network,
  nextBuild,
}) => {
  await readyOffline(page);
  network.app = nextBuild;
  network.cut('/assets/');
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(fate).toBe('redundant');
  await expect(offer(page)).toHaveCount(0);
  network.mend();
  await comeToFront(page);
  await takeOffer(page);
  await expect(page.getByText(NEW_WORDS)).toBeVisible();
});

test('an update that was installed online speaks the language in use offline', async ({
  page,
  network,
  nextBuild,
}) => {
  await readyOffline(page);
  await page.goto('/settings');
  await page.getByLabel('Language').selectOption('th');
  await page.locator('.go-back').click();
  await expect(page.getByText('พร้อมเล่นออฟไลน์')).toBeVisible();
  network.app = nextBuild;
  await comeToFront(page);
  const thaiOffer = page.getByRole('button', { name: 'อัปเดต' });
  await expect(thaiOffer).toBeVisible();

  network.cut();
  await thaiOffer.click();
  await expect(page.getByText(NEW_WORDS)).toBeVisible();
  await expect(page.getByText('พร้อมเล่นออฟไลน์')).toBeVisible();
});

test('a rollback that is waiting keeps its files', async ({
  page,
  context,
  network,
  server,
  nextBuild,
}) => {
  await readyOffline(page);
  const oldTab = await context.newPage();
  await readyOffline(oldTab);
  network.app = nextBuild;
  await comeToFront(page);
  await takeOffer(page);
  await expect(page.getByText(NEW_WORDS)).toBeVisible();
  network.app = server;
  await comeToFront(page);
  await expect(offer(page)).toBeVisible();
  await oldTab.close();

  network.cut();
  await readyOffline(page);
  await takeOffer(page);
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
});

test("a lost page is fetched again, but never replaced by another build's", async ({
  page,
  network,
  server,
  nextBuild,
}) => {
  await readyOffline(page);
  network.app = nextBuild;
  network.cut('/sw.js');
  await page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete('/'));
  await comeToFront(page);
  await expect(page.getByText('Not saved for offline play yet')).toBeVisible();
  network.app = server;
  await comeToFront(page);
  await expect(page.getByText('Ready offline')).toBeVisible();
});
