import { honestWins } from '../honest-wins.ts';
import { button, giveName, openGame, openSheet, pressNew, wonCard } from './board.ts';
import { expect, LEAN, pastTicket, postWin, test } from './fixtures.ts';
import { refusal, startNetwork } from './network.ts';
import { nearlyWon, playerNamed, playerRecord, store } from './stored.ts';

test.use(LEAN);

const WEEK_MS = 7 * 86_400_000;
const rows = (page) => page.locator('tbody tr');
const ownRow = (page) => page.locator('tr.own');

/** Sixty players, of whom this device is the 58th. Gives the network that the page uses. */
async function openCrowded(page, server) {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const network = await startNetwork(server);
  const own = playerNamed('Player 58');
  for (const [index, win] of (await honestWins(key, 60)).entries()) {
    const player = { name: `Player ${index + 1}`, country: index % 3 ? 'SE' : 'TH' };
    await postWin(server, {
      ...win,
      ticket,
      offline: true,
      player: index === 57 ? { ...player, key: own.key } : player,
    });
  }
  const origin = {
    goto: (path) => page.goto(network.url + path),
    evaluate: page.evaluate.bind(page),
  };
  await store(origin, [
    'player',
    'roster',
    { current: own.key, players: [{ ...own, naming: 0, isWaiting: false }] },
  ]);
  await origin.goto('/tables/klondike');
  // A page of fifty, and the player's own.
  await expect(rows(page)).toHaveCount(51);
  return network;
}

test('leaderboards page, filter, pin the own row, and tag it only beside a namesake', async ({
  page,
  emptyServer,
}) => {
  const network = await openCrowded(page, emptyServer);
  await expect(rows(page).first()).toHaveText(/^1Player 1 .* Thailand.* Offline 1:00\.000$/);
  await expect(ownRow(page)).toContainText('58Player 58 You');
  await expect(ownRow(page)).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows(page)).toHaveCount(60);
  await expect(rows(page).nth(57)).toContainText('58Player 58 You');
  await expect(ownRow(page)).toHaveCount(1);

  await openSheet(page);
  await pressNew(page.getByRole('link', { name: 'Thailand' }));
  await expect(rows(page)).toHaveCount(20);
  await expect(rows(page).last()).toContainText('20Player 58 You');
  await openSheet(page);
  await page.getByLabel('Another country').selectOption('SE');
  await expect(page.getByText('40 players')).toBeVisible();
  await openSheet(page);
  await page.getByLabel('Without offline times').click();
  await expect(page.getByText('No times yet')).toBeVisible();
  expect(page.url()).toBe(`${network.url}/tables/klondike?country=SE&timing=server`);

  await page.goto(`${network.url}/wins`);
  await giveName(page, 'player 1', 'TH');
  await expect(page.getByRole('button', { name: 'Saved' })).toBeVisible();
  await page.goto(`${network.url}/tables/klondike`);
  await expect(rows(page).first()).toHaveText(/^1Player 1 (?!.*(You|#))/);
  await expect(ownRow(page)).toContainText(
    `58player 1 #${playerNamed('Player 58').id.slice(0, 4)} You`,
  );
  network.stop();
});

test('a failure is told where it happened, and Back from a replay keeps the place', async ({
  page,
  emptyServer,
}) => {
  const network = await openCrowded(page, emptyServer);
  const more = page.getByRole('button', { name: 'Show more' });
  network.meddle = (path) => path.startsWith('/api/') && refusal(503, 'unavailable');
  await more.click();
  await expect(page.getByText('The server cannot answer just now.')).toBeInViewport();
  network.mend();
  await more.click();
  await rows(page).nth(55).scrollIntoViewIfNeeded();
  const top = await page.evaluate('scrollY');
  await rows(page).nth(55).click();
  await pressNew(page.getByRole('link', { name: 'Watch' }));
  await page.getByRole('slider').waitFor();
  await page.goBack();
  await expect(rows(page)).toHaveCount(60);
  expect(await page.evaluate('scrollY')).toBe(top);

  network.meddle = (path) => path.startsWith('/api/') && refusal(503, 'unavailable');
  await page.reload();
  await expect(
    page.getByText(/^The server cannot answer just now\. This leaderboard is from/),
  ).toBeVisible();
  network.stop();
});

test('offline, a leaderboard keeps every row that was read, and offers nothing that would fail', async ({
  page,
  emptyServer,
}) => {
  const network = await openCrowded(page, emptyServer);
  const more = page.getByRole('button', { name: 'Show more' });
  const firstOnly = page.getByText('Only the first 50 rows are on this device');
  const offers = page.getByRole('dialog').getByRole('link', { name: /Watch|Race it/ });
  async function reloadOffline() {
    network.cut('/api/');
    await page.reload();
    await expect(page.getByText(/cannot be reached\. This leaderboard is from/)).toBeVisible();
  }

  await reloadOffline();
  await expect(rows(page)).toHaveCount(51);
  await expect(firstOnly).toBeVisible();
  await expect(more).toHaveCount(0);
  await rows(page).first().click();
  await expect(page.getByRole('dialog')).toContainText('replay needs a connection');
  await expect(offers).toHaveCount(0);
  await expect(button(page, 'report')).toHaveCount(0);
  await page.keyboard.press('Escape');

  network.mend();
  await page.getByRole('button', { name: 'Try again' }).click();
  await more.click();
  await expect(rows(page)).toHaveCount(60);
  await rows(page).first().click();
  await expect(offers).toHaveCount(2);
  await reloadOffline();
  await expect(rows(page)).toHaveCount(60);
  await expect(page.getByText('Only the first')).toHaveCount(0);
  network.stop();
});

test('this week comes first, and the result card says what the next place needs', async ({
  browser,
  emptyServer,
}) => {
  const { ticket, key } = await pastTicket(emptyServer, 2 * WEEK_MS);
  const [old, recent] = await honestWins(key, 2, (nth) => 40_000 + nth * 10_000);
  const post = (win, name, wonAt) =>
    postWin(emptyServer, { ...win, ticket, offline: true, wonAt, player: { name, country: 'SE' } });
  await post(old, 'Earlier', Date.now() - WEEK_MS);
  await post(recent, 'Lately', Date.now());
  const page = await browser.newPage({ baseURL: emptyServer.url });
  await store(page, (await nearlyWon(emptyServer)).record, playerRecord('Mali'));
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(wonCard(page)).toContainText('#3 in the world');
  await expect(wonCard(page)).toContainText(/#2 of 2 this week\. [\d.]+ s faster would take #1/);

  await page.goto('/tables/klondike');
  const names = page.locator('tbody bdi');
  await expect(names).toHaveText(['Lately', 'Mali']);
  await openSheet(page);
  await pressNew(page.getByRole('link', { name: 'Last week' }));
  await expect(names).toHaveText(['Earlier']);
  await page.getByRole('link', { name: 'All time' }).click();
  await expect(names).toHaveText(['Earlier', 'Lately', 'Mali']);

  await page.goto('/tables/klondike?period=2026-01-05');
  await expect(page.getByText('No times were set')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Practise this deal' })).toBeVisible();
  await page.locator('.filters').getByRole('link', { name: 'Today' }).click();
  await page.getByRole('link', { name: '2 s a move' }).click();
  await expect(page.locator('.race')).toContainText('Coach, 2 s pace');
  await expect(page.locator('.standing')).toContainText('Practice');
  await page.close();
});
