import { spawnSync } from 'node:child_process';
import { positionsOf } from '../games.ts';
import { honestWins } from '../honest-wins.ts';
import { wonReplay } from '../vectors.ts';
import {
  askCoach,
  button,
  expectPosition,
  openGame,
  openKnown,
  openSheet,
  playWords,
  pressNew,
  raceStarted,
  readyOffline,
  showMore,
  shown,
  wonCard,
} from './board.ts';
import { expect, LEAN, pastTicket, postWin, test, uniqueName } from './fixtures.ts';
import { leaveGame } from './leaving.ts';
import { history } from './owning.ts';
import { dealRecord, nearlyWon, openDeal, store, storedGames } from './stored.ts';

test.use(LEAN);

const TIME_MS = 600_000;

/** Puts another player's win on the leaderboard of a country that no other test uses. */
async function rivalWin(server, country) {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const [win] = await honestWins(key, 1, () => TIME_MS);
  const player = { name: uniqueName(), country };
  await postWin(server, { ...win, ticket, offline: true, player });
  const words = win.actions.split(' ');
  const positions = positionsOf('klondike', win.seed, words);
  return { ...win, ...player, words, positions };
}

test('a row opens its replay, which plays, steps, scrubs and saves', async ({ page, server }) => {
  const { seed, name, times, positions } = await rivalWin(server, 'IS');
  await page.clock.install();
  await page.goto('/tables/klondike?country=IS');
  await page.getByRole('row', { name }).click();
  await pressNew(page.getByRole('link', { name: 'Watch' }));
  await expect(page).toHaveURL(`/replay/${seed}`);
  await expect(page.getByText('Verified · 10:00.000')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await expectPosition(page, 'klondike', positions[0]);

  await button(page, 'play').click();
  await page.clock.fastForward(times[3] + 50);
  await expectPosition(page, 'klondike', positions[4]);
  await button(page, 'speed').click();
  await page.clock.fastForward((times[9] - times[3]) / 2);
  await expectPosition(page, 'klondike', positions[10]);

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await page.clock.fastForward(60_000);
  await expectPosition(page, 'klondike', positions[11]);
  await page.getByRole('slider').press('End');
  await expectPosition(page, 'klondike', positions.at(-1));
  await page.getByRole('slider').fill('30');
  await expectPosition(page, 'klondike', positions[30]);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const verify = spawnSync(process.execPath, [
    'dist/cli/main.js',
    'verify',
    await (await download).path(),
  ]);
  expect(JSON.parse(verify.stdout)).toMatchObject({ ok: true, timeMs: TIME_MS });
});

test('the viewer does not take a replay on trust, and says when it has none @offline', async ({
  page,
  server,
}) => {
  const { seed } = await rivalWin(server, 'FI');
  await page.route('**/api/wins/*', async (route) => {
    const win = await (await route.fetch()).json();
    await route.fulfill({ json: { ...win, times: win.times.map(() => 1) } });
  });
  await page.goto(`/replay/${seed}`);
  await expect(page.getByText('Not verified')).toBeVisible();
  await page.unrouteAll();

  await page.goto(`/replay/${'0'.repeat(32)}`);
  await expect(page.getByText('No win of this deal')).toBeVisible();
  await readyOffline(page);
  await page.context().setOffline(true);
  await page.goto(`/replay/${seed}`);
  await expect(page.getByText('needs a connection')).toBeVisible();
});

test('a replay that fails to load is tried again', async ({ page, server }) => {
  const { seed, positions } = await rivalWin(server, 'LV');
  await page.route('**/api/wins/*', (route) => route.abort());
  await page.goto(`/replay/${seed}`);
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectPosition(page, 'klondike', positions[0]);
});

test('on a desktop each racer’s name is nearer its own bar than the other’s', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(`/play/klondike/${wonReplay('klondike').seed}?race&pace=2000`);
  const lanes = page.locator('.race label');
  await expect(lanes).toHaveCount(2);
  const gaps = await lanes.evaluateAll((all) =>
    all.map((lane) => {
      const words = document.createRange();
      words.selectNodeContents(lane.firstElementChild);
      const name = words.getBoundingClientRect();
      return all.map((each) => {
        const bar = each.querySelector('progress').getBoundingClientRect();
        return Math.hypot(
          Math.max(0, bar.left - name.right, name.left - bar.right),
          Math.max(0, bar.top - name.bottom, name.top - bar.bottom),
        );
      });
    }),
  );
  expect(gaps[0][0] * 2).toBeLessThan(gaps[0][1]);
  expect(gaps[1][1] * 2).toBeLessThan(gaps[1][0]);
});

test('a race shows both runs, and who was ahead', async ({ page, server }) => {
  const { seed, name, words } = await rivalWin(server, 'NO');
  await page.clock.install();
  await page.goto(`/replay/${seed}`);
  await page.getByRole('link', { name: 'Race it' }).click();
  await expect(page.locator('.standing')).toContainText('Practice');
  await raceStarted(page);
  const share = (who) => page.getByRole('progressbar', { name: who }).evaluate((bar) => bar.value);
  expect(await share('You')).toBe(0);
  await page.clock.fastForward(TIME_MS / 2);
  await expect.poll(() => share(name)).toBeGreaterThan(0);
  await playWords(page, words.slice(0, -1));
  expect(await share('You')).toBeGreaterThan(await share(name));
  await playWords(page, ['f']);
  await expect(wonCard(page)).toContainText(
    new RegExp(`finished \\d:\\d\\d\\.\\d+ ahead of .${name}`),
  );
});

