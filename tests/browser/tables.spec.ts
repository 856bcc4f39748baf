import { honestWins } from '../honest-wins.ts';
import { expect, pastTicket, postWin, test } from './fixtures.ts';
import { giveName } from './table.ts';

const rows = (page) => page.locator('tbody tr');

test('tables page, filter, and pin the own row', async ({ page, emptyServer: server }) => {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  for (const [index, win] of (await honestWins(key, 60)).entries()) {
    const player = { name: `Player ${index + 1}`, country: index % 3 ? 'SE' : 'TH' };
    await postWin(server, { ...win, ticket, offline: true, player });
  }
  await page.goto(`${server.url}/wins`);
  await giveName(page, 'player 58', 'TH');

  await page.goto(`${server.url}/tables/klondike`);
  await expect(rows(page)).toHaveCount(50);
  await expect(rows(page).first()).toHaveText(/^1Player 1 .* Thailand1:00\.000Device-timed/);
  await expect(page.locator('tfoot')).toContainText('58Player 58 You');
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows(page)).toHaveCount(60);
  await expect(rows(page).nth(57)).toContainText('58Player 58 You');
  await expect(page.locator('tfoot')).toHaveCount(0);

  await page.getByRole('link', { name: 'Thailand' }).click();
  await expect(rows(page)).toHaveCount(20);
  await expect(rows(page).last()).toContainText('20Player 58 You');
  await page.getByLabel('Other country').selectOption('SE');
  await expect(page.getByText('40 players')).toBeVisible();
  await page.getByLabel('Server-timed only').check();
  await expect(page.getByText('No times yet')).toBeVisible();
  expect(page.url()).toBe(`${server.url}/tables/klondike?country=SE&timing=server`);
});
