// Holding and reports, as a player and an operator meet them.
import { honestWins } from '../honest-wins.ts';
import { violationsIn } from './axe.ts';
import { button, giveName, pressNew } from './board.ts';
import { expect, LEAN, ownEntry, pastTicket, postWin } from './fixtures.ts';
import { asPerson, test } from './holding.ts';
import { playerOf } from './owning.ts';
import { pause } from './presses.ts';
import { dealRecord, playerRecord, store, wonDeal } from './stored.ts';

test.use(LEAN);

const state = (page) => page.locator('.win-state');

/** Opens Me on a device with one waiting win, and gives its id. */
async function openWin(page, site, name, play = asPerson) {
  const { ticket, key } = await pastTicket(site, 3_600_000);
  const [win] = await honestWins(key, 1);
  const { seed } = win;
  await store(page, dealRecord(wonDeal(play(win), ticket, Date.now())), playerRecord(name));
  await page.goto('/wins');
  return seed;
}

test('a held win is said to be kept, is sent once, and is ranked once approved', async ({
  page,
  site,
  network,
}) => {
  const evenly = (win) => ({ ...win, times: win.times.map((_, at) => at * 700) });
  const seed = await openWin(page, site, 'Mali', evenly);
  await expect(state(page)).toHaveText(/^Being checked Verified and kept. It goes on/);
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  expect(network.wins).toHaveLength(1);

  await site.operate('approve', seed);
  await page.reload();
  await expect(state(page)).toContainText('Ranked #1 in the world');
});

test('a win under a name that is banned by mistake is kept, and ranked when it is saved after the ban', async ({
  page,
  site,
}) => {
  await site.operate('ban', 'Mali');
  await openWin(page, site, 'Mali');
  await expect(state(page)).toContainText('Needs a name');
  await site.operate('unban', 'Mali');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(state(page)).toContainText('Ranked #1 in the world');
});

test('a held rename outlasts a reload, until the operator decides', async ({ page, site }) => {
  const seed = await openWin(page, site, 'Mali');
  await expect(state(page)).toContainText('Ranked #1');
  const [name, note] = [page.locator('[name="name"]'), page.locator('.name-form p')];

  await giveName(page, 'Admin', 'TH');
  await expect(note).toContainText('is being checked');
  await expect(state(page)).toContainText('under the earlier name');
  const lookedUp = page.waitForResponse('**/api/standing');
  await page.reload();
  await lookedUp;
  await expect(name).toHaveValue('Admin');
  await site.operate('approve', seed);
  await page.reload();
  await expect(note).toContainText('will be public');
  await expect(name).toHaveValue('Admin');

  await giveName(page, 'spam.com', 'TH');
  await expect(note).toContainText('is being checked');
  await site.operate('ban', 'spam.com');
  await page.reload();
  await expect(note).toContainText('so this one stands');
  await expect(name).toHaveValue('Admin');
});

test('a win that is renamed while removed comes back under its new name', async ({
  page,
  site,
}) => {
  const seed = await openWin(page, site, 'Mali');
  await expect(state(page)).toContainText('Ranked #1');
  await site.operate('remove', seed);
  await page.reload();
  await expect(state(page)).toContainText('Refused');
  await giveName(page, 'Noi', 'TH');
  await expect(page.getByRole('button', { name: 'Saved' })).toBeVisible();
  await site.operate('restore', seed);
  expect(await ownEntry(site, 'klondike', 'Noi')).toMatchObject({ seed });
});

test('a held name is on its owner’s page and replay, and on nobody else’s', async ({
  page,
  site,
  launch,
}) => {
  const seed = await openWin(page, site, 'Admin');
  await expect(state(page)).toContainText('Being checked');
  await expect(page.locator('.name-form p')).toContainText('is being checked');
  const { id } = await playerOf(page);
  await page.goto(`/player/${id}`);
  await expect(page.getByRole('heading', { name: 'Admin' })).toBeVisible();

  const stranger = await launch({ serviceWorkers: 'block' });
  for (const [path, said] of [
    [`/player/${id}`, 'name is being checked'],
    [`/replay/${seed}`, 'is on no leaderboard yet'],
  ]) {
    await stranger.goto(path);
    await expect(stranger.getByText(said)).toBeVisible();
    expect(await stranger.content()).not.toContain('Admin');
  }
});

test('a row and a replay are reported, and the operator watches a held win', async ({
  page,
  site,
  network,
}) => {
  const { ticket, key } = await pastTicket(site, 3_600_000);
  const wins = await Promise.all((await honestWins(key, 2)).map(asPerson));
  for (const [nth, name] of ['<b>Bo</b>', 'Admin'].entries()) {
    await postWin(site, { ...wins[nth], ticket, offline: true, player: { name, country: 'TH' } });
  }
  const dialog = page.locator('dialog', { has: button(page, 'report-name') }).last();
  await page.goto('/tables/klondike?period=all');
  await page.locator('tbody button').click();
  await pause(page);
  await button(page, 'report').dblclick();
  await expect(dialog).toContainText('<b>Bo</b>');
  await expect(dialog).toContainText('Nothing about you is stored');
  expect(await violationsIn(page)).toEqual([]);

  network.cut('/api/reports');
  await pause(page);
  await button(page, 'report-name').click();
  await expect(dialog).toContainText('The report was not sent');
  network.mend();
  await pause(page);
  await button(page, 'report-name').dblclick();
  await expect(dialog).toContainText('Reported');
  await page.keyboard.press('Escape');

  await expect(dialog).toHaveCount(0);
  await pressNew(page.getByRole('link', { name: 'Watch' }));
  await expect(page).toHaveURL(/replay/);
  await expect(page.getByRole('slider')).toBeVisible();
  await button(page, 'report').click();
  await pause(page);
  await button(page, 'report-time').click();
  await expect(dialog).toContainText('Reported');

  const listed = (await site.operate('review', '--json', '--ms', '0'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(listed.find(({ held }) => !held)).toMatchObject({
    reasons: ['reported-time', 'reported-name'],
    reports: 2,
  });
  await page.goto(listed.find(({ held }) => held).replay);
  await expect(page.getByText('is on no leaderboard yet')).toBeVisible();
  await expect(page.getByText(/^Verified/)).toBeVisible();
});
