// Ranked, chosen and daily games of one kind live side by side, and none may cost another.
import { moveClock } from './device.ts';
import { expect } from './fixtures.ts';
import { NEVER, test } from './network.ts';
import { winUnnamed } from './ranked.ts';
import { nearlyWon, OUTSIDE_THE_APP, store, stored } from './stored.ts';
import { button, openKnown, openTable, pile, playWords, shown } from './table.ts';

test.use({ serviceWorkers: 'block' });

const expectStock = (page, left) =>
  expect(pile(page, 's')).toHaveAccessibleName(`Stock: ${left} cards left`);

test('a deal won as ranked can be practised through a reload', async ({ page, server }) => {
  await store(page, (await nearlyWon(server)).record);
  await openTable(page, '/play/klondike');
  await button(page, 'finish').click();
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('link', { name: 'Race it' }).click();
  await expect(page.getByRole('region', { name: 'Race' })).toBeVisible();
  await playWords(page, ['s']);
  await page.reload();
  await expectStock(page, 23);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Race' })).toBeVisible();
});

test('New deal from a chosen deal leaves it for good, and spares a ranked game', async ({
  page,
}) => {
  await openTable(page, '/play/klondike');
  await playWords(page, ['s', 's']);
  await openKnown(page, 'klondike');
  await button(page, 'new-deal').click();
  await expectStock(page, 22);
  await expect(page.locator('.notice')).toContainText('game in progress');
  await expect(page.locator('main')).toBeFocused();
  await page.goto('/stats/klondike?practice');
  await expect(page.getByRole('listitem')).toContainText('Not finished');
});

test('neither a stale menu nor a frozen tab deals over a game', async ({ page, context }) => {
  await page.goto('/');
  const tile = page.getByRole('link', { name: 'Turn one' });
  await tile.waitFor();
  const other = await context.newPage();
  await openTable(other, '/play/klondike');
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
  await openTable(other, '/play/klondike');
  await playWords(other, ['s', 's']);
  await expect.poll(() => stored(other, 'games')).toMatchObject([{ words: ['s', 's'] }]);
  await button(page, 'new-deal').click();
  await expectStock(page, 22);
});

test('a chosen deal comes back whole after another tab has opened a different one', async ({
  page,
  context,
}) => {
  await openKnown(page, 'klondike');
  await playWords(page, ['s', 's']);
  await openTable(await context.newPage(), `/play/klondike/${'b'.repeat(32)}`);
  await page.getByRole('button', { name: 'Play here' }).click();
  await expect(button(page, 'undo')).toBeVisible();
  await expectStock(page, 22);
});

test('pressing New deal again does not start its wait for a ticket again', async ({
  page,
  network,
}) => {
  await page.clock.install();
  await openTable(page, '/play/klondike');
  const first = await shown(page);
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
  await page.clock.runFor(700);
  await page.keyboard.press('n');
  await page.clock.runFor(700);
  await expect.poll(() => shown(page)).not.toEqual(first);
});

test('holding Enter on New deal does not confirm it', async ({ page }) => {
  await openKnown(page, 'klondike');
  await playWords(page, ['s']);
  await button(page, 'new-deal').focus();
  for (let repeats = 0; repeats < 2; repeats++) await page.keyboard.down('Enter');
  await expect(button(page, 'new-deal')).toHaveText('Press again');
});

test("putting the device's clock forward does not give away a ranked seed", async ({ page }) => {
  await page.clock.install();
  await openTable(page, '/play/klondike');
  await page.goto(OUTSIDE_THE_APP);
  await moveClock(page, 2 * 3_600_000);
  await page.goto('/stats/klondike');
  await expect(page.getByRole('listitem')).toHaveText(/In progress$/);
});
