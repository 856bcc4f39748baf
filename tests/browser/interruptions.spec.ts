import {
  button,
  clockSeconds,
  endsOf,
  giveName,
  openGame,
  pile,
  playWords,
  showMore,
  shown,
  useSettings,
  wonCard,
} from './board.ts';
import { kill, moveClock, setHidden, sleep } from './device.ts';
import { expect, ownEntry, uniqueName } from './fixtures.ts';
import { historyRows } from './history.ts';
import { test } from './network.ts';
import { playToFinish } from './ranked.ts';
import {
  dealRecord,
  gameOfLength,
  nearlyWon,
  OUTSIDE_THE_APP,
  playerRecord,
  store,
  storedGames,
  storedWins,
} from './stored.ts';

const MINUTE = 60_000;

test.use({ serviceWorkers: 'block' });

const ranked = (page) => page.locator('.standing', { hasText: 'Ranked' });
const frozen = (page) => page.getByRole('dialog', { name: 'Open in another tab' });
const minutes = async (page) => Math.floor((await clockSeconds(page)) / 60);

const ENDINGS = {
  reloaded: (page) => page.reload().then(() => page),
  async killed(page) {
    // Reading queues behind the writes that the page has begun.
    await storedGames(page);
    const next = await kill(page);
    await next.goto('/');
    return next;
  },
};

for (const [how, end] of Object.entries(ENDINGS)) {
  test(`${how} in the deal, every card is there`, async ({ page }) => {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await openGame(page, '/play/spider2');
    const dealt = await shown(page);
    expect(Object.keys(dealt)).toHaveLength(54);
    const next = await end(page);
    await expect.poll(() => shown(next)).toEqual(dealt);
    await expect(ranked(next)).toBeVisible();
  });

  test(`${how} after 5,000 actions, the next one is there too`, async ({ page }) => {
    const saved = gameOfLength(5_000);
    await store(page, dealRecord(saved));
    await openGame(page, '/');
    await playWords(page, ['s']);
    const position = await shown(page);
    expect(Object.keys(position)).toHaveLength(64);
    const next = await end(page);
    await expect.poll(() => shown(next)).toEqual(position);
  });

  test(`${how} in a drag, in Finish and on the result card, there is one win`, async ({
    page: first,
    network,
    server,
  }) => {
    const name = uniqueName();
    const { record, rest, seed, actions } = await nearlyWon(server, { short: 1 });
    let page = first;
    await store(page, record);
    network.cut('/api/');
    await openGame(page, '/play/klondike');
    const before = await shown(page);
    const [from, to] = await endsOf(page, rest[0]);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    page = await end(page);
    await expect.poll(() => shown(page)).toEqual(before);

    await playWords(page, rest);
    await page.setViewportSize({ width: 844, height: 390 });
    await setHidden(page, true);
    page = await end(page);
    await expect(page.getByText(/^Waiting$|1 win waiting/)).toBeVisible();

    // A launch after a kill opens the menu, which offers the same form.
    if (how === 'killed') await page.getByRole('link', { name: 'Add a name' }).click();
    await giveName(page, name, 'TH');
    page = await end(page);
    network.mend();
    await page.goto('/wins');
    await expect(historyRows(page)).toHaveText([/Ranked/]);
    await expect(page.locator('[name="name"]')).toHaveValue(name);
    expect(await ownEntry(server, 'klondike', name)).toMatchObject({ seed });
    expect(new Set(network.wins.map((win) => win.actions))).toEqual(new Set([actions]));
  });
}

