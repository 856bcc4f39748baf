// Ranked, chosen and daily games of one kind live side by side, and none may cost another.

import {
  button,
  centreOf,
  dealAgain,
  follow,
  openGame,
  openKnown,
  pile,
  playWords,
  raceStarted,
  showMore,
  shown,
} from './board.ts';
import { moveClock, setHidden } from './device.ts';
import { expect, LEAN } from './fixtures.ts';
import { historyRows } from './history.ts';
import { NEVER, test } from './network.ts';
import { clickAt, pause } from './presses.ts';
import { winUnnamed } from './ranked.ts';
import { nearlyWon, OUTSIDE_THE_APP, store, storedDeals, storedGames } from './stored.ts';

test.use(LEAN);

const expectStock = (page, left) =>
  expect(pile(page, 's')).toHaveAccessibleName(`Stock: ${left} cards left`);

test('a deal won as ranked can be practised through a reload', async ({ page, server }) => {
  await store(page, (await nearlyWon(server)).record);
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await showMore(page);
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('link', { name: 'Race it' }).click();
  await raceStarted(page);
  await playWords(page, ['s']);
  await page.reload();
  await expectStock(page, 23);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Race' })).toBeVisible();
});

test('New deal from a chosen deal leaves it for good, and spares a ranked game', async ({
  page,
}) => {
  await openGame(page, '/play/klondike');
  await playWords(page, ['s', 's']);
  await openKnown(page, 'klondike');
  await playWords(page, ['s']);
  await dealAgain(page);
  await expectStock(page, 22);
  await expect(page.locator('.notice')).toContainText('game in progress');
  await expect(page.locator('main')).toBeFocused();
  await page.goto('/stats/klondike?practice');
  await expect(historyRows(page)).toContainText('Not finished');
});

test('neither a stale menu nor a frozen tab deals over a game', async ({ page, context }) => {
  await page.goto('/');
  const tile = page.locator('.tile', { hasText: 'Draw 1' });
  await tile.waitFor();
  const other = await context.newPage();
  await openGame(other, '/play/klondike');
  await playWords(other, ['s']);
  const position = await shown(other);
  await tile.click();
  await expect.poll(() => shown(page)).toEqual(position);

  await other.getByRole('button', { name: 'Play here' }).waitFor();
  await other.keyboard.press('n');
  await other.getByRole('button', { name: 'Play here' }).click();
  await page.getByRole('button', { name: 'Play here' }).waitFor();
  expect(await shown(other)).toEqual(position);
});

test('New deal on an old result card spares the game that another tab began', async ({
  page,
  context,
  server,
}) => {
  await winUnnamed(page, server);
  const other = await context.newPage();
  await openGame(other, '/play/klondike');
  await playWords(other, ['s', 's']);
  await expect.poll(() => storedGames(other)).toMatchObject([{ words: ['s', 's'] }]);
  await button(page, 'new-deal').click();
  await expectStock(page, 22);
});

test('two tabs play two chosen deals, and neither disturbs the other', async ({
  page,
  context,
}) => {
  await openKnown(page, 'klondike');
  await playWords(page, ['s', 's']);
  await openGame(await context.newPage(), `/play/klondike/${'b'.repeat(32)}`);
  await playWords(page, ['s']);
  await page.reload();
  await expectStock(page, 21);
});

test.describe('while New deal waits for a ticket', () => {
  let first = {};

  test.beforeEach(async ({ page, network }) => {
    let tickets = 0;
    page.on('requestfinished', (request) => request.url().endsWith('/api/tickets') && tickets++);
    await page.clock.install();
    await openGame(page, '/play/klondike');
    first = await shown(page);
    // After the deal's ticket the launch asks for its own, which must not be taken for New deal's.
    await expect.poll(() => tickets).toBe(2);
    await page.clock.pauseAt(Date.now() + 60_000);
    const asked = new Promise((resolve) => {
      network.meddle = (path) => {
        if (path !== '/api/tickets') return undefined;
        resolve();
        return NEVER;
      };
    });
    await page.keyboard.press('n');
    await asked;
  });

  test('pressing it again does not start the wait again', async ({ page }) => {
    await page.clock.runFor(700);
    await page.keyboard.press('n');
    await page.clock.runFor(700);
    await expect.poll(() => shown(page)).not.toEqual(first);
  });

  test('no move begins the game that is about to end', async ({ page }) => {
    await page.keyboard.press('d');
    await clickAt(page, await centreOf(pile(page, 's')), [0]);
    await page.clock.resume();
    await expect
      .poll(() => storedDeals(page))
      .toMatchObject([
        { outcome: { kind: 'left' }, isBegun: false },
        { outcome: { kind: 'open' }, isBegun: false },
      ]);
    await playWords(page, ['s']);
    await expectStock(page, 23);
  });
});

