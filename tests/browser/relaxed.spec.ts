// Relaxed play, the counts in the header, and a race's countdown.

import { wonReplay } from '../vectors.ts';
import {
  button,
  centreOf,
  clockSeconds,
  follow,
  openGame,
  openSheet,
  pile,
  playWords,
  raceStarted,
  showMore,
  shown,
  spoken,
  useSettings,
  wonCard,
} from './board.ts';
import { expect, test, uniqueName } from './fixtures.ts';
import { history } from './owning.ts';
import {
  asRelaxed,
  dealRecord,
  nearlyWon,
  store,
  storedDeals,
  storedGames,
  storedWins,
  waitingWins,
} from './stored.ts';

test.use({ serviceWorkers: 'block' });

const RANKED_TALK = /rank|leader|practice|ticket|name|against the clock/i;
const A_TIME = /\d:\d\d/;
const expectStock = (page, left) =>
  expect(pile(page, 's')).toHaveAccessibleName(`Stock: ${left} cards left`);

test('the switch is remembered, and each game waits on the menu as it was dealt', async ({
  page,
}) => {
  const toMenu = () => page.getByRole('link', { name: 'Menu' }).click();
  const relaxed = page.getByLabel('Relaxed');
  const inProgress = page.locator('.begun a');
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await toMenu();
  await openSheet(page);
  await relaxed.check();
  await page.reload();
  await openSheet(page);
  await expect(relaxed).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(page.locator('main')).not.toContainText(RANKED_TALK);
  await page.locator('.tile').first().click();
  await expectStock(page, 24);
  await expect(page.getByRole('timer')).toBeHidden();
  await playWords(page, ['s', 's']);
  await toMenu();
  await page.getByRole('link', { name: '1 more in progress' }).click();
  await inProgress.filter({ hasNotText: 'Relaxed' }).click();
  await expectStock(page, 23);
  await expect(page.locator('.standing')).toContainText('Ranked');
  await expect(button(page, 'pause')).toHaveCount(0);
  await toMenu();
  await openSheet(page);
  await relaxed.uncheck();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: '1 more in progress' }).click();
  await inProgress.filter({ hasText: 'Relaxed' }).click();
  await expectStock(page, 22);
});

test('with the switch on, the calendar and the rules do not talk of ranking', async ({ page }) => {
  await useSettings(page, { relaxed: true });
  await page.goto('/calendar/klondike');
  await expect(page.locator('.note')).toContainText('streak');
  await expect(page.locator('main')).not.toContainText(/leader/i);
  await follow(page, '/help');
  await expect(page.getByText('Keyboard')).toBeVisible();
  // Cards have ranks too.
  await expect(page.locator('main')).not.toContainText(
    /ranked|ranks a|leader|practice|60 minutes/i,
  );
});

test('with the switch on, a launch leaves a timed game alone', async ({
  page,
  context,
  server,
}) => {
  await store(page, (await nearlyWon(server)).record);
  await openGame(page, '/');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.close();

  const relaxed = await context.newPage();
  await useSettings(relaxed, { relaxed: true });
  await relaxed.goto('/');
  await expect(relaxed.getByText('1 more in progress')).toBeVisible();
  await expect(relaxed.locator('.lead')).toHaveText('Play Klondike');
  await expect(relaxed.locator('main')).not.toContainText(A_TIME);
});

test('with the switch on, the replay of a timed win shows no time', async ({ page, server }) => {
  const records = await waitingWins(server, 1, uniqueName());
  const [[, , { seed }]] = records;
  await store(page, ...records);
  await useSettings(page, { relaxed: true });
  await page.goto(`/replay/${seed}`);
  await page.getByRole('slider').press('End');
  await expect(page.locator('.standing')).toHaveText('You won');
  await expect(page.locator('main')).not.toContainText(A_TIME, { useInnerText: true });
});