test('Race it starts afresh each time, with a countdown', async ({ page, server }) => {
  const { seed, words, positions } = await rivalWin(server, 'EE');
  await page.clock.install();
  await page.goto(`/replay/${seed}`);
  for (const isAgain of [false, true]) {
    if (isAgain) await page.goBack();
    await page.getByRole('link', { name: 'Race it' }).click();
    await expect(page.locator('[data-countdown]')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText('0:00');
    await expectPosition(page, 'klondike', positions[0]);
    await raceStarted(page);
    await playWords(page, words.slice(0, 2));
    await page.clock.fastForward(120_000);
  }
});

test('a race keeps its rival offline, through a reload and Play again @offline', async ({
  page,
  context,
  server,
}) => {
  const { seed, name, words } = await rivalWin(server, 'DK');
  const rivalsBar = page.getByRole('progressbar', { name });
  await readyOffline(page);
  await openGame(page, `/play/klondike/${seed}?race`);
  await expect(rivalsBar).toBeVisible();
  await raceStarted(page);
  await playWords(page, words.slice(0, 3));
  await context.setOffline(true);
  await page.reload();
  await expect(rivalsBar).toBeVisible();

  await askCoach(page);
  await pressNew(page.getByRole('button', { name: 'Use the coach' }));
  await expect(page.getByText('can still be won')).toBeVisible();
  await playWords(page, words.slice(3));
  await expect(wonCard(page)).toContainText(
    new RegExp(`The coach helped, so the race against .${name}`),
  );
  await expect(wonCard(page)).not.toContainText('ahead');

  await showMore(page);
  await page.getByRole('link', { name: 'Play again' }).click();
  await expect(rivalsBar).toBeVisible();
  await page.reload();
  await expect(rivalsBar).toBeVisible();
});

test('a race against an earlier practice win is not scored against itself', async ({
  page,
  server,
}) => {
  const { saved, seed } = await nearlyWon(server);
  for (const elapsedMs of [TIME_MS, TIME_MS / 2]) {
    const { game, words, times } = saved;
    const clock = { elapsedMs, wallMs: Date.now() };
    const origin = { kind: 'race', query: '?race' };
    await store(page, dealRecord(openDeal({ game, seed, words, times, clock, origin })));
    await openGame(page, `/play/klondike/${seed}?race`);
    await button(page, 'finish').click();
    await expect(wonCard(page)).toContainText('Your best');
  }
  await expect(wonCard(page)).toContainText('ahead of your earlier run');
});

test('offline, a win is counted, shared, watched and played again @offline', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await readyOffline(page);
  await context.setOffline(true);
  const { seed, words, positions } = await openKnown(page, 'spider1');
  await playWords(page, words);
  await expect(wonCard(page)).toContainText('Your best in practice');
  await showMore(page);
  await wonCard(page).getByRole('button', { name: 'Share' }).click();
  await expect(wonCard(page).locator('.share')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('slider').fill('20');
  await expectPosition(page, 'spider1', positions[20]);
  await page.goBack();
  await showMore(page);
  await page.getByRole('link', { name: 'Play again' }).click();
  await expectPosition(page, 'spider1', positions[0]);
  await page.reload();
  await expectPosition(page, 'spider1', positions[0]);

  await page.goto('/stats/spider1');
  await expect(page.getByText('Wins1Games played1')).toBeVisible();
  await page.getByRole('link', { name: 'Ranked', exact: true }).click();
  await expect(page.getByText('Wins0Games played0')).toBeVisible();
  await page.getByRole('link', { name: 'Practice', exact: true }).click();
  await expect(page.getByText('Wins1Games played1')).toBeVisible();
  await expect(page.locator('.times')).toContainText(/Best time\d:\d\d/);
  await page.goto(`/replay/${seed}`);
  await expect(page.getByRole('slider')).toHaveAttribute('max', `${words.length}`);
});

test('a ranked deal can be played again as practice only once it is left', async ({ page }) => {
  await openGame(page, '/play/freecell');
  const first = await shown(page);
  await playWords(page, ['0a']);
  await expect.poll(() => storedGames(page)).toMatchObject([{ words: ['0a'] }]);
  await page.goto('/stats/freecell');
  await expect(history(page)).toHaveText(/In progress$/);
  expect(await page.content()).not.toMatch(/[0-9a-f]{32}/);

  await openGame(page, '/play/freecell');
  await leaveGame(page);
  await page.goto('/stats/freecell');
  await history(page).getByRole('link').click();
  await page.getByRole('link', { name: 'Play again' }).click();
  await expect(page.locator('.standing')).toContainText('Practice');
  expect(await shown(page)).toEqual(first);
});

test('a classic deal opens by its number, and a wrong one is explained', async ({ page }) => {
  await page.goto('/');
  await openSheet(page);
  await pressNew(page.getByRole('link', { name: 'Deal by number' }));
  await page.getByRole('textbox').fill('1000001');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That names no deal')).toBeVisible();
  await page.getByRole('textbox').fill('#26ee39');
  await page.keyboard.press('Enter');
  await expect(page.getByText('only the start of')).toBeVisible();
  await page.getByRole('textbox').fill('11,982');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/play/freecell/ms-11982');
  await expect(page.locator('[data-card]')).toHaveCount(52);
});
