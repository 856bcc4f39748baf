// Statistics, and what a device with many records reads.
import { openGame } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { leaveGame } from './leaving.ts';
import { addDeals } from './many-records.ts';
import { nearlyWon, store, storedDeals } from './stored.ts';

test.use(LEAN);

/** Runs in the page: counts the records that each store gives, by any way of reading one. */
function countReads() {
  window.reads = { dealRecords: 0 };
  for (const { prototype } of [IDBObjectStore, IDBIndex]) {
    for (const method of ['get', 'getAll', 'openCursor']) {
      const read = prototype[method];
      prototype[method] = function (...query) {
        const request = read.apply(this, query);
        const { name } = this.objectStore ?? this;
        request.addEventListener('success', () => {
          if (name in window.reads) window.reads[name] += [request.result ?? []].flat().length;
        });
        return request;
      };
    }
  }
}

const figure = (within, label) => within.locator(`dt:text-is("${label}") + dd`).first();

async function expectFigures(within, figures) {
  for (const [label, value] of Object.entries(figures)) {
    await expect(figure(within, label), label).toHaveText(`${value}`);
  }
}

async function openStatistics(page, figures) {
  await page.goto('/stats/klondike');
  await expectFigures(page, figures);
}

test('neither a launch nor Me reads the records of years of play', async ({ page }) => {
  await addDeals(page, 500);
  await page.route('**/api/**', (route) => route.abort());
  await openStatistics(page, { 'Games played': 500, Wins: 100 });
  await expect(page.locator('[data-state="ranked"]')).toHaveCount(1);
  // After a migration the wins are queued for their key, once. That write must not be cut short.
  const isQueued = ({ delivery }) => delivery?.status.kind === 'waiting';
  await expect.poll(async () => (await storedDeals(page)).filter(isQueued).length).toBe(100);

  await page.addInitScript(countReads);
  await page.goto('/');
  await expect(page.locator('.today-link')).toHaveAccessibleName(/0 of 5 won/);
  await page.getByRole('link', { name: 'Me', exact: true }).click();
  await expectFigures(page, { Wins: 100 });
  // Only the wins that it tries to send.
  expect((await page.evaluate(() => window.reads)).dealRecords).toBeLessThan(40);
});

test('Me follows play in another tab, and outlasts a damaged summary', async ({
  page,
  context,
  server,
}) => {
  await addDeals(page, 200);
  await openStatistics(page, { 'Games played': 200, Wins: 40 });
  await expect(page.locator('.chart .fastest')).toHaveCount(1);
  await store(page, (await nearlyWon(server)).record);
  await openStatistics(page, { 'Games played': 201, Wins: 40, 'Wins in a row': 0 });

  const other = await context.newPage();
  await openGame(other, '/play/klondike');
  await other.getByRole('button', { name: 'Finish' }).click();
  await expect(other.locator('mark', { hasText: 'Your best' })).toBeVisible();
  await expectFigures(page, { 'Games played': 201, Wins: 41, 'Wins in a row': 1 });

  // A deal with no move made is not begun, and one in progress ends no run until it is left.
  await openGame(other, '/play/klondike');
  await expect.poll(async () => (await storedDeals(page)).length).toBe(202);
  await expectFigures(page, { 'Games played': 201, Wins: 41, 'Wins in a row': 1 });
  await other.keyboard.press('d');
  await expectFigures(page, { 'Games played': 202, 'Wins in a row': 1 });
  await leaveGame(other);
  await expectFigures(page, { 'Games played': 202, 'Wins in a row': 0 });
  await other.close();

  await store(page, ['dealSummaries', -1, '{"deals":[']);
  await openStatistics(page, { 'Games played': 202, Wins: 41, 'Win rate': '20%' });
});
