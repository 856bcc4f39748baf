// `npm run make -- sample`: uses the built product as players and an operator would, and keeps all that it
// stored, and the app itself, in the next numbered folder here.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../dist/cli/server.js';
import { makeDate, today } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { signTicket } from '../../worker/tickets.ts';
import {
  askCoach,
  button,
  clockSeconds,
  giveName,
  openGame,
  openKnown,
  openSheet,
  playWords,
  showMore,
  wonCard,
} from '../browser/board.ts';
import { nearlyWinDaily } from '../browser/daily-play.ts';
import { expect, test } from '../browser/fixtures.ts';
import { leaveGame } from '../browser/leaving.ts';
import { pause } from '../browser/presses.ts';
import { winRanked } from '../browser/ranked.ts';
import { nearlyWon, store, stored, storedWins } from '../browser/stored.ts';
import { packApp } from './app.ts';
import { dumpD1 } from './d1.ts';
import { dumpDevice } from './device.ts';
import {
  answerCases,
  FRIEND,
  fillTables,
  ISSUED_AT,
  keyOf,
  makeCases,
  readReplies,
  SECRET,
} from './site.ts';

const TODAY = makeDate(today());

/** A second person wins today's deal, and follows a friend. */
async function joinContest(page) {
  await page.goto(`/daily/freecell/${TODAY}`);
  const last = await nearlyWinDaily(page, TODAY);
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(9);
  await playWords(page, last);
  await showMore(page);
  await page.locator('[name="name"]').fill('Sample at first');
  await page.locator('.name-form').getByLabel('Someone else is playing').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(async () => (await storedWins(page)).at(-1).delivery.reply?.player?.name)
    .toBe('Sample at first');
  await page.goto(`/player/${await playerIdOf(FRIEND.key)}`);
  await button(page, 'follow').click();
  await button(page, 'unfollow').waitFor();
}

/** The owner wins once with the network, and then wins and takes a new name without it. */
async function playAsOwner(page, server) {
  const finish = async (state) => {
    await store(page, (await nearlyWon(server)).record);
    await openGame(page, '/play/klondike');
    await button(page, 'finish').click();
    await wonCard(page).locator(`[data-state="${state}"]`).waitFor();
  };
  await finish('ranked');
  await page.context().route(/\/api\/(wins|players)$/, (route) => route.abort());
  await finish('waiting');
  await page.goto('/wins');
  await giveName(page, 'Sample owner', 'TH');
}

