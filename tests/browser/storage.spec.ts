import { button, giveName, openGame, pile, playWords, showMore, shown, wonCard } from './board.ts';
import { kill, setHidden } from './device.ts';
import { expect, LEAN, ownEntry, uniqueName } from './fixtures.ts';
import { historyRows } from './history.ts';
import { test } from './network.ts';
import {
  dealRecord,
  nearlyWon,
  OUTSIDE_THE_APP,
  playerRecord,
  store,
  storedGames,
  storedWins,
  waitingWins,
} from './stored.ts';

test.use(LEAN);

const warning = (page) => page.getByText('this game cannot be saved');
const atRisk = (page) => page.getByText('a win is not saved');
const expectStock = (page, left) =>
  expect(pile(page, 's')).toHaveAccessibleName(`Stock: ${left} cards left`);

/** From the next load on, reads work and writes fail, until the page's `isFull` is cleared. */
function fillDisk(page) {
  return page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...record) {
      if (window.isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
      return put.apply(this, record);
    };
  });
}

const freeDisk = (page) => page.evaluate('isFull = false');

test('with no quota left, a ranked game is dealt and played, and the player is told', async ({
  page,
  baseURL,
}) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 1 });
  await openGame(page, '/play/klondike');
  await expect(warning(page)).toBeVisible();
  await page.keyboard.press('d');
  await expectStock(page, 23);
});

test('full: the saved game resumes, and its win is sent from memory', async ({
  page,
  network,
  server,
}) => {
  const name = uniqueName();
  const { record, seed } = await nearlyWon(server);
  await store(page, record, playerRecord('An old name'));
  await fillDisk(page);
  network.cut('/api/');
  await openGame(page, '/play/klondike');
  await expect(warning(page)).toBeVisible();
  // The record on disk is behind, which is no takeover.
  await setHidden(page, true);
  await setHidden(page, false);
  await storedGames(page);
  await button(page, 'finish').click();
  await expect(atRisk(page)).toBeVisible();
  await showMore(page);
  await giveName(page, name, 'TH');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  network.mend();
  await setHidden(page, false);
  await expect(wonCard(page)).toContainText(/Ranked #/);
  await expect(atRisk(page)).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Saved' })).toBeVisible();
  expect(await ownEntry(server, 'klondike', name)).toMatchObject({ seed });
});

test('full, then freed: the win is saved late, and cannot be played over', async ({
  page,
  context,
  network,
  server,
}) => {
  const { record, actions } = await nearlyWon(server);
  await store(page, record);
  await fillDisk(page);
  network.cut('/api/');
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(atRisk(page)).toBeVisible();
  await freeDisk(page);
  await setHidden(page, false);
  await expect(atRisk(page)).toHaveCount(0);
  await page.close();

  const next = await context.newPage();
  await openGame(next, '/play/klondike');
  await expectStock(next, 24);
  expect(await storedWins(next)).toMatchObject([
    { words: actions.split(' '), delivery: { status: { kind: 'waiting' } } },
  ]);
});

test('full, and killed with no warning: the win is found by the next page', async ({
  page,
  network,
  server,
}) => {
  const { record, actions } = await nearlyWon(server);
  await store(page, record);
  await fillDisk(page);
  network.cut('/api/');
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(atRisk(page)).toBeVisible();
  const next = await kill(page);
  await next.goto('/wins');
  await expect.poll(() => storedWins(next)).toMatchObject([{ words: actions.split(' ') }]);
});

test('refused: games last while the page does, and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await openGame(page, '/play/klondike');
  await expect(warning(page)).toBeVisible();
  await page.keyboard.press('d');
  const position = await shown(page);
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.locator('.tile', { hasText: 'FreeCell' }).click();
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.locator('.tile', { hasText: /Klondike.*Resume/ }).click();
  await expect.poll(() => shown(page)).toEqual(position);
});

test('slow to open: play starts without it, and is saved once it answers', async ({
  page,
  context,
}) => {
  // An upgrade that never ends holds up every other open.
  const holder = await context.newPage();
  await holder.goto('/favicon.svg');
  await holder.evaluate(async () => {
    const opening = indexedDB.open('solitaire-th');
    await new Promise((resolve) => {
      opening.onupgradeneeded = () => {
        const busy = opening.result.createObjectStore('busy');
        const spin = () => busy.count().addEventListener('success', spin);
        resolve(spin());
      };
    });
  });
  await openGame(page, '/play/klondike');
  await expect(warning(page)).toBeVisible();
  await holder.close();
  await page.keyboard.press('d');
  await expect(warning(page)).toHaveCount(0);
  await page.reload();
  await expectStock(page, 23);
});