test.describe('the clock', () => {
  let name = '';
  async function resume(page, server, options) {
    name = uniqueName();
    await page.clock.install();
    await store(page, (await nearlyWon(server, options)).record, playerRecord(name));
    await openGame(page, '/play/klondike');
  }
  async function finishRanked(page, server) {
    await button(page, 'finish').click();
    await expect(wonCard(page)).toContainText(/Ranked #/);
    return Math.floor((await ownEntry(server, 'klondike', name)).timeMs / MINUTE);
  }

  test('counts ten minutes of sleep, and the win is ranked', async ({ page, server }) => {
    await resume(page, server);
    await sleep(page, 10 * MINUTE);
    await expect.poll(() => minutes(page)).toBe(11);
    expect(await finishRanked(page, server)).toBe(11);
  });

  test('ends the game after seventy, whatever is then done to it', async ({ page, server }) => {
    await resume(page, server);
    await sleep(page, 70 * MINUTE);
    await expect(page.locator('[data-result="time-up"]')).toBeVisible();
    await page.keyboard.press('a');
    expect(await storedWins(page)).toEqual([]);
    await moveClock(page, -70 * MINUTE);
    await page.reload();
    await expect(page.locator('[data-result="time-up"]')).toBeVisible();
  });

  test("ignores the device's clock and zone while the page shows, behind another game too", async ({
    page,
    server,
  }) => {
    await resume(page, server, { live: true });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Bangkok' });
    await moveClock(page, 180 * MINUTE);
    await page.clock.runFor(1_000);
    await storedGames(page);
    await page.reload();
    await expect.poll(() => minutes(page)).toBe(1);

    await page.getByRole('link', { name: 'Menu' }).click();
    await page.locator('.tile', { hasText: 'FreeCell' }).click();
    await expect(ranked(page)).toBeVisible();
    await moveClock(page, -600 * MINUTE);
    await page.getByRole('link', { name: 'Menu' }).click();
    await page.locator('.tile', { hasText: /Klondike.*Resume/ }).click();
    await sleep(page, -10 * MINUTE);
    expect(await finishRanked(page, server)).toBe(1);
  });

  test('put forward while hidden, makes a win wait until its time is possible', async ({
    page,
  }) => {
    await page.clock.install();
    await openGame(page, '/play/freecell');
    await playToFinish(page);
    await sleep(page, 10 * MINUTE);
    await button(page, 'finish').click();
    await expect(wonCard(page)).toContainText('Waiting The game’s clock does not agree');
  });

  for (const [how, byMs, outcome] of [
    ['put forward', 10 * MINUTE, 'Waiting The game’s clock does not agree'],
    ['put back by less than the time away', -10 * MINUTE, /Ranked #/],
  ]) {
    test(`${how} while closed, costs no win`, async ({ page, server }) => {
      const { record } = await nearlyWon(server, { live: true, awayMs: 20 * MINUTE });
      await page.clock.install({ time: Date.now() + byMs });
      await store(page, record, playerRecord(uniqueName()));
      await openGame(page, '/play/klondike');
      await button(page, 'finish').click();
      await expect(wonCard(page)).toContainText(outcome);
    });
  }

  test('is still server-timed after a reload', async ({ page }) => {
    await openGame(page, '/play/freecell');
    await playToFinish(page);
    await page.reload();
    await button(page, 'finish').click();
    await expect
      .poll(() => storedWins(page))
      .toMatchObject([{ delivery: { reply: { timing: 'server' } } }]);
  });

  test('adds time spent closed; set back, it holds and the game is practice', async ({
    page,
    network,
    server,
  }) => {
    await resume(page, server);
    for (const [byMs, standing] of [
      [5 * MINUTE, 'Ranked'],
      [-30 * MINUTE, 'Practice'],
    ]) {
      await storedGames(page);
      await page.goto(OUTSIDE_THE_APP);
      await moveClock(page, byMs);
      await openGame(page, '/');
      await expect(page.locator('.standing')).toContainText(standing);
      expect(await minutes(page)).toBe(6);
    }
    await button(page, 'finish').click();
    await expect(wonCard(page)).toContainText('clock was set back');
    expect([await storedWins(page), network.wins]).toEqual([[], []]);
  });

  test('does not claim to be watched after a sleep between ticket and deal', async ({
    page,
    network,
  }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(10 * MINUTE);
    network.meddle = (path) => path === '/api/tickets' && moveClock(page, MINUTE);
    await page.goto('/play/klondike');
    await expect(ranked(page)).toBeVisible();
    expect(await storedGames(page)).toMatchObject([{ ticket: { fresh: false } }]);
  });
});

test('two tabs: one plays at a time, and neither undoes the other', async ({
  page,
  context,
  server,
}) => {
  const { record, rest, actions } = await nearlyWon(server, { short: 1 });
  await store(page, record);
  await openGame(page, '/play/klondike');
  const other = await context.newPage();
  await openGame(other, '/play/klondike');
  await expect(frozen(page)).toBeVisible();
  await page.keyboard.press('u');
  await playWords(other, rest.slice(0, 1));
  const moved = await shown(other);

  await page.getByRole('button', { name: 'Play here' }).click();
  await expect(frozen(other)).toBeVisible();
  await expect.poll(() => shown(page)).toEqual(moved);
  await button(page, 'finish').click();
  await expect(wonCard(page)).toBeVisible();
  await other.getByRole('button', { name: 'Play here' }).click();
  await expect(wonCard(other)).toBeVisible();

  // Coming back to the result card leaves the other tab's next game alone.
  await button(other, 'new-deal').click();
  await pile(other, 's').and(other.getByLabel('24 cards left')).click();
  await showMore(page);
  await wonCard(page).getByRole('link', { name: 'Leaderboard' }).click();
  await page.goBack();
  await expect(wonCard(page)).toBeVisible();
  expect(await storedGames(page)).toMatchObject([{ words: ['s'] }]);
  await expect(frozen(other)).toHaveCount(0);
  expect(await storedWins(page)).toMatchObject([{ words: actions.split(' ') }]);
});

test('a tab that slept through a takeover freezes as it wakes', async ({ page, context }) => {
  await page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await openGame(page, '/play/klondike');
  await setHidden(page, true);
  const other = await context.newPage();
  await openGame(other, '/play/klondike');
  await other.keyboard.press('d');
  await setHidden(page, false);
  await expect(frozen(page)).toBeVisible();
  expect(await storedGames(page)).toMatchObject([{ words: ['s'] }]);
});

test('a move is kept by a page that closes before painting it', async ({ page, context }) => {
  await openGame(page, '/play/klondike');
  await page.evaluate(() => {
    // No frame is ever reported.
    IntersectionObserver.prototype.observe = () => {};
  });
  await playWords(page, ['s', 's']);
  const position = await shown(page);
  await page.goto(OUTSIDE_THE_APP);
  const next = await context.newPage();
  await openGame(next, '/play/klondike');
  expect(await shown(next)).toEqual(position);
});

test('the rest of the app is fetched again if the network fails after the first deal', async ({
  page,
  server,
  network,
}) => {
  await store(page, (await nearlyWon(server)).record);
  network.meddle = (path) => (/^\/assets\/(records|EndCard)/.test(path) ? 'cut' : undefined);
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(page.getByRole('alert')).toContainText('Saved games and wins are safe');
  network.mend();
  await expect(wonCard(page)).toContainText('Needs a name');
  await expect(page.locator('.name-form')).toHaveCSS('display', 'flex');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("a game's rules and a translation are fetched again too", async ({ page, network }) => {
  await useSettings(page, { language: 'th' });
  network.meddle = (path) =>
    /^\/assets\/(?!index|engine|game|words-en)/.test(path) ? 'cut' : undefined;
  await page.goto('/play/golf');
  await expect(page.getByRole('alert')).toContainText('กำลังลองใหม่');
  network.mend();
  await expect(page.locator('[data-at]')).toHaveCount(36);
  await expect(page.locator('html')).toHaveAttribute('lang', 'th');
});