/** Must leave something in every store. Gives the request that the waiting win is sent with. */
async function useApp(page, server) {
  const context = page.context();
  const json = await signTicket(SECRET, keyOf('b'), ISSUED_AT);
  await context.route('**/api/tickets', (route) => route.fulfill({ json }));
  await page.goto('/settings');
  for (const label of ['Four-colour deck', 'Left-handed', 'Large print'])
    await page.getByLabel(label).check();
  await page.locator('[name="theme"][value="dark"]').check();
  await page.goto('/');
  await openSheet(page);
  await pause(page);
  await page.getByRole('radio', { name: 'Any' }).check();

  // The first win is spoilt whenever it is sent, to be refused.
  let spoiltDeal = null;
  await context.route('**/api/wins', (route) => {
    const win = route.request().postDataJSON();
    spoiltDeal ??= win.deal;
    return route.continue({ postData: win.deal === spoiltDeal ? { ...win, times: [] } : win });
  });
  await openGame(page, '/play/freecell');
  await winRanked(page);
  await expect(wonCard(page)).toContainText('Refused');

  await context.route('**/api/tickets', (route) => route.abort());
  await openGame(page, '/play/freecell');
  await winRanked(page);
  await giveName(page, 'Sample สมชาย', 'TH');
  await expect(wonCard(page)).toContainText('in Thailand');
  await page.goto('/tables/freecell');
  await expect(page.getByRole('row', { name: 'Sample' })).toBeVisible();

  await context.route('**/api/wins', (route) =>
    route.request().postDataJSON().game === 'freecell' ? route.abort() : route.continue(),
  );
  await openGame(page, '/play/freecell');
  const isNew = (request) =>
    request.url().endsWith('/api/wins') && request.postDataJSON().deal !== spoiltDeal;
  const sent = page.waitForRequest(isNew, { timeout: 0 });
  await winRanked(page);
  const waiting = (await sent).postDataJSON();

  await joinContest(page);
  await playAsOwner(page, server);
  await openGame(page, '/play/golf');
  await playWords(page, ['s', 's']);
  await leaveGame(page);
  await openGame(page, '/play/klondike');
  await playWords(page, ['s', 's', 'u', 's']);
  const { words } = await openKnown(page, 'spider1');
  await playWords(page, words.slice(0, 5));

  await openGame(page, '/play/tripeaks?relaxed');
  await playWords(page, ['s', 's']);
  await button(page, 'pause').click();
  await button(page, 'resume').waitFor();

  await openGame(page, '/daily/freecell');
  await askCoach(page);
  await pause(page);
  await page.getByRole('button', { name: 'Use the coach' }).click();
  await pause(page);
  await page.getByRole('button', { name: 'Play out' }).click();
  await wonCard(page).waitFor({ timeout: 0 });
  await page.getByRole('link', { name: 'Menu' }).click();
  await openSheet(page);
  await pause(page);
  for (const name of ['Winnable', 'Easy']) {
    await page.getByRole('radio', { name }).check();
    const before = (await stored(page, 'proved')).length;
    await expect.poll(async () => (await stored(page, 'proved')).length).toBeGreaterThan(before);
  }
  await page.getByRole('radio', { name: 'Any' }).check();
  return waiting;
}

function writeSample(files) {
  const here = test.info().project.testDir;
  const folder = join(here, String(readdirSync(here).filter(Number).length + 1));
  mkdirSync(folder);
  for (const [name, value] of Object.entries(files)) {
    const text = JSON.stringify(value, null, 1).replace(/\[[\d\s,]+\]/g, (numbers) =>
      numbers.replace(/\s/g, ''),
    );
    writeFileSync(join(folder, `${name}.json`), `${text}\n`);
  }
  return folder;
}

async function savePlayer(page) {
  await page.goto('/settings');
  const download = page.waitForEvent('download');
  await button(page, 'export').click();
  return download;
}

async function whileServing(settings, use) {
  const server = await startServer({ port: 0, ...settings });
  return use({ ...server, ...settings }).finally(server.stop);
}

test('make a sample of the stored data', async ({ browser, folder: dataDir }) => {
  test.slow();
  writeFileSync(join(dataDir, 'ticket-secrets'), SECRET);
  const holding = { dataDir, hold: true };
  const asked = await whileServing(holding, (server) => makeCases(server, dataDir));
  const { waiting, playerFile, device } = await whileServing({ dataDir }, async (server) => {
    await fillTables(server);
    // Background Sync would send the win that has to wait.
    const options = { baseURL: server.url, serviceWorkers: 'block', timezoneId: 'UTC' };
    const page = await browser.newPage(options);
    return {
      waiting: await useApp(page, server),
      playerFile: await savePlayer(page),
      device: await dumpDevice(page),
    };
  });
  const answers = await whileServing(holding, async (server) => ({
    cases: await answerCases(server, asked),
    replies: await readReplies(server),
  }));

  for (const [store, records] of Object.entries(device.stores)) {
    expect(records, `useApp must fill the store "${store}"`).not.toEqual({});
  }
  const folder = writeSample({
    device,
    d1: await dumpD1(dataDir),
    server: { secret: SECRET, madeAt: Date.now(), waiting, ...answers },
  });
  await playerFile.saveAs(join(folder, 'player.json'));
  packApp('dist/app', join(folder, 'app.json.br'));
});