test('closed under the app: the win is saved all the same', async ({ page, network, server }) => {
  const { record, actions } = await nearlyWon(server);
  await store(page, record);
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      window.connection = this;
      return transaction.apply(this, options);
    };
  });
  network.cut('/api/');
  await openGame(page, '/play/klondike');
  await button(page, 'finish').evaluate((finish) => {
    window.connection.close();
    finish.click();
  });
  await expect(wonCard(page)).toContainText('Waiting');
  await expect(atRisk(page).or(warning(page))).toHaveCount(0);
  expect(await storedWins(page)).toMatchObject([{ words: actions.split(' ') }]);
});

test('a reload that overtakes the saving loses neither the last moves nor the win', async ({
  page,
  context,
  server,
}) => {
  const { record, rest, actions } = await nearlyWon(server, { short: 2 });
  await store(page, record);
  const other = await context.newPage();
  await other.goto(OUTSIDE_THE_APP);

  async function playAndReload(words) {
    await page.locator('[data-card]').first().waitFor();
    // A transaction that keeps going holds up every other.
    await other.evaluate(() => {
      window.isHolding = true;
      return new Promise((resolve) => {
        indexedDB.open('solitaire-th').onsuccess = ({ target }) => {
          const games = target.result
            .transaction('dealRecords', 'readwrite')
            .objectStore('dealRecords');
          const hold = () => {
            resolve();
            if (window.isHolding) games.count().onsuccess = hold;
          };
          games.count().onsuccess = hold;
        };
      });
    });
    await playWords(page, words);
    const position = await shown(page);
    await page.reload();
    await other.evaluate('window.isHolding = false');
    await expect.poll(() => shown(page)).toEqual(position);
  }

  await page.goto('/play/klondike');
  await playAndReload(rest.slice(0, 2));
  await playAndReload(rest.slice(2));
  await expect(wonCard(page)).toContainText('Needs a name');
  expect(await storedWins(page)).toMatchObject([{ words: actions.split(' ') }]);
});

test('damaged records are reported, and the others survive', async ({ page, server }) => {
  const name = uniqueName();
  const [whole, [, , win], player] = await waitingWins(server, 2, name);
  const { saved, record } = await nearlyWon(server);
  const damagedWin = { ...win, times: null };
  const games = { spider1: { words: ['00'], times: [1] }, spider2: { words: ['s'], times: [] } };
  await store(
    page,
    whole,
    player,
    dealRecord(damagedWin),
    ['tickets', 'kept', { ticket: 7 }],
    record,
    ...Object.entries(games).map(([game, log]) => dealRecord({ ...saved, ...log, game, id: game })),
  );

  await page.goto('/wins');
  await expect(page.getByText('1 saved game could not be read')).toBeVisible();
  await expect(historyRows(page)).toHaveText([/Ranked/]);
  expect(await storedWins(page)).toContainEqual(damagedWin);
  for (const game of Object.keys(games)) {
    await page.goto(`/play/${game}`);
    await expect(page.locator('.notice')).toContainText('The saved game could not be read');
    await expect(page.locator('.standing')).toContainText('Ranked');
  }
  await page.goto('/play/klondike');
  await expect(button(page, 'finish')).toBeVisible();
});

test('a screen that breaks, or never comes, shows a way back and keeps the win', async ({
  page,
  network,
  server,
}) => {
  const name = uniqueName();
  const { record, seed } = await nearlyWon(server);
  const trouble = page.getByRole('alert').filter({ hasText: 'Something went wrong' });
  await store(page, record, playerRecord(name));
  network.cut('/assets/EndCard');
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect.poll(() => storedWins(page)).toHaveLength(1);
  // Only a new page gets the file, as after a deploy.
  page.once('framenavigated', () => network.mend());
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await expect(wonCard(page)).toContainText(/Ranked #/);
  expect(await ownEntry(server, 'klondike', name)).toMatchObject({ seed });

  await page.evaluate('Date.prototype.toLocaleDateString = null');
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Me', exact: true }).click();
  await trouble.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Me', exact: true }).click();
  await expect(historyRows(page)).toContainText('Ranked');
});
