import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../dist/cli/server.js';
import { inCheckout } from '../../scripts/root.js';
import { parseSettings } from '../../src/play/preferences/settings.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import { positionsOf } from '../games.ts';
import { restoreD1 } from '../samples/d1.ts';
import { restoreDevice } from '../samples/device.ts';
import { button, clockSeconds, expectPosition, follow, openGame, openSheet } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { historyRows } from './history.ts';

const SAMPLES = inCheckout('tests/samples');
const CLOSED_FOR_SECONDS = 120;

// Background Sync would send the waiting win before the test has seen it wait.
test.use(LEAN);
// Settings offers vibration only on a touch screen.
test.use({ hasTouch: true });

async function expectSettings(page, settings) {
  const { winnableOnly, wantedDeals = 'winnable', language, relaxed = false, ...others } = settings;
  await follow(page, '/settings');
  await expect(page.locator('[name=language]')).toHaveValue(language);
  // The first is no longer a setting, and Settings shows one clock's switch at a time.
  const unshown = ['dimBlocked', relaxed ? 'hideClock' : 'relaxedClock'];
  for (const [name, value] of Object.entries(others)) {
    if (unshown.includes(name)) continue;
    const isSwitch = typeof value === 'boolean';
    const control = page.locator(`[name="${name}"]${isSwitch ? '' : `[value="${value}"]`}`);
    await expect(control).toBeChecked({ checked: value !== false });
  }
  await follow(page, '/');
  await openSheet(page);
  await expect(page.locator('[name=relaxed]')).toBeChecked({ checked: relaxed });
  await expect(page.locator('[name=wantedDeals]:checked')).toHaveValue(
    winnableOnly ? wantedDeals : 'any',
  );
}

async function expectGames(page, { games, tickets }) {
  const begun = Object.values(games).filter(({ won, words }) => !won && words.length > 0);
  for (const { game, seed, words } of begun.filter(({ relaxed }) => relaxed)) {
    await page.goto(`/play/${game}?relaxed`);
    await button(page, 'resume').click();
    await expectPosition(page, game, positionsOf(game, seed, words).at(-1));
  }
  for (const { game, seed, words, standing } of begun.filter(({ relaxed }) => !relaxed)) {
    const isChosen = standing === 'chosen';
    await openGame(page, isChosen ? `/play/${game}/${seed}` : `/play/${game}`);
    await expectPosition(page, game, positionsOf(game, seed, words).at(-1));
    await expect(page.locator('.standing')).toContainText(isChosen ? 'Practice' : 'Ranked');
    expect(await clockSeconds(page)).toBeGreaterThanOrEqual(CLOSED_FOR_SECONDS);
  }
  const { key, used } = tickets.kept;
  const next = await dealSeed(key, 'freecell', used.freecell);
  await openGame(page, '/play/freecell');
  await expectPosition(page, 'freecell', positionsOf('freecell', next, [])[0]);
}

async function expectTables(page, { tables }) {
  for (const [path, seen] of Object.entries(tables)) {
    // A look-up of one row is no page.
    if (path.includes('limit=')) continue;
    await follow(page, `/tables/${path}`);
    await expect(page.locator('tbody bdi')).toHaveText(seen.page.entries.map(({ name }) => name));
  }
}

async function expectFriends(page, { player: { friends = [] } }) {
  await follow(page, '/tables?among=friends');
  await page.getByText(friends.length > 0 ? 'Following' : 'You follow nobody').waitFor();
  await expect(page.locator('details bdi')).toHaveText(friends.map(({ name }) => name));
}

async function expectStatistics(page, { deals = {} }) {
  const pathOf = ({ game, ranked }) => `/stats/${game}?${ranked ? 'ranked' : 'practice'}`;
  for (const path of new Set(Object.values(deals).map(pathOf))) {
    await follow(page, path);
    const listed = Object.values(deals).filter((deal) => !deal.untouched && pathOf(deal) === path);
    await expect(historyRows(page)).toHaveCount(listed.length);
    for (const { ranked, id, seed } of listed.filter(({ win }) => win)) {
      await page.locator(`[href="/replay/${seed}${ranked ? '' : `?deal=${id}`}"]`).click();
      await expect(page.getByRole('slider')).toBeVisible();
      await page.goBack();
    }
  }
}