test('holding Enter on New deal does not confirm it', async ({ page }) => {
  await openKnown(page, 'klondike');
  await playWords(page, ['s']);
  await button(page, 'new-deal').focus();
  await page.keyboard.down('Enter');
  const confirm = page.getByRole('dialog').locator(button(page, 'new-deal'));
  await expect(confirm).toBeFocused();
  await pause(page);
  await page.keyboard.down('Enter');
  await expect(confirm).toContainText('Ends your game in progress');
  await expectStock(page, 23);
});

test("a ranked game that the device's clock shows to be over stays over", async ({ page }) => {
  await page.clock.install();
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await page.goto(OUTSIDE_THE_APP);
  await moveClock(page, 2 * 3_600_000);
  await page.goto('/stats/klondike');
  await expect(historyRows(page)).toContainText('Ran out of time');
  await page.goto(OUTSIDE_THE_APP);
  await moveClock(page, -2 * 3_600_000);
  await page.goto('/play/klondike');
  await expect(page.locator('[data-result="time-up"]')).toBeVisible();
});

test('every begun game is in All games, and comes back as it was left', async ({ page }) => {
  await page.clock.install({ time: new Date('2026-12-25T10:00Z') });
  const games = {
    '/daily/klondike': /Daily 25 Dec/,
    '/daily/klondike/2026-12-23': /Daily 23 Dec/,
    [`/play/klondike/${'a'.repeat(32)}`]: /#aaaaaa/,
    [`/play/klondike/${'b'.repeat(32)}`]: /#bbbbbb/,
    '/play/klondike3': /Draw 3.*Resume/,
  };
  const positions = [];
  for (const path of Object.keys(games)) {
    await openGame(page, path);
    await playWords(page, Array(positions.length + 1).fill('s'));
    positions.push(await shown(page));
  }
  const begun = (name) => page.locator('.begun').getByRole('link', { name });
  async function openAllGames() {
    await page.getByRole('link', { name: 'Menu' }).click();
    await page.getByRole('link', { name: /All \d+ games/ }).click();
  }
  for (const [index, name] of Object.values(games).entries()) {
    await openAllGames();
    await begun(name).click();
    await expect.poll(() => shown(page)).toEqual(positions[index]);
  }
  expect(await storedDeals(page)).toHaveLength(positions.length);

  await openAllGames();
  await expect(begun('Resume')).toHaveCount(positions.length);
  await page.clock.fastForward('01:01:00');
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(0);
  await begun(/#aaaaaa Time is up/).click();
  await expect(page.getByRole('button', { name: 'Play on' })).toBeVisible();
});

test.describe('a deal with no move made', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await openGame(page, '/play/klondike');
  });

  test('is kept through a reload, however long it has been studied', async ({ page }) => {
    const cards = await shown(page);
    await page.clock.fastForward('03:00');
    await page.reload();
    await expect(page.getByRole('timer')).toHaveText(/^3:/);
    expect(await shown(page)).toEqual(cards);
  });

  for (const [how, minutes, comeBack] of [
    ['closed', 5, (page) => page.goto(OUTSIDE_THE_APP).then(() => () => page.goBack())],
    [
      'closed',
      70,
      (page) => page.goto(OUTSIDE_THE_APP).then(() => () => page.goto('/play/klondike')),
    ],
    [
      'behind the menu',
      5,
      (page) => follow(page, '/').then(() => () => page.locator('.tile').first().click()),
    ],
    ['hidden', 70, (page) => setHidden(page, true).then(() => () => setHidden(page, false))],
  ]) {
    test(`gives way to a fresh one after ${minutes} minutes ${how}`, async ({ page }) => {
      const cards = await shown(page);
      const reopen = await comeBack(page);
      await storedDeals(page);
      await page.clock.fastForward(minutes * 60_000);
      await reopen();
      await expect(page.getByRole('timer')).toHaveText(/^0:/);
      await expect(page.locator('.standing')).toContainText('Ranked');
      expect(await shown(page)).not.toEqual(cards);
    });
  }
});

test('a tile says so for as long as it would open a game whose time is up', async ({ page }) => {
  await page.clock.install();
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await page.goto(OUTSIDE_THE_APP);
  await moveClock(page, 3 * 86_400_000);
  await page.goto('/');
  await page.locator('.tile', { hasText: 'Time is up' }).click();
  await expect(page.getByRole('button', { name: 'Play on' })).toBeVisible();
});
