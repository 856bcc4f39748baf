import { verify } from '../../src/engine/verify.ts';
import { giveName, openGame, readyOffline, showMore, wonCard } from './board.ts';
import { expect, ownEntry, uniqueName } from './fixtures.ts';
import { historyRows } from './history.ts';
import { test } from './network.ts';
import { winRanked } from './ranked.ts';

test('one visit, a flight with two restarts, and the time is ranked', async ({
  launch,
  network,
  server,
}) => {
  const name = uniqueName();
  await readyOffline(await launch());

  // Emulation alone would let Background Sync through as the browser starts.
  network.cut();
  let page = await launch({ offline: true });
  await readyOffline(page);
  await page.locator('.tile', { hasText: 'FreeCell' }).click();
  await expect(page.locator('.standing')).toContainText('Ranked');
  const words = await winRanked(page);
  await expect(wonCard(page)).toContainText('Waiting');
  await giveName(page, name, 'TH');

  page = await launch({ offline: true });
  await page.goto('/');
  await expect(page.getByText('1 win waiting to be sent')).toBeVisible();
  expect(await ownEntry(server, 'freecell', name)).toBeNull();

  network.mend();
  await page.context().setOffline(false);
  await page.getByRole('link', { name: 'Me', exact: true }).click();
  await expect(historyRows(page)).toContainText(/Ranked #\d+ in the world · #\d+ in Thailand/);
  for (const table of ['freecell', 'freecell?country=TH']) {
    await page.goto(`/tables/${table}`);
    await expect(page.getByRole('row', { name })).toContainText('You');
  }

  const { seed } = await ownEntry(server, 'freecell', name, 'country=TH');
  const stored = await (await fetch(`${server.url}/api/wins/${seed}`)).json();
  expect(stored.actions).toBe(words.join(' '));
  expect(verify(stored)).toMatchObject({ ok: true, timeMs: stored.timeMs });
});

test('online, a win is sent live at once and again with its name', async ({ page, server }) => {
  const sent = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/api/wins')) sent.push(request.postDataJSON());
  });
  await openGame(page, '/play/freecell');
  await winRanked(page);
  await expect(wonCard(page)).toContainText('Needs a name');
  await expect(page.locator('[name="country"]')).toHaveValue('GB');
  await expect(wonCard(page)).toContainText('will be public');

  await page.locator('[name="name"]').fill('a');
  await page.keyboard.press('Enter');
  await expect(wonCard(page)).toContainText('at least 2 characters');

  const [first, second] = [uniqueName(), uniqueName()];
  await giveName(page, first, 'SE');
  await expect(wonCard(page)).toContainText(/#\d+ in Sweden/);
  await expect(wonCard(page)).not.toContainText('Offline');
  // The queue may repeat a send, which changes nothing, so only the first and the last are fixed.
  const claims = sent.map(({ offline, player }) => [offline, player?.name]);
  expect(claims.at(0)).toEqual([undefined, undefined]);
  expect(claims.at(-1)).toEqual([true, first]);

  await page.reload();
  await expect(page.locator('[name="name"]')).toHaveValue(first);
  await showMore(page);
  await giveName(page, second, 'JP');
  await expect(wonCard(page)).toContainText(/#\d+ in Japan/);
  expect(await ownEntry(server, 'freecell', first)).toBeNull();
  expect(await ownEntry(server, 'freecell', second)).toMatchObject({ timing: 'server' });

  await openGame(page, '/play/freecell');
  await expect(wonCard(page)).toHaveCount(0);
});

test('after one visit the app is installable, and every screen opens offline', async ({
  launch,
  network,
}) => {
  let page = await launch();
  await readyOffline(page);
  const cdp = await page.context().newCDPSession(page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await page.goto('/tables/spider4');
  await expect(page.getByText('No times yet')).toBeVisible();

  network.cut();
  page = await launch({ offline: true });
  const screens = {
    '/tables/spider4': /Offline\. This leaderboard is from \d+ seconds? ago/,
    '/tables/spider2': 'Offline.',
    '/help': 'The goal',
    '/wins': 'Your ranked wins will be listed here',
    '/stats/klondike': 'Games played',
    '/calendar/spider1': 'No trophy yet',
    '/daily/spider1': 'Daily',
    '/deal': 'classic FreeCell deals',
    '/settings': 'Four-colour deck',
    '/play/klondike/not-a-seed': 'This link names no deal',
    '/nowhere': 'There is nothing at this address',
    '/play/spider2': 'Ranked',
  };
  for (const [path, words] of Object.entries(screens)) {
    await page.goto(path);
    await expect(page.getByText(words).first()).toBeVisible();
  }
});

test('the service worker leaves the API and missing files alone', async ({ page }) => {
  await readyOffline(page);
  const reply = await page.goto('/api/tables/klondike3');
  expect(await reply.json()).toMatchObject({ entries: [], next: null });
  expect((await page.goto('/assets/missing.js')).status()).toBe(404);
});

test('with no ticket the deal is practice, and says why', async ({ page, context }) => {
  await context.route('**/api/tickets', (route) => route.abort());
  await openGame(page, '/play/klondike');
  await expect(page.locator('.notice')).toContainText('connect once');
  await expect(page.locator('.standing')).toContainText('Practice');
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(page.getByText('Connect once to play ranked games offline')).toBeVisible();
});