test('with the clock hidden, Play shows no running time', async ({ page }) => {
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await expect.poll(() => storedGames(page)).toMatchObject([{ words: ['s'] }]);
  await follow(page, '/');
  await expect(page.locator('.lead')).toContainText(A_TIME);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Hide the clock').check();
  await page.goBack();
  await expect(page.locator('.lead')).toHaveText('Continue Klondike');
  await expect(page.locator('.tile .badge')).toHaveText('Resume');
  await expect(page.locator('main')).not.toContainText(A_TIME);
});

test('a relaxed win is listed and reviewed with no time', async ({ page, server }) => {
  const { saved } = await nearlyWon(server);
  await store(page, dealRecord(asRelaxed(saved)));
  await openGame(page, '/play/klondike?relaxed');
  await button(page, 'finish').click();
  await wonCard(page).getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('.reviewed small')).toHaveText('Won');
  await expect(page.locator('main')).not.toContainText(/pause/i);
  await follow(page, '/recent');
  await expect(history(page).locator('.time')).toHaveText('Won');
});

test('a pause covers the cards, takes no move and no time, and outlasts a reload', async ({
  page,
}) => {
  await useSettings(page, { relaxed: true, relaxedClock: true });
  await page.clock.install();
  await openGame(page, '/play/klondike');
  await expect(page).toHaveURL(/\/play\/klondike\?relaxed$/);
  await playWords(page, ['s']);
  const [position, stock] = [await shown(page), await centreOf(pile(page, 's'))];
  await button(page, 'pause').click();
  await expect(page.locator('[data-card]:visible')).toHaveCount(0);
  const seconds = await clockSeconds(page);
  await page.mouse.click(stock.x, stock.y);
  for (const key of 'dunn') await page.keyboard.press(key);
  await page.clock.fastForward('01:05:00');
  await page.reload();
  await button(page, 'resume').waitFor();
  expect([await shown(page), await clockSeconds(page)]).toEqual([position, seconds]);
  await button(page, 'pause').click();
  await playWords(page, ['s']);
  await expectStock(page, 22);
});

test('a win after 65 minutes shows its counts, asks for nothing and is not sent', async ({
  page,
  server,
}) => {
  const { saved } = await nearlyWon(server);
  await store(page, dealRecord(asRelaxed(saved)));
  await useSettings(page, { relaxedClock: true, showMoves: true, showScore: true });
  await page.clock.install();
  await openGame(page, '/play/klondike?relaxed');
  await expect(page.locator('[data-count="moves"]')).toHaveText(`${saved.words.length}`);
  await page.clock.fastForward('01:05:00');
  await button(page, 'finish').click();
  await showMore(page);
  await expect(wonCard(page).locator('.score')).toContainText('1:06:');
  await expect(wonCard(page)).toContainText(
    `Score${await page.locator('[data-count="score"]').textContent()}`,
  );
  await expect(page.locator('main')).not.toContainText(RANKED_TALK);
  await expect(wonCard(page).locator('.primary')).toHaveText('Next deal');
  await expect.poll(() => storedDeals(page)).toMatchObject([{ outcome: { kind: 'won' } }]);
  expect(await storedWins(page)).toEqual([]);
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('slider').waitFor();
  await expect(page.locator('.standing')).toHaveText('You won');
  await page.goBack();
  await button(page, 'new-deal').click();
  await expectStock(page, 24);
  await expect(page.locator('.standing')).toContainText('Relaxed');
});

test('a race is counted down to, aloud, and only once', async ({ page }) => {
  const countdown = page.locator('[data-countdown]');
  // A hidden page's countdown waits, which leaves time to look at it.
  await page.addInitScript(() =>
    Object.defineProperty(document, 'hidden', { get: () => !window.isShown }),
  );
  await openGame(page, `/play/klondike/${wonReplay('klondike').seed}?race&pace=200`);
  await expect(countdown).toHaveText('3');
  await expect(spoken(page)).toContainText('The race starts in 3 seconds');
  await playWords(page, ['s']);
  await expectStock(page, 24);
  await page.evaluate('window.isShown = true');
  await raceStarted(page);
  await playWords(page, ['s']);
  await page.reload();
  await raceStarted(page);
  await expectStock(page, 23);
});
