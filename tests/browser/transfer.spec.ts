import { readFileSync } from 'node:fs';
import { devices } from '@playwright/test';
import { playerIdOf } from '../../src/protocol/players.ts';
import { button, openGame, useSettings } from './board.ts';
import { expect, pastTicket, uniqueName } from './fixtures.ts';
import { test } from './network.ts';
import { store, stored, waitingWins } from './stored.ts';

const SAMPLE = 'tests/samples/2/player.json';

test.use({ serviceWorkers: 'block' });

const outcome = (page) => page.locator('.transfer').getByRole('status');
const add = (page, file) => page.locator('input[type="file"]').setInputFiles(file);
const everything = (page) =>
  Promise.all([
    ...['player', 'wins', 'dailyWins', 'deals'].map((name) => stored(page, name)),
    page.evaluate(() => localStorage.getItem('solitaire-th:settings')),
  ]);

async function save(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'export').click(),
  ]);
  return download.path();
}

async function ownerRecords(name) {
  const key = crypto.randomUUID().replaceAll('-', '');
  const player = { name, country: 'TH' };
  const signer = { ...player, key, id: await playerIdOf(key) };
  const kept = { key, id: signer.id, player, naming: 1, isWaiting: false, problem: null };
  return {
    signer,
    records: [
      ['player', 'player', signer],
      ['player', 'keys', [kept]],
    ],
  };
}

test('a file saved with no network carries a player, whose waiting win is then sent', async ({
  page,
  browser,
  network,
  server,
}) => {
  const name = uniqueName();
  const { signer, records } = await ownerRecords(name);
  // As on a flight, one ticket has dealt the win, deals the live game, and has more to deal.
  const kept = await pastTicket(server, 86_400_000);
  const [[, seed, win]] = await waitingWins(server, 1, name, kept);
  await useSettings(page, { theme: 'dark' });
  await store(
    page,
    ...records,
    ['wins', seed, { ...win, player: signer }],
    ['tickets', 'kept', { ...kept, used: {} }],
  );
  network.cut('/api/');
  await openGame(page, '/play/golf');
  await expect.poll(() => stored(page, 'deals')).toMatchObject([{ ranked: true }]);
  const [live] = await stored(page, 'deals');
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
  await expect(outcome(next)).toContainText(/1 win added.*1 key added.*1 setting.*playing as/);
  await expect(next.locator('input[name="theme"][value="dark"]')).toBeChecked();
  await expect(otherTab.locator('[data-state="ranked"]')).toHaveCount(1);

  await add(next, file);
  await expect(outcome(next)).toHaveText('Nothing new was added.');
  expect(await stored(next, 'wins')).toMatchObject([{ reply: { player: { id: signer.id } } }]);
  expect(await stored(next, 'deals')).toEqual([]);
  await phone.close();
});

test('a bad file, a full disk and a cancelled question change nothing; an answer does', async ({
  page,
  network,
}) => {
  network.cut('/api/');
  await store(page, ...(await ownerRecords('<b>Here</b>')).records);
  await page.goto('/settings');
  await expect(button(page, 'export')).toBeVisible();
  const before = await everything(page);
  const buffer = readFileSync(SAMPLE).subarray(0, 3_000);
  await add(page, { name: 'cut.json', mimeType: 'application/json', buffer });
  await expect(outcome(page)).toContainText('cut short');

  const question = page.getByRole('alertdialog');
  const utf16 = Buffer.from(`\uFEFF${readFileSync(SAMPLE, 'ascii')}`, 'utf16le');
  await add(page, { name: 'bare.json', mimeType: 'application/json', buffer: utf16.subarray(2) });
  await expect(outcome(page)).toContainText('another encoding');
  await add(page, { name: 'marked.json', mimeType: 'application/json', buffer: utf16 });
  await expect(question).toContainText('<b>Here</b>');
  await page.keyboard.press('Escape');
  await expect(outcome(page)).toHaveText('Nothing was changed.');

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull && this.name === 'deals') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  const keepFiles = question.getByRole('button', { name: /file’s key Sample owner/ });
  await add(page, SAMPLE);
  await keepFiles.click();
  await expect(outcome(page)).toContainText('Storage is full');
  expect(await everything(page)).toEqual(before);

  await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
  await add(page, SAMPLE);
  await keepFiles.click();
  await expect(outcome(page)).toContainText(/10 deals added.*playing as .Sample owner/);
  expect(await stored(page, 'dailyWins')).toHaveLength(1);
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
