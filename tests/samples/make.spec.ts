// `npm run sample`: uses the built product as a player would, and keeps all that it stored in the
// next numbered folder here.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../dist/cli/server.js';
import { makeDate, today, weekOf } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { signTicket } from '../../worker/tickets.ts';
import {
  button,
  clockSeconds,
  giveName,
  openGame,
  openKnown,
  playWords,
  showMore,
  wonCard,
} from '../browser/board.ts';
import { nearlyWinDaily } from '../browser/daily-play.ts';
import { expect, postWin, test } from '../browser/fixtures.ts';
import { leaveGame } from '../browser/leaving.ts';
import { pause } from '../browser/presses.ts';
import { winRanked } from '../browser/ranked.ts';
import { stored } from '../browser/stored.ts';
import { honestWins } from '../honest-wins.ts';
import wonDeals from '../worker/won-deals.json' with { type: 'json' };
import { dumpD1 } from './d1.ts';
import { dumpDevice } from './device.ts';

const SECRET = 'a-secret-for-samples-that-is-long-enough';
/** Long past, so that the waiting win is possible by any machine's clock. */
const ISSUED_AT = Date.UTC(2024, 0, 1);
const PLAYERS = [
  { name: 'มะลิ', country: 'TH' },
  { name: 'O’Brien 🂡', country: 'IE' },
  { name: 'Åsa', country: 'SE' },
  { name: 'ÅSA', country: 'TH' },
  undefined,
];

const TODAY = makeDate(today());

const keyOf = (digit) => digit.repeat(32);
const FRIEND = { name: 'Åsa', country: 'NO', key: keyOf('c') };

/** Wins of several games, timed both ways, named, renamed and unnamed. */
async function fillTables(server) {
  const { ticket } = await signTicket(SECRET, wonDeals.key, ISSUED_AT);
  for (const [index, win] of wonDeals.wins.entries()) {
    const times = win.actions.split(' ').map((_, nth) => nth * (900 + index));
    const player = PLAYERS[index % PLAYERS.length];
    await postWin(server, { ...win, times, ticket, offline: true, player });
  }
  for (const [index, win] of (await honestWins(keyOf('a'), 3)).entries()) {
    const live = await signTicket(SECRET, keyOf('a'), Date.now() - win.times.at(-1));
    for (const naming of [0, 1]) {
      const player = PLAYERS[index + naming];
      await postWin(server, { ...win, ticket: live.ticket, player, naming });
    }
  }
  const [win] = await honestWins(keyOf('d'), 1);
  const owned = await signTicket(SECRET, keyOf('d'), ISSUED_AT);
  await postWin(server, { ...win, ticket: owned.ticket, offline: true, player: FRIEND });
}

/** A held and reported win, a banned one, and the operator's settings. Gives the wins' ids. */
async function moderate(dataDir) {
  const server = await startServer({ port: 0, dataDir, hold: true });
  const { ticket } = await signTicket(SECRET, keyOf('e'), ISSUED_AT);
  const wins = await honestWins(keyOf('e'), 2);
  for (const [nth, name] of ['Admin', 'Banned'].entries()) {
    await postWin(server, { ...wins[nth], ticket, offline: true, player: { name, country: 'TH' } });
  }
  const body = JSON.stringify({ winId: wins[0].seed, reason: 'name' });
  await fetch(`${server.url}/api/reports`, { method: 'POST', body });
  await server.stop();
  for (const command of ['ban Banned', 'floor golf 10', 'words add casino']) {
    execFileSync(process.execPath, ['dist/cli/main.js', ...command.split(' '), '--data', dataDir]);
  }
  return wins.map(({ seed }) => seed);
}

