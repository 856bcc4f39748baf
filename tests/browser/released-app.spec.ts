// An installed app can be many releases old. Its screens are not today's, so this goes by the marks.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../../dist/cli/server.js';
import { inCheckout } from '../../scripts/root.js';
import { unpackApp } from '../samples/app.ts';
import { button, clockSeconds, endsOf, wonCard } from './board.ts';
import { expect, test } from './fixtures.ts';
import { startNetwork } from './network.ts';
import { findWin } from './ranked.ts';

const SAMPLES = inCheckout('tests/samples');

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** From here on, only the service worker has the app's files. */
async function install(page, network) {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  network.meddle = (path) => (path.startsWith('/api/') ? undefined : 'cut');
}

async function winFreeCell(page) {
  await page.goto('/play/freecell');
  await page.getByRole('application').waitFor();
  const moves = (await findWin(page)).slice(0, -1);
  for (const move of moves) {
    for (const [nth, { x, y }] of (await endsOf(page, move)).entries()) {
      await page.mouse.move(x, y);
      await (nth === 0 ? page.mouse.down() : page.mouse.up());
    }
  }
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(moves.length / 10);
  await button(page, 'finish').click();
}

async function takeName(page, name) {
  await page.locator('[name="name"]').fill(name);
  await page.locator('[name="country"]').selectOption('TH');
  await page.locator('[name="name"]').press('Enter');
}

for (const sample of readdirSync(SAMPLES).filter(Number)) {
  // The first release's app was not kept.
  const archive = join(SAMPLES, sample, 'app.json.br');
  if (!existsSync(archive)) continue;

  const withApp = test.extend({
    network: async ({ folder }, use) => {
      const assetsDir = join(folder, 'app');
      unpackApp(archive, assetsDir);
      const server = await startServer({ port: 0, dataDir: join(folder, 'data'), assetsDir });
      const network = await startNetwork(server);
      await use(network);
      network.stop();
      await server.stop();
    },
    baseURL: ({ network }, use) => use(network.url),
  });

  withApp(
    `release ${sample}’s installed app ranks, renames and erases`,
    async ({ page, network }) => {
      // With `name`, the reply is never a cached one.
      const readTable = async () =>
        (await (await page.request.get('/api/tables/freecell?name=')).json()).entries;
      await install(page, network);

      await winFreeCell(page);
      await takeName(page, 'Mali');
      await expect(wonCard(page)).toContainText('#1 in Thailand');
      expect(await readTable()).toMatchObject([{ name: 'Mali', country: 'TH', timing: 'server' }]);
      expect((await readTable())[0].id).toBeUndefined();

      await page.goto('/wins');
      await button(page, 'own').click();
      const owned = { name: 'Mali', id: expect.any(String) };
      await expect.poll(readTable).toMatchObject([owned]);
      const [{ id }] = await readTable();

      await winFreeCell(page);
      // It may be the slower of the two, and then has no place of its own.
      await expect(wonCard(page)).toContainText('Server-timed');
      expect(network.wins.at(-1).player).toHaveProperty('key');
      expect(network.wins.at(-1).actions).not.toBe(network.wins[0].actions);

      await page.goto('/wins');
      await expect(page.locator('[name="name"]')).toHaveValue('Mali');
      await takeName(page, 'Malee');
      await expect.poll(readTable).toMatchObject([{ name: 'Malee', id }]);

      await page
        .locator('details', { has: button(page, 'erase') })
        .locator('summary')
        .click();
      await button(page, 'erase').click();
      await expect.poll(readTable).toEqual([]);
    },
  );
}
