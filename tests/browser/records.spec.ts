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
  await expectFigures(page.locator('.all-games'), { Wins: figures.Wins });
}

test('neither a launch nor Statistics reads the records of years of play', async ({ page }) => {
  await addDeals(page, 500);
  await page.route('**/api/**', (route) => route.abort());
  await openStatistics(page, { Deals: 500, Wins: 100 });
  await expect(page.locator('[data-state="ranked"]')).toHaveCount(2);
  // After a migration the wins are queued for their key, once. That write must not be cut short.
  const isQueued = ({ delivery }) => delivery?.status.kind === 'waiting';
  await expect.poll(async () => (await storedDeals(page)).filter(isQueued).length).toBe(100);

  await page.addInitScript(countReads);
  await page.goto('/');
  await expect(page.locator('.todays-deal')).toContainText('Not won yet');
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expectFigures(page.locator('.all-games'), { Wins: 100 });
  // Only the wins that it tries to send.
  expect((await page.evaluate(() => window.reads)).dealRecords).toBeLessThan(40);
});

test('Statistics follows play in another tab, and outlasts a damaged summary', async ({
  page,
  context,
  server,
}) => {
  await addDeals(page, 200);
  await openStatistics(page, { Deals: 200, Wins: 40 });
  await store(page, (await nearlyWon(server)).record);
  await openStatistics(page, { Deals: 201, Wins: 40, 'Wins in a row': 0 });

  const other = await context.newPage();
  await openGame(other, '/play/klondike');
  await other.getByRole('button', { name: 'Finish' }).click();
  await expect(other.getByText('Personal best')).toBeVisible();
  await expectFigures(page, { Deals: 201, Wins: 41, 'Wins in a row': 1 });

  // A deal with no move made is not begun, and one in progress ends no run until it is left.
  await openGame(other, '/play/klondike');
  await expectFigures(page, { Deals: 202, 'Deals begun': 201, Wins: 41, 'Wins in a row': 1 });
  await other.keyboard.press('d');
  await expectFigures(page, { 'Deals begun': 202, 'Wins in a row': 1 });
  await leaveGame(other);
  await expectFigures(page, { Deals: 203, 'Wins in a row': 0 });
  await other.close();

  await store(page, ['dealSummaries', -1, '{"deals":[']);
  await openStatistics(page, { Deals: 203, Wins: 41, 'Share of begun deals won': '20%' });
});
