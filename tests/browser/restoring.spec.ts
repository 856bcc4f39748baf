// What devices do when the operator restores an older copy of the database.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startServer } from '../../dist/cli/server.js';
import { inCheckout } from '../../scripts/root.js';
import { button, giveName, openGame, wonCard } from './board.ts';
import { test as base, expect, LEAN, ownEntry, uniqueName } from './fixtures.ts';
import { becomeOwner, openWins, read, rowOf, states, takeOff } from './owning.ts';
import { nearlyWon, store, waitingWins } from './stored.ts';

const test = base.extend({
  /** A site of its own, which can go back to its `backUp` at the same address. */
  site: async ({ folder }, use) => {
    const [dataDir, copy] = [join(folder, 'site'), join(folder, 'copy')];
    let server = await startServer({ port: 0, dataDir });
    const { url } = server;
    const command = [inCheckout('dist/cli/main.js'), 'backup', copy, '--data', dataDir];
    await use({
      url,
      dataDir,
      backUp: () => promisify(execFile)(process.execPath, command),
      async restore() {
        await server.stop();
        server = await startServer({ port: Number(new URL(url).port), dataDir: copy });
      },
    });
    await server.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});

test.use(LEAN);

async function winLive(page, site) {
  const { record, seed } = await nearlyWon(site, { live: true });
  await store(page, record);
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(wonCard(page)).toContainText('Ranked');
  return seed;
}

/** Opens the menu, and waits until the device has asked how things stand. */
async function launchApp(page) {
  const asked = page.waitForResponse('**/api/standing');
  await page.goto('/');
  return (await asked).request().postDataJSON();
}

test('a launch sends again the wins and the rename that were lost, as they were', async ({
  page,
  site,
}) => {
  const { id } = await becomeOwner(page, site);
  await site.backUp();
  await winLive(page, site);
  const name = uniqueName();
  await page.goto('/wins');
  await giveName(page, name, 'LA');
  await expect.poll(() => rowOf(site, id)).toMatchObject({ name });
  const tables = () =>
    Promise.all(
      ['', 'timing=server', 'period=week'].map((query) =>
        read(site, `tables/klondike?name=&${query}`),
      ),
    );
  const before = await tables();
  await launchApp(page);

  await site.restore();
  expect(await tables()).not.toEqual(before);
  await page.goto('/');
  await expect.poll(tables).toEqual(before);
});

test('a launch repeats an erasure that was lost', async ({ page, site }) => {
  const { id } = await becomeOwner(page, site);
  await site.backUp();
  await takeOff(page);
  await expect(states(page)).toHaveText(['Taken off', 'Taken off']);

  await site.restore();
  expect(await rowOf(site, id)).toBeTruthy();
  await page.goto('/');
  await expect.poll(() => rowOf(site, id)).toBeFalsy();
  expect(await read(site, `players/${id}`)).toHaveProperty('error');
});

test('a win that arrives after the restore does not hide the loss of earlier ones', async ({
  page,
  site,
}) => {
  await site.backUp();
  const name = uniqueName();
  await openWins(page, site, name);
  await expect(states(page)).toHaveText(['Ranked', 'Ranked']);
  const before = await ownEntry(site, 'klondike', name);

  await page.route('**/api/standing', (route) => route.abort());
  await site.restore();
  await winLive(page, site);
  await page.unrouteAll();
  await page.goto('/');
  await expect.poll(() => ownEntry(site, 'klondike', name)).toEqual(before);
});

test('with nothing lost, a launch asks about a few wins and sends none', async ({ page, site }) => {
  await store(page, ...(await waitingWins(site, 9, uniqueName())));
  await page.goto('/wins');
  await expect(states(page)).toHaveText(Array(9).fill('Ranked'));
  const sent = [];
  page.on('request', (request) => sent.push(new URL(request.url()).pathname));
  await expect.poll(async () => (await launchApp(page)).wins.length).toBe(2);
  expect(sent).not.toContain('/api/wins');
});
