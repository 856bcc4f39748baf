import { GAME_IDS } from '../../src/engine/games.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import {
  askCoach,
  clockSeconds,
  giveName,
  openGame,
  openSheet,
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

const freeCellRow = (page) => page.locator('.game-rows a', { hasText: 'FreeCell' });
const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name });
const expectStreak = (page, days) =>
  expect(page.locator('[data-streak]')).toHaveAttribute('data-streak', `${days}`);

test('the calendar and the streak go by the player’s date, and a past day earns no streak @offline', async ({
  page,
  context,
}) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  await readyOffline(page);
  await context.setOffline(true);
  const toCalendar = () => wonCard(page).getByRole('link', { name: 'Today' }).click();
  const win = async (date) => playWords(page, await nearlyWinDaily(page, date));

  // With no date, the address goes by UTC.
  await page.goto('/daily/freecell');
  await win('2027-03-01');
  await expect(wonCard(page)).toContainText('extends no streak');
  await toCalendar();
  await expect(page.getByRole('link', { name: '1 March 2027 won' })).toBeVisible();
  await expect(page.getByRole('link', { name: '3 March' })).toHaveCount(0);
  await expectStreak(page, 0);
  await freeCellRow(page).click();
  await win('2027-03-02');
  await expect(wonCard(page)).toContainText('1-day streak');
  await toCalendar();
  await expect(page.getByText('2 daily deals won')).toBeVisible();
  await expectStreak(page, 1);
  await page.goBack();
  await expect(wonCard(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText('2 daily deals won')).toBeVisible();
  await tab(page, 'Me').click();
  await expect(page.getByText('Daily deals won2Longest streak1')).toBeVisible();
  expect(await storedDeals(page)).toHaveLength(2);

  await openGame(page, '/daily/freecell/2027-02-27');
  await expect(page.locator('.standing')).toContainText('Practice · Daily');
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
  await expect(page.locator('.standing')).toContainText('Ranked · Daily');
  const kept = await page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
  expect(GAME_IDS.filter((game) => !kept.join().includes(`/daily-${game}-`))).toEqual([]);
});

test('today’s win waits offline, and lands on the day’s leaderboard alone, and is for nobody else to watch yet @offline', async ({
  page,
  browser,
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
  await expect(page.locator('.standing')).toContainText('Ranked · Daily');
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
  await page.getByRole('button', { name: 'Share' }).click();
  const { text, url } = await page.evaluate('shared');
  expect(text).toMatch(/daily FreeCell.*#\d+/);
  expect(url).toBe(`${server.url}/daily/freecell/${date}`);

  await showMore(page);
  await wonCard(page).getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.locator('tr.own')).toContainText(name);
  await page.getByRole('link', { name: 'Week' }).click();
  await page.getByRole('link', { name: 'Your daily win is under Today.' }).click();
  await expect(page.locator('tr.own')).toContainText(name);
  const stranger = await browser.newPage({ serviceWorkers: 'block' });
  await stranger.goto(page.url());
  await stranger.getByRole('button', { name }).click();
  await expect(stranger.getByRole('dialog')).toContainText('once that day has ended everywhere');
  await expect(stranger.getByRole('link', { name: /Watch|Race it/ })).toHaveCount(0);
  await stranger.close();

  await page.locator('tr.own').getByRole('button').click();
  await pause(page);
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goto('/tables/freecell?period=all&country=KI');
  await expect(page.getByText('No times yet')).toBeVisible();
});

test('a daily win is counted on Me, ticked on Today and Play, and begins a streak', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  await page.goto('/');
  await expect(page.locator('.today-link')).toHaveAccessibleName(/0 of 5 won/);
  await page.locator('.today-link').click();
  await expectStreak(page, 0);
  await expect(page.locator('.tick.won')).toHaveCount(0);
  await freeCellRow(page).click();
  await playWords(page, await nearlyWinDaily(page, '2027-03-02'));
  await wonCard(page).getByRole('link', { name: 'Today' }).click();
  await expect(freeCellRow(page).locator('.tick.won')).toBeVisible();
  await expect(page.locator('.tick.won')).toHaveCount(1);
  await expectStreak(page, 1);
  await tab(page, 'Me').click();
  await expect(page.getByText('Wins1Games played1')).toBeVisible();
  await tab(page, 'Play').click();
  await expect(page.locator('.today-link')).toHaveAccessibleName(/1 of 5 won/);
  await expectStreak(page, 1);
});

test('Today replaces a first visit’s menu, though it is pressed before the menu’s code has come', async ({
  page,
}) => {
  await page.route('**/assets/Menu-*', () => {});
  const wantsMenu = page.waitForRequest('**/assets/Menu-*');
  await page.goto('/', { waitUntil: 'commit' });
  await wantsMenu;
  await page.waitForFunction(() => history.scrollRestoration === 'manual');
  await page.locator('.still .today-link').click();
  await expectStreak(page, 0);
  await expect(page.locator('main')).toHaveCount(1);
});

test('a coached win of today’s deal earns no streak, and a second try does', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  const toToday = () => wonCard(page).getByRole('link', { name: 'Today' }).click();
  await page.goto('/today');
  await freeCellRow(page).click();
  // The coach is not offered where Finish is.
  const last = await nearlyWinDaily(page, '2027-03-02', 2);
  await askCoach(page);
  await pause(page);
  await page.getByRole('button', { name: 'Use the coach' }).click();
  await expect(page.locator('.standing')).toContainText('Practice · Daily');
  await page.getByText('can still be won').waitFor();
  await playWords(page, last);
  await expect(wonCard(page)).toContainText('extends no streak');
  expect(await storedWins(page)).toEqual([]);

  await toToday();
  await expect(freeCellRow(page)).toContainText('Won with the coach');
  await expectStreak(page, 0);
  await freeCellRow(page).click();
  await playWords(page, await nearlyWinDaily(page, '2027-03-02'));
  await toToday();
  await expect(freeCellRow(page)).toContainText('Won in');
  await expectStreak(page, 1);
});

test('a day that has not begun offers no play', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  const play = page.locator('a[href^="/daily/"]');
  await page.goto('/tables/golf?period=2027-03-02');
  await expect(play).toHaveText('Play this deal');
  await page.goto('/tables/golf?period=2027-03-03');
  await expect(page.getByText('no daily deal for that date')).toBeVisible();
  await expect(play).toHaveCount(0);
  await page.goto('/today?date=2027-03-03');
  await expect(play.first()).toHaveAttribute('href', /2027-03-02$/);
});

test('a calendar that is left open turns to the new day', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-02-28T09:58Z') });
  await page.goto('/calendar/golf');
  await expect(page.locator('[aria-current="date"]')).toHaveText('28');
  await page.clock.fastForward('03:00');
  await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName('1 March 2027');
});

test('a daily game keeps its cards through midnight and another screen', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T23:50Z') });
  await openGame(page, '/daily/klondike');
  await playWords(page, ['s']);
  const position = await shown(page);
  await page.clock.fastForward(20 * 60_000);
  await openSheet(page);
  await page.getByRole('link', { name: 'Settings' }).click();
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
      await expect(calendar.getByText(`${nth + 1} daily deal`)).toBeVisible();
    }

    await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Bangkok' });
    for (const path of ['/calendar/freecell', '/calendar/golf', '/today', '/']) {
      await page.goto(path);
      await expectStreak(page, 2);
    }
    await page.goto('/me');
    await expect(page.getByText('Longest streak2')).toBeVisible();
  });
});
