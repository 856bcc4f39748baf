// Statistics, and what a device with many records reads.
import { openGame } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { addDeals } from './many-records.ts';
import { nearlyWon, store, stored } from './stored.ts';

const YEAR_MS = 365 * 86_400_000;

test.use(LEAN);

/** Runs in the page: counts the records that each store gives, by any way of reading one. */
function countReads() {
  window.reads = { wins: 0, deals: 0 };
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

test('a launch reads only the wins that need something, and Statistics only those it lists', async ({
  page,
}) => {
  await addDeals(page, 500);
  const [held, withdrawn, ...others] = await stored(page, 'wins');
  const unnamed = (win) => ({
    ...win,
    player: null,
    state: 'needs-name',
    reply: { ...win.reply, player: undefined },
  });
  const changed = [
    { ...held, reply: { ...held.reply, held: true } },
    { ...unnamed(withdrawn), withdrawn: true },
    ...others.slice(0, 30).map(unnamed),
  ];
  await store(page, ...changed.map((win) => ['wins', win.seed, win]));
  const sent = new Set();
  await page.route('**/api/wins', (route) => {
    sent.add(route.request().postDataJSON().deal);
    return route.abort();
  });
  // The first visit upgrades the database, and looks over what the older build wrote.
  await openStatistics(page, { Deals: 500, Wins: 100 });

  await page.addInitScript(countReads);
  await page.goto('about:blank');
  const asked = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/wins'));
  await page.goto('/');
  await expect(page.getByText(/^30 wins/)).toBeVisible();
  await expect(page.locator('.todays-deal')).toContainText('Not won yet');
  await asked;
  expect([...sent]).toEqual([held.deal]);
  const atLaunch = await page.evaluate(() => window.reads);
  expect(atLaunch.deals).toBe(0);
  expect(atLaunch.wins).toBeLessThan(20);

  await page.getByRole('link', { name: 'Statistics' }).click();
  await expectFigures(page.locator('.all-games'), { Wins: 100 });
  await expect(page.locator('[data-state]')).toHaveCount(2);
  const inAll = await page.evaluate(() => window.reads);
  expect(inAll.deals).toBe(0);
  expect(inAll.wins).toBeLessThan(60);
});

test('the summary of many deals follows play, and records that were written behind its back', async ({
  page,
  server,
}) => {
  await addDeals(page, 200);
  const { record } = await nearlyWon(server);
  await store(page, record);
  await openGame(page, '/play/klondike');
  await expect.poll(async () => (await stored(page, 'deals')).length).toBe(201);
  await openStatistics(page, { Deals: 201, Wins: 40, 'Wins in a row': 0 });
  await expect
    .poll(() => stored(page, 'summaries'))
    .toContainEqual(expect.objectContaining({ open: [expect.any(String)] }));

  // A deal that the summary holds as unwon is won.
  await openGame(page, '/play/klondike');
  await page.getByRole('button', { name: 'Finish' }).click();
  await expect(page.getByText('Personal best')).toBeVisible();
  await openStatistics(page, { Deals: 201, Wins: 41, 'Wins in a row': 1 });

  // A deal with no move made is not begun, and one in progress ends no run until it is left.
  const deals = async () => (await stored(page, 'deals')).filter(({ untouched }) => !untouched);
  await openGame(page, '/play/klondike');
  await expect.poll(async () => (await stored(page, 'deals')).length).toBe(202);
  await openStatistics(page, { Deals: 202, 'Deals begun': 201, Wins: 41, 'Wins in a row': 1 });
  await openGame(page, '/play/klondike');
  await page.keyboard.press('d');
  await expect.poll(async () => (await deals()).length).toBe(202);
  await openStatistics(page, { 'Deals begun': 202, Wins: 41, 'Wins in a row': 1 });

  await addDeals(page, 10, { endsAt: Date.now() - YEAR_MS });
  await openStatistics(page, { Deals: 212, Wins: 43 });
  const lost = (await deals()).findLast(({ win, coached }) => !win && coached === undefined);
  await store(page, ['deals', lost.id, { ...lost, win: { timeMs: 1_000, wonAt: lost.dealtAt } }]);
  await openStatistics(page, { Deals: 212, Wins: 44, 'Best time': '0:01.000', 'Wins in a row': 2 });
  await store(page, ['summaries', 'deals/klondike', { packed: '[' }]);
  await openStatistics(page, { Deals: 212, Wins: 44, 'Share of begun deals won': '21%' });
});
