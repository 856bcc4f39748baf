// A name can be corrected, and what is said of a win's place is true.
import { execFileSync } from 'node:child_process';
import { honestWins } from '../honest-wins.ts';
import { button, giveName, openGame, showMore, submitName, wonCard } from './board.ts';
import { expect, LEAN, ownEntry, pastTicket, postWin, uniqueName } from './fixtures.ts';
import { refusal, test } from './network.ts';
import { history, openWins, states } from './owning.ts';
import { pause } from './presses.ts';
import { nearlyWon, store, waitingWins } from './stored.ts';

test.use(LEAN);

const timeUnder = async (server, name, query) =>
  (await ownEntry(server, 'klondike', name, query))?.timeMs;

/** Wins a saved game of about a minute, on a device that has these records too. */
async function winWith(page, server, ...records) {
  await store(page, (await nearlyWon(server)).record, ...records);
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
}

test('the leaderboards follow a corrected name, and a corrected country', async ({
  page,
  server,
}) => {
  const [wrong, right] = [uniqueName(), uniqueName()];
  await openWins(page, server, wrong, 2);
  await expect(states(page)).toHaveText(['Ranked', 'Ranked']);
  await giveName(page, right, 'TH');
  await expect.poll(() => timeUnder(server, right)).toBe(60_000);
  expect(await timeUnder(server, wrong)).toBeUndefined();
  await pause(page);
  await giveName(page, right, 'LA');
  await expect.poll(() => timeUnder(server, right, 'country=TH')).toBeUndefined();
  await expect(page.locator('.win-state')).toHaveText([/1 s off your best/, /in Laos/]);
});

test('a waiting win is never published under a withdrawn name', async ({
  page,
  server,
  network,
}) => {
  const [wrong, right] = [uniqueName(), uniqueName()];
  network.cut('/api/');
  await openWins(page, server, wrong, 1);
  await giveName(page, right, 'TH');
  await page.reload();
  network.mend();
  await expect(states(page)).toHaveText(['Ranked']);
  expect(new Set(network.wins.map(({ player }) => player.name))).toEqual(new Set([right]));
});

test('a rename on the result card lists the player once', async ({ page, server }) => {
  const [wrong, right] = [uniqueName(), uniqueName()];
  await winWith(page, server, ...(await waitingWins(server, 1, wrong)));
  await expect(wonCard(page)).toContainText('Ranked');
  await showMore(page);
  await giveName(page, right, 'TH');
  await expect.poll(() => timeUnder(server, right)).toBe(60_000);
  expect(await timeUnder(server, wrong)).toBeUndefined();
  await expect(wonCard(page)).toContainText(/Ranked [\d.]+ s off your best/);
  await expect(wonCard(page)).not.toContainText(/in the world|Your best/);
});

test("someone else's name leaves the earlier wins, until one is put under it", async ({
  page,
  server,
}) => {
  const [first, second] = [uniqueName(), uniqueName()];
  await winWith(page, server, ...(await waitingWins(server, 1, first)));
  await showMore(page);
  await page.locator('[name="name"]').fill(second);
  await page.getByLabel('Someone else is playing').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => timeUnder(server, second)).toBeGreaterThan(60_000);
  await expect.poll(() => timeUnder(server, first)).toBe(60_000);
  await page.goto('/wins');
  await page.getByRole('button', { name: 'Put under' }).click();
  await expect.poll(() => timeUnder(server, second)).toBe(60_000);
});

test('a win under a banned name is kept, and takes another from Me', async ({ page, server }) => {
  const banned = uniqueName();
  execFileSync(process.execPath, ['dist/cli/main.js', 'ban', banned, '--data', server.dataDir]);
  await openWins(page, server, banned, 1);
  await expect(states(page)).toHaveText(['Needs a name']);
  await giveName(page, uniqueName(), 'TH');
  await expect(states(page)).toHaveText(['Ranked']);
});

test('a rename to a banned name is refused, and the win keeps the old one and its places', async ({
  page,
  server,
}) => {
  const [name, banned] = [uniqueName(), uniqueName()];
  execFileSync(process.execPath, ['dist/cli/main.js', 'ban', banned, '--data', server.dataDir]);
  await openWins(page, server, name, 1);
  await expect(states(page)).toHaveText(['Ranked']);
  await submitName(page, banned, 'TH');
  await expect(page.locator('.name-form .problem')).toContainText('so this one stands');
  await expect(page.locator('.win-state')).toHaveText(/^Ranked #\d+ in the world/);
  await expect(page.locator('[name="name"]')).toHaveValue(name);
  expect(await timeUnder(server, name)).toBe(60_000);
});

test('a place is shown as it stands, and offline as of when', async ({ page, server, network }) => {
  const name = uniqueName();
  await openWins(page, server, name, 1);
  await giveName(page, name, 'BT');
  await expect(history(page)).toContainText('#1 in Bhutan');
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const [faster] = await honestWins(key, 1, () => 30_000);
  await postWin(server, {
    ...faster,
    ticket,
    offline: true,
    player: { name: uniqueName(), country: 'BT' },
  });
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(history(page)).toContainText('#2 in Bhutan · Offline');
  network.cut('/api/');
  await page.reload();
  await expect(history(page)).toContainText('#2 in Bhutan, as of ');
});

test('a refused win is no personal best', async ({ page, server, network }) => {
  network.meddle = (path) => path === '/api/wins' && refusal(409, 'deal-already-won');
  await winWith(page, server);
  await expect(wonCard(page)).toContainText('Refused');
  await expect(wonCard(page)).not.toContainText('Your best');
  await page.goto('/stats/klondike');
  await expect(history(page)).toContainText('Refused');
  await expect(page.getByText('Best time')).toHaveCount(0);
});

test('a list that is being read is not called empty', async ({ page, server }) => {
  await winWith(page, server);
  await expect(wonCard(page)).toContainText('Needs a name');
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.saidEmpty ||= /will be listed here|Games played0/.test(document.body?.textContent);
    }).observe(document, { childList: true, subtree: true });
  });
  for (const path of ['/wins', '/stats/klondike']) {
    await page.goto(path);
    await history(page).waitFor();
    expect(await page.evaluate('saidEmpty')).toBe(false);
  }
});

test('a removed win is no longer called ranked, though it was not the best', async ({
  page,
  server,
}) => {
  const records = await waitingWins(server, 5, uniqueName());
  await store(page, ...records);
  await page.goto('/wins');
  await expect(states(page)).toHaveText(Array(5).fill('Ranked'));
  await page.reload();
  const [, , { seed }] = records[1];
  execFileSync(process.execPath, ['dist/cli/main.js', 'remove', seed, '--data', server.dataDir]);
  await page.reload();
  await expect(states(page)).toHaveText(['Ranked', 'Ranked', 'Ranked', 'Refused', 'Ranked']);
});
