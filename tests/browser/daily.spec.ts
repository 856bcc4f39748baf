import { GAME_IDS } from '../../src/engine/games.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import {
  button,
  clockSeconds,
  giveName,
  openGame,
  playWords,
  readyOffline,
  showMore,
  shown,
  wonCard,
} from './board.ts';
import { nearlyWinDaily } from './daily-play.ts';
import { expect, LEAN, test, uniqueName } from './fixtures.ts';
import { pause } from './presses.ts';
import { storedDeals, storedWins } from './stored.ts';

// Where it is already the next day.
test.use(LEAN);
test.use({ timezoneId: 'Pacific/Kiritimati' });
const AHEAD_MS = 14 * 3_600_000;

test('the calendar and the streak go by the player’s date, and a past day earns no streak @offline', async ({
  page,
  context,
}) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  await readyOffline(page);
  await context.setOffline(true);
  const toCalendar = async () => {
    await showMore(page);
    await wonCard(page).getByRole('link', { name: 'Daily deal' }).click();
  };
  const win = async (date) => playWords(page, await nearlyWinDaily(page, date));

  // With no date, the address goes by UTC.
  await page.goto('/daily/freecell');
  await win('2027-03-01');
  await expect(wonCard(page)).toContainText('extends no streak');
  await toCalendar();
  await expect(page.getByRole('link', { name: '1 March 2027 won' })).toBeVisible();
  await expect(page.getByRole('link', { name: '3 March' })).toHaveCount(0);
  await page.getByRole('link', { name: /^2 March 2027/ }).click();
  await win('2027-03-02');
  await expect(wonCard(page)).toContainText('1-day streak');
  await toCalendar();
  await expect(page.getByText('Day streak1Longest streak1Days won2')).toBeVisible();
  await page.goBack();
  await expect(wonCard(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Days won2')).toBeVisible();
  expect(await storedDeals(page)).toHaveLength(2);

  await openGame(page, '/daily/freecell/2027-02-27');
  await expect(page.getByRole('button', { name: 'Practice · Daily' })).toBeVisible();
  for (const date of ['2027-03-03', '2027-02-30', '2025-12-31']) {
    await page.goto(`/daily/freecell/${date}`);
    await expect(page.getByText('no daily deal for that date')).toBeVisible();
  }
});

test('a daily deal fetches its own game’s table alone', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await openGame(page, '/daily/golf');
  await page.waitForLoadState('networkidle');
  expect(new Set(asked.join().match(/(?<=assets\/daily-)\w+/g))).toEqual(new Set(['golf']));
});

test('once installed, the daily deal of a game never played opens offline @offline', async ({
  page,
  context,
}) => {
  await readyOffline(page);
  await context.setOffline(true);
  await openGame(page, `/daily/${GAME_IDS.at(-1)}`);
  await expect(page.getByRole('button', { name: 'Ranked · Daily' })).toBeVisible();
  const kept = await page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
  expect(GAME_IDS.filter((game) => !kept.join().includes(`/daily-${game}-`))).toEqual([]);
});

test('today’s win waits offline, and lands on the day’s table alone @offline', async ({
  page,
  context,
  server,
}) => {
  const name = uniqueName();
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await readyOffline(page);
  await context.setOffline(true);
  const date = makeDate(Math.floor((Date.now() + AHEAD_MS) / 86_400_000));
  await page.goto(`/daily/freecell/${date}`);
  await expect(page.getByRole('button', { name: 'Ranked · Daily' })).toBeVisible();
  const last = await nearlyWinDaily(page, date);
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(9);
  await playWords(page, last);
  await giveName(page, name, 'KI');
  await expect(wonCard(page)).toContainText('Waiting');
  expect(await storedWins(page)).toHaveLength(1);

  await context.setOffline(false);
  await expect(wonCard(page)).toContainText('#1 in Kiribati');
  await expect(wonCard(page)).toContainText(/#\d+ of \d+ on this deal/);
  await pause(page);
  await page.getByRole('button', { name: 'Share result' }).click();
  const { text, url } = await page.evaluate('shared');
  expect(text).toMatch(/daily FreeCell.*#\d+/);
  expect(url).toBe(`${server.url}/daily/freecell/${date}`);

  await showMore(page);
  await wonCard(page).getByRole('link', { name: 'Best times' }).click();
  await expect(page.locator('tr.own')).toContainText(name);
  await page.locator('tr.own').getByRole('link').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goto('/tables/freecell?period=all&country=KI');
  await expect(page.getByText('No times yet')).toBeVisible();
});

test('the menu says whether today’s is done, and a coached win does not do it', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  const toMenu = () => page.getByRole('link', { name: 'Menu' }).click();
  await openGame(page, '/play/freecell');
  await toMenu();
  const today = page.locator('.todays-deal');
  await expect(today).toContainText('Not won yet');
  await today.click();
  const last = await nearlyWinDaily(page, '2027-03-02');
  await button(page, 'coach').click();
  await pause(page);
  await page.getByRole('button', { name: 'Use the coach' }).click();
  await expect(page.getByRole('button', { name: 'Practice · Daily' })).toBeVisible();
  await playWords(page, last);
  await expect(wonCard(page)).toContainText('extends no streak');
  expect(await storedWins(page)).toEqual([]);

  await toMenu();
  await expect(today).toContainText('Won with the coach');
  await today.click();
  await playWords(page, await nearlyWinDaily(page, '2027-03-02'));
  await wonCard(page).waitFor();
  await toMenu();
  await expect(today).toContainText('Done ✓ · 1-day streak');
});

test('a calendar that is left open turns to the new day', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-02-28T09:58Z') });
  await page.goto('/calendar/golf');
  await expect(page.locator('.today')).toHaveText('28');
  await page.clock.fastForward('03:00');
  await expect(page.locator('.today')).toHaveAccessibleName('1 March 2027');
});

test('a daily game keeps its cards through midnight and another screen', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T23:50Z') });
  await openGame(page, '/daily/klondike');
  await playWords(page, ['s']);
  const position = await shown(page);
  await page.clock.fastForward(20 * 60_000);
  await page.getByRole('link', { name: 'How to play' }).click();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect.poll(() => shown(page)).toEqual(position);
});

test.describe('in London', () => {
  test.use({ timezoneId: undefined });

  test('a win’s day is fixed as it is won, and every page and tab has the one streak', async ({
    page,
    context,
  }) => {
    const cdp = await context.newCDPSession(page);
    await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Europe/London' });
    await page.clock.install({ time: new Date('2026-12-28T09:00Z') });
    const calendar = await context.newPage();
    await calendar.goto('/calendar/freecell');
    for (const [nth, instant] of ['2026-12-28T09:00Z', '2026-12-29T20:00Z'].entries()) {
      const date = instant.slice(0, 10);
      await page.clock.setSystemTime(new Date(instant));
      await page.goto(`/daily/freecell/${date}?relaxed`);
      await playWords(page, await nearlyWinDaily(page, date));
      await expect(wonCard(page)).toContainText(`${nth + 1}-day streak`);
      await expect(calendar.getByText(`Days won${nth + 1}`)).toBeVisible();
    }

    await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Bangkok' });
    for (const path of [
      '/calendar/freecell',
      '/calendar/golf',
      '/stats/freecell',
      '/stats/golf?practice',
    ]) {
      await page.goto(path);
      await expect(page.getByText('Day streak2')).toBeVisible();
    }
  });
});