async function expectReviews(page, { wins, pastGames = {} }) {
  await follow(page, '/recent');
  for (const id of [Object.keys(wins)[0], ...Object.keys(pastGames)]) {
    await page.locator(`[href^="/review/"][href$="${id}"]`).click();
    await expect(page.getByRole('heading', { name: 'Longest pauses' })).toBeVisible();
    await page.goBack();
  }
}

const statesShown = (page) =>
  page.locator('[data-state]').evaluateAll((all) => all.map((each) => each.dataset.state));

const latestFirst = (wins) => wins.toSorted((a, b) => b.wonAt - a.wonAt);

/** Each sample's refused win is honest, and was spoilt on its way. */
const statesOnceSent = (wins) => wins.map(() => 'ranked');

for (const sample of readdirSync(SAMPLES).filter(Number)) {
  const read = (file) => JSON.parse(readFileSync(join(SAMPLES, sample, `${file}.json`), 'utf8'));
  const { secret, madeAt } = read('server');
  const device = read('device');
  const { stores } = device;

  const withSample = test.extend({
    baseURL: async ({ folder: dataDir }, use) => {
      writeFileSync(join(dataDir, 'ticket-secrets'), secret);
      await restoreD1(dataDir, read('d1'));
      const server = await startServer({ port: 0, dataDir });
      await use(server.url);
      await server.stop();
    },
  });

  withSample(
    `sample ${sample} opens whole offline, and its win is then ranked`,
    async ({ page }) => {
      await page.clock.setFixedTime(madeAt + CLOSED_FOR_SECONDS * 1000);
      await restoreDevice(page, device);
      let isOnline = false;
      await page.route('**/api/**', (route) => (isOnline ? route.continue() : route.abort()));

      await page.goto('/wins');
      const wins = Object.values({ ...stores.wins, ...stores.dailyWins });
      const states = latestFirst(wins).map(({ state }) => state);
      await expect.poll(() => statesShown(page)).toEqual(states);
      await expect(page.locator('[name="name"]')).toHaveValue(stores.player.player.name);
      await expect(page.locator('[name="country"]')).toHaveValue(stores.player.player.country);
      await expectSettings(page, JSON.parse(device.localStorage['solitaire-th:settings']));
      await expectTables(page, stores);
      await expectFriends(page, stores);
      await expectStatistics(page, stores);
      await expectReviews(page, stores);
      await expectGames(page, stores);

      isOnline = true;
      await page.goto('/wins');
      await expect.poll(() => statesShown(page)).toEqual(statesOnceSent(wins));
      for (const { id, player } of stores.player.keys ?? []) {
        const shown = async () => (await page.request.get(`/api/players/${id}`)).json();
        await expect.poll(shown).toMatchObject(player);
      }

      // Plain names have become players, and no row is left under one.
      for (const { game, player } of wins.filter((win) => win.player && !win.daily)) {
        const path = `/api/tables/${game}?name=${encodeURIComponent(player.name)}`;
        await expect.poll(async () => (await (await page.request.get(path)).json()).own).toBeNull();
      }
    },
  );

  // The first release saved no file.
  const playerFile = join(SAMPLES, sample, 'player.json');
  if (!existsSync(playerFile)) continue;

  withSample(`sample ${sample}’s file brings its player to a new device`, async ({ page }) => {
    const { player, friends, wins, settings } = read('player').data;
    await page.goto('/settings');
    await page.locator('input[type="file"]').setInputFiles(playerFile);
    await expect(page.getByText(`${wins.length} ranked wins added`)).toBeVisible();
    // A file holds only what its player chose, and the rest are today's defaults.
    await expectSettings(page, { ...parseSettings({}), ...settings });
    await expectFriends(page, { player: { friends } });

    await page.goto('/wins');
    await expect(page.locator('[name="name"]')).toHaveValue(player.name);
    await expect.poll(() => statesShown(page)).toEqual(statesOnceSent(wins));
  });
}
