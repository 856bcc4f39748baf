import { execFileSync } from 'node:child_process';
import { honestWins } from '../honest-wins.ts';
import { button, giveName, openGame, submitName, wonCard } from './board.ts';
import { expect, LEAN, pastTicket, postWin, test, uniqueName } from './fixtures.ts';
import { history, ownName } from './owning.ts';
import { winUnnamed } from './ranked.ts';
import { nearlyWon, store, storedDeals } from './stored.ts';

const NAMES = [
  '<img src onerror=a>',
  '</bdi><h1>&amp;',
  "'; DROP TABLE wins--",
  'مرحبا بالعالم 12!',
  'שלום (1) abc',
  '👨‍👩‍👧'.repeat(20),
  '🀄'.repeat(20),
  'W'.repeat(20),
  '﷽'.repeat(20),
  'ก้้้้'.repeat(20),
];

test.use(LEAN);
test.use({ viewport: { width: 320, height: 568 } });

/** Whatever sticks out of the screen or scrolls sideways, among `selector` and its ancestors. */
function overflowing(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const chain = (element) => (element ? [element, ...chain(element.parentElement)] : []);
    const scrolls = (element) =>
      getComputedStyle(element).overflowX === 'auto' && element.scrollWidth > element.clientWidth;
    const sticksOut = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < 0 || right > innerWidth;
    };
    const all = new Set(elements.flatMap(chain));
    return [...all].filter((each) => scrolls(each) || sticksOut(each)).map((e) => e.textContent);
  });
}

test('awkward names show as text and keep a leaderboard in shape', async ({
  page,
  emptyServer,
}) => {
  const { ticket, key } = await pastTicket(emptyServer, 3_600_000);
  for (const [index, win] of (await honestWins(key, NAMES.length)).entries()) {
    const player = { name: NAMES[index], country: 'TH' };
    await postWin(emptyServer, { ...win, ticket, offline: true, player });
  }
  await page.goto(`${emptyServer.url}/tables/klondike`);
  await expect(page.locator('tbody bdi')).toHaveText(NAMES);
  await expect(page.locator('tbody bdi *')).toHaveCount(0);
  expect(await overflowing(page, 'tbody bdi, tbody .time')).toEqual([]);

  const rows = await page.locator('tbody tr').evaluateAll((all) =>
    all.map((row) => {
      const box = (selector) => row.querySelector(selector).getBoundingClientRect();
      const isInOrder =
        box('.place').right <= box('bdi').left && box('bdi').right <= box('.time').left;
      return { isInOrder, isShort: row.offsetHeight < innerHeight / 4 };
    }),
  );
  expect(rows).toEqual(NAMES.map(() => ({ isInOrder: true, isShort: true })));
});

test('the player’s own awkward name fits the result card and Me', async ({ page, server }) => {
  await winUnnamed(page, server);
  const list = await page.context().newPage();
  await list.goto('/wins');
  for (const name of NAMES) {
    await giveName(page, name, 'TH');
    await expect(ownName(list)).toHaveText(name);
    await expect(wonCard(page)).toContainText('in Thailand');
    expect(await overflowing(page, '[data-result] input')).toEqual([]);
    expect(await overflowing(list, '.win-list .time, header bdi')).toEqual([]);
    const { height } = await history(list).boundingBox();
    expect(height, name).toBeLessThan(page.viewportSize().height / 3);
  }
});

test('a banned name is not called saved, or put on later wins, and another ranks them', async ({
  page,
  server,
}) => {
  const banned = uniqueName();
  execFileSync(process.execPath, ['dist/cli/main.js', 'ban', banned, '--data', server.dataDir]);
  await winUnnamed(page, server);
  await submitName(page, banned, 'TH');
  await expect(wonCard(page)).toContainText('does not take this name. Please give another');
  await expect(wonCard(page)).toContainText('Needs a name');
  await expect(page.locator('.name-form button')).toHaveText('Save');

  await winUnnamed(page, server);
  await expect(wonCard(page)).toContainText('Please give another');
  await giveName(page, uniqueName(), 'TH');
  await page.goto('/wins');
  await expect(page.locator('.win-state b')).toHaveText(['Ranked', 'Ranked']);
});

test('a pasted name is saved as it looks', async ({ page, server }) => {
  const name = `${uniqueName().slice(0, 12)} می\u200Cرود`;
  await winUnnamed(page, server);
  await giveName(page, `\u200F${name}\u202C\u200B`, 'TH');
  await expect(wonCard(page)).toContainText('in Thailand');
  await expect(page.getByRole('textbox')).toHaveValue(name);
});

test('a name left unsaved is not published, and waits in the next form', async ({
  page,
  server,
}) => {
  await winUnnamed(page, server);
  await page.getByRole('textbox').fill('Somchai');
  await button(page, 'new-deal').click();
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Add a name' }).click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Somchai');
  await expect(history(page)).toContainText('Needs a name');
});

test('a first win takes a name as it is typed, and keeps it through a reload', async ({
  page,
  server,
}) => {
  const [box, note] = [page.locator('[name="name"]'), page.locator('.name-form p')];
  await winUnnamed(page, server);
  await expect(box).toBeFocused();
  await page.keyboard.press('A');
  await page.keyboard.press('Enter');
  await expect(note).toContainText('at least 2 characters');
  await page.keyboard.type('nn');
  await expect(box).toHaveValue('Ann');
  await expect(note).toContainText('will be public');
  await expect(box).toHaveAttribute('aria-invalid', 'false');
  expect(await storedDeals(page)).toMatchObject([{ outcome: { kind: 'won' } }]);
  await page.reload();
  await expect(box).toHaveValue('Ann');
});

test('a second win asks no name', async ({ page, server }) => {
  await winUnnamed(page, server);
  await giveName(page, uniqueName(), 'TH');
  await store(page, (await nearlyWon(server)).record);
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(wonCard(page).locator('[data-state="ranked"]')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(wonCard(page)).toBeFocused();
});
