import { readFileSync } from 'node:fs';
import { devices } from '@playwright/test';
import { button, giveName, openGame, useSettings, wonCard } from './board.ts';
import { expect, ownEntry, pastTicket, uniqueName } from './fixtures.ts';
import { test } from './network.ts';
import { becomeOwner, ownName, playerOf, rowOf, states, takeOff } from './owning.ts';
import { winUnnamed } from './ranked.ts';
import {
  playerNamed,
  playerRecord,
  store,
  stored,
  storedDeals,
  storedGames,
  waitingWins,
} from './stored.ts';

const SAMPLE = 'tests/samples/2/player.json';

test.use({ serviceWorkers: 'block' });

const outcome = (page) => page.locator('.transfer').getByRole('status');
const add = (page, file) => page.locator('input[type="file"]').setInputFiles(file);
const everything = (page) =>
  Promise.all([
    playerOf(page),
    stored(page, 'player').then((records) => records.filter(Array.isArray)),
    storedDeals(page),
    page.evaluate(() => localStorage.getItem('solitaire-th:settings')),
  ]);

async function save(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'export').click(),
  ]);
  return download.path();
}

test('a file saved with no network carries a player, whose waiting win is then sent', async ({
  page,
  browser,
  network,
  server,
}) => {
  const name = uniqueName();
  // As on a flight, one ticket has dealt the win, deals the live game, and has more to deal.
  const kept = await pastTicket(server, 86_400_000);
  const records = await waitingWins(server, 1, name, kept);
  await useSettings(page, { theme: 'dark' });
  await store(page, ...records, ['tickets', 'kept', { ...kept, used: {} }]);
  network.cut('/api/');
  await openGame(page, '/play/golf');
  await expect.poll(() => storedGames(page)).toMatchObject([{ mode: { kind: 'ranked' } }]);
  const [live] = await storedGames(page);
  await page.goto('/settings');
  const file = await save(page);
  for (const secret of [live.seed, kept.key]) {
    expect(readFileSync(file, 'ascii')).not.toContain(secret);
  }

  const phone = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' });
  const [next, otherTab] = [await phone.newPage(), await phone.newPage()];
  await otherTab.goto('/wins');
  await expect(otherTab.getByText('Nothing is waiting')).toBeVisible();
  await next.goto('/settings');
  await add(next, file);
  await expect(outcome(next)).toContainText(/1 ranked win added.*1 setting.*playing as/);
  await expect(next.locator('input[name="theme"][value="dark"]')).toBeChecked();
  await expect(otherTab.locator('[data-state="ranked"]')).toHaveCount(1);

  await add(next, file);
  await expect(outcome(next)).toHaveText('Nothing new was added.');
  expect(await storedDeals(next)).toMatchObject([
    { delivery: { reply: { player: { id: playerNamed(name).id } } } },
  ]);
  await phone.close();
});

test('a bad file and a full disk change nothing, and someone else’s file leaves the player apart', async ({
  page,
  network,
}) => {
  network.cut('/api/');
  await store(page, playerRecord('<b>Here</b>'));
  await page.goto('/settings');
  await expect(button(page, 'export')).toBeVisible();
  const before = await everything(page);
  const buffer = readFileSync(SAMPLE).subarray(0, 3_000);
  await add(page, { name: 'cut.json', mimeType: 'application/json', buffer });
  await expect(outcome(page)).toContainText('cut short');

  const utf16 = Buffer.from(`\uFEFF${readFileSync(SAMPLE, 'ascii')}`, 'utf16le');
  await add(page, { name: 'bare.json', mimeType: 'application/json', buffer: utf16.subarray(2) });
  await expect(outcome(page)).toContainText('another encoding');

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull && this.name === 'player') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await add(page, SAMPLE);
  await expect(outcome(page)).toContainText('Storage is full');
  expect(await everything(page)).toEqual(before);

  await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
  await expect(page.getByText(/is merged with .<b>Here<\/b>/)).toBeVisible();
  await page.getByLabel('Someone else is playing').check();
  await add(page, { name: 'marked.json', mimeType: 'application/json', buffer: utf16 });
  await expect(outcome(page)).toContainText(/10 games added.*playing as .Sample owner/);
  await page.goto('/wins');
  await page.locator('[name="name"]').fill('<b>here</b>');
  await expect(page.getByText('You will play as')).toBeVisible();
});

