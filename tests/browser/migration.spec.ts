// The move from the stores of the releases. `compatibility.spec.ts` opens all that they held.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../dist/cli/server.js';
import { unpackApp } from '../samples/app.ts';
import { dumpDevice, restoreDevice } from '../samples/device.ts';
import { openGame, pile, playWords } from './board.ts';
import { kill } from './device.ts';
import { expect, LEAN } from './fixtures.ts';
import { historyRows } from './history.ts';
import { test } from './network.ts';
import { OUTSIDE_THE_APP, storedDeals } from './stored.ts';

test.use(LEAN);

const device = JSON.parse(readFileSync('tests/samples/2/device.json', 'utf8'));
const { wins, dailyWins, deals, games } = device.stores;
const WINS = Object.keys({ ...wins, ...dailyWins }).length;
const OLD_STORES = ['games', 'pastGames', 'wins', 'dailyWins', 'deals'];

async function oldRecords(page) {
  const { stores } = await dumpDevice(page);
  return OLD_STORES.map((name) => stores[name]);
}

/** Runs in the page: `window.atLastWrite` is called as the migration is about to end. */
function hookLastWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key === 'roster') window.atLastWrite(this);
    return put.call(this, value, key);
  };
}

const INTERRUPTIONS = {
  async 'a full disk'(page) {
    await page.addInitScript(() => {
      window.atLastWrite = () => {
        throw new DOMException('The disk is full', 'QuotaExceededError');
      };
    });
    await page.goto('/wins');
    await page.getByText('will be listed here').waitFor();
    await page.close();
    return page.context().newPage();
  },
  async 'a crash'(page) {
    await page.addInitScript(() => {
      window.atLastWrite = (store) => {
        window.isHeld = true;
        const hold = () => store.count().addEventListener('success', hold);
        hold();
      };
    });
    await page.goto('/wins');
    await page.waitForFunction(() => window.isHeld);
    return kill(page);
  },
};

for (const [cause, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`cut short by ${cause}, it moves nothing, and then moves everything once`, async ({
    page,
    context,
    network,
  }) => {
    network.cut('/api/');
    await restoreDevice(page, device);
    const before = await oldRecords(page);
    await page.addInitScript(hookLastWrite);
    const next = await interrupt(page);
    await next.goto(OUTSIDE_THE_APP);
    expect(await oldRecords(next)).toEqual(before);

    const tabs = [next, await context.newPage()];
    await Promise.all(tabs.map((tab) => tab.goto('/wins')));
    for (const tab of tabs) await expect(historyRows(tab)).toHaveCount(WINS);
    expect((await storedDeals(next)).map(({ id }) => id)).toEqual(Object.keys(deals));
    expect(await oldRecords(next)).toEqual(OLD_STORES.map(() => ({})));
    const { players } = (await dumpDevice(next)).stores.player.roster;
    expect(players.map(({ profile }) => profile.name)).toEqual(['Sample owner', 'Sample สมชาย']);
  });
}

test('it takes in a win that waited in localStorage, and keeps what it cannot read', async ({
  page,
  network,
}) => {
  network.cut('/api/');
  const won = games.freecell;
  const damaged = { ...Object.values(wins)[0], times: null };
  const localStorage = { 'solitaire-th:backup': JSON.stringify([won]) };
  const stores = { games: {}, deals: {}, player: {}, wins: { [damaged.seed]: damaged } };
  await restoreDevice(page, { version: 2, stores, localStorage });
  await page.goto('/wins');
  await expect(page.getByText('1 win waiting')).toBeVisible();
  await expect(page.getByText('1 saved game could not be read')).toBeVisible();
  expect(await storedDeals(page)).toMatchObject([
    { seed: won.seed, words: won.words },
    { damaged },
  ]);
});

test('a game that a tab of the last release plays on with is not lost', async ({
  page,
  context,
  network,
  server,
  folder,
}) => {
  const assetsDir = join(folder, 'app');
  unpackApp('tests/samples/2/app.json.br', assetsDir);
  const released = await startServer({ port: 0, dataDir: join(folder, 'data'), assetsDir });
  network.app = released;
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await page.waitForLoadState('networkidle');
  network.app = server;
  await released.stop();

  const updated = await context.newPage();
  await updated.goto('/stats/klondike');
  await expect(historyRows(updated)).toContainText('In progress');
  await playWords(page, ['s', 's']);
  await expect.poll(async () => (await oldRecords(updated))[0].klondike?.words).toHaveLength(3);
  await page.reload();
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 21 cards left');
  await expect(page.locator('.standing')).toContainText('Ranked');
});