/** A second person wins today's deal, owns their rows and follows a friend. */
async function joinContest(page) {
  await page.goto(`/daily/freecell/${TODAY}`);
  const last = await nearlyWinDaily(page, TODAY);
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(9);
  await playWords(page, last);
  await showMore(page);
  await page.locator('[name="name"]').fill('Sample owner');
  await page.getByLabel('Someone else is playing').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await pause(page);
  await button(page, 'own').click();
  await expect
    .poll(async () => (await stored(page, 'dailyWins'))[0].reply?.player?.id)
    .toBeTruthy();
  await page.goto(`/player/${await playerIdOf(FRIEND.key)}`);
  await button(page, 'follow').click();
  await button(page, 'unfollow').waitFor();
}

/** Must leave something in every store. Gives the request that the waiting win is sent with. */
async function useApp(page) {
  const context = page.context();
  const json = await signTicket(SECRET, keyOf('b'), ISSUED_AT);
  await context.route('**/api/tickets', (route) => route.fulfill({ json }));
  await page.goto('/settings');
  for (const label of ['Four-colour deck', 'Left-handed', 'Large print'])
    await page.getByLabel(label).check();
  await page.locator('[name="theme"][value="dark"]').check();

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

  await context.route('**/api/wins', (route) => route.abort());
  await openGame(page, '/play/freecell');
  const isNew = (request) =>
    request.url().endsWith('/api/wins') && request.postDataJSON().deal !== spoiltDeal;
  const sent = page.waitForRequest(isNew, { timeout: 0 });
  await winRanked(page);
  const waiting = (await sent).postDataJSON();

  await joinContest(page);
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
  await button(page, 'coach').click();
  await pause(page);
  await page.getByRole('button', { name: 'Use the coach' }).click();
  await pause(page);
  await page.getByRole('button', { name: 'Play out' }).click();
  await wonCard(page).waitFor({ timeout: 0 });
  await page.getByRole('link', { name: 'Menu' }).click();
  for (const name of ['Winnable', 'Easy']) {
    await page.getByRole('radio', { name }).check();
    const before = (await stored(page, 'proved')).length;
    await expect.poll(async () => (await stored(page, 'proved')).length).toBeGreaterThan(before);
  }
  await page.getByRole('radio', { name: 'Any' }).check();
  return waiting;
}

/** Every table that has a row, and every replay on one, by address. */
async function readReplies(server, moderated) {
  const replies = {};
  const read = async (path) => {
    replies[path] = await (await fetch(server.url + path)).json();
    return replies[path];
  };
  for (const game of new Set(wonDeals.wins.map((win) => win.game))) {
    for (const filter of ['', '&country=TH', '&timing=server']) {
      const { entries } = await read(`/api/tables/${game}?name=%C3%A5sa${filter}`);
      for (const { seed } of entries) await read(`/api/wins/${seed}`);
    }
  }
  for (const winId of moderated) await read(`/api/wins/${winId}`);
  await read(`/api/daily/freecell/${TODAY}`);
  await read(`/api/tables/klondike?period=${weekOf(Date.now())}`);
  await read(`/api/tables/klondike?players=${await playerIdOf(FRIEND.key)}`);
  return replies;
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
}

test('make a sample of the stored data', async ({ browser, folder: dataDir }) => {
  test.slow();
  writeFileSync(join(dataDir, 'ticket-secrets'), SECRET);
  const moderated = await moderate(dataDir);
  const server = await startServer({ port: 0, dataDir });
  await fillTables(server);
  // Background Sync would send the win that has to wait.
  const page = await browser.newPage({
    baseURL: server.url,
    serviceWorkers: 'block',
    timezoneId: 'UTC',
  });
  const waiting = await useApp(page);
  const device = await dumpDevice(page);
  const replies = await readReplies(server, moderated);
  await server.stop();

  // Summaries start at 100 deals, and are made afresh from the other stores.
  const { summaries, ...stores } = device.stores;
  for (const [store, records] of Object.entries(stores)) {
    expect(records, `useApp must fill the store "${store}"`).not.toEqual({});
  }
  writeSample({
    device,
    d1: await dumpD1(dataDir),
    server: { secret: SECRET, madeAt: Date.now(), waiting, replies },
  });
});