test.describe('in an iPhone’s installed app', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('the file goes to the share sheet, at a second press if the first has lapsed', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      let presses = 0;
      async function share({ files }) {
        if (presses++ === 0) throw new DOMException('', 'NotAllowedError');
        window.shared = JSON.parse(await files[0].text());
      }
      Object.assign(navigator, { standalone: true, canShare: () => true, share });
    });
    await page.goto('/settings');
    await button(page, 'export').press('Enter');
    await expect(outcome(page)).toContainText('Press the button again');
    await button(page, 'export').press('Enter');
    await expect(outcome(page)).toContainText('Your file is');
    expect(await page.evaluate(() => window.shared.format)).toBe('solitaire-th');
  });
});

test.describe('with the server', () => {
  async function addOn(page, file, said) {
    await page.goto('/settings');
    await add(page, file);
    await expect(outcome(page)).toContainText(said);
  }

  async function saveOn(page) {
    await page.goto('/settings');
    return save(page);
  }

  test('a file from before an erasure does not bring back a name that cannot be used', async ({
    page,
    server,
    launch,
  }) => {
    await becomeOwner(page, server);
    const file = await saveOn(page);
    await page.goto('/wins');
    await takeOff(page);
    await expect(states(page)).toHaveText(['Taken off', 'Taken off']);

    const other = await launch({ serviceWorkers: 'block' });
    // It learns of the erasure only as its next win is sent.
    await other.route('**/api/standing', (route) => route.abort());
    await addOn(other, file, '2 ranked wins added');
    await store(other);
    await other.unrouteAll();
    await addOn(page, file, 'Nothing new');
    for (const device of [page, other]) {
      await winUnnamed(device, server);
      await giveName(device, uniqueName(), 'TH');
      await expect(wonCard(device)).toContainText(/Ranked #/);
      await device.goto('/wins');
      await expect(states(device)).toHaveText(['Ranked', 'Taken off', 'Taken off']);
    }
  });

  test('a merge that is made offline says that its wins wait', async ({ page, server, launch }) => {
    const other = await launch({ serviceWorkers: 'block' });
    const { id } = await becomeOwner(other, server);
    await becomeOwner(page, server);
    await page.route('**/api/**', (route) => route.abort());
    await addOn(page, await saveOn(other), 'playing as');
    await page.goto('/wins');
    await expect(states(page).filter({ hasText: 'Waiting' })).toHaveCount(2);

    await page.unroute('**/api/**');
    await page.getByRole('button', { name: 'Sync now' }).click();
    await expect(states(page)).toHaveText(Array(4).fill('Ranked'));
    expect((await playerOf(page)).id).toBe(id);
  });

  test('a file merges two players and names their wins, and the old device follows a rename', async ({
    page,
    server,
    launch,
  }) => {
    const { id } = await becomeOwner(page, server);
    const file = await saveOn(page);

    const other = await launch({ serviceWorkers: 'block' });
    await winUnnamed(other, server);
    const unnamed = await saveOn(other);
    await addOn(page, unnamed, '1 ranked win added');
    await page.goto('/wins');
    await expect(states(page)).toHaveText(['Ranked', 'Ranked', 'Ranked']);

    const [former, renamed] = [uniqueName(), uniqueName()];
    await other.goto('/wins');
    await giveName(other, former, 'TH');
    await expect(states(other)).toHaveText(['Ranked']);
    await addOn(other, file, 'playing as');
    await addOn(other, file, 'Nothing new was added.');
    await other.goto('/wins');
    await giveName(other, renamed, 'TH');
    await expect.poll(() => rowOf(server, id)).toMatchObject({ name: renamed });
    await expect.poll(() => ownEntry(server, 'klondike', former)).toBeNull();

    await page.reload();
    await expect(ownName(page)).toHaveText(renamed);
    await expect(states(page)).toHaveText(['Ranked', 'Ranked', 'Ranked']);
    await expect(page.locator('li bdi')).toHaveCount(0);
    await expect(page.locator('.win-state').last()).toHaveText(/^Ranked #\d+ in the world/);
  });
});
