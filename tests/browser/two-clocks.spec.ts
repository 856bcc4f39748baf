// The order of a player's changes on two devices, whatever their clocks say.
import { giveName } from './board.ts';
import { expect, LEAN, uniqueName } from './fixtures.ts';
import { test } from './network.ts';
import { becomeOwner, enterCode, rowOf, states, takeOff } from './owning.ts';
import { pause } from './presses.ts';

test.use(LEAN);

const FAST_MS = 10 * 60_000;

const saveButton = (page) => page.locator('.name-form button');
const post = (server, path, body) =>
  fetch(`${server.url}/api/${path}`, { method: 'POST', body: JSON.stringify(body) });

/** As an installed app of the last release does, on a device whose clock is fast. */
async function renameFromFastClock(server, key) {
  const naming = Date.now() + FAST_MS;
  expect(
    (await post(server, 'players', { key, name: uniqueName(), country: 'TH', naming })).ok,
  ).toBe(true);
}

test('an erasure follows a rename from a fast clock, and is done only when it stands', async ({
  page,
  server,
  network,
}) => {
  const { id, key } = await becomeOwner(page, server);
  network.cut('/api/');
  await renameFromFastClock(server, key);
  await takeOff(page);
  await expect(states(page)).toHaveText(['Waiting', 'Waiting']);
  expect(await rowOf(server, id)).toBeTruthy();

  network.mend();
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(states(page)).toHaveText(['Taken off', 'Taken off']);
  expect(await rowOf(server, id)).toBeFalsy();
});

test('a rename follows one from a fast clock, and is saved only when it stands', async ({
  page,
  server,
  network,
}) => {
  const { id, key } = await becomeOwner(page, server);
  network.cut('/api/');
  await renameFromFastClock(server, key);
  const name = uniqueName();
  await giveName(page, name, 'TH');
  await expect(saveButton(page)).toHaveText('Waiting');

  network.mend();
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(saveButton(page)).toHaveText('Saved');
  expect(await rowOf(server, id)).toMatchObject({ name });
});

test('renames made without knowing of an erasure do not undo it', async ({
  page,
  server,
  network,
  launch,
}) => {
  const { id, key } = await becomeOwner(page, server);
  const other = await launch({ serviceWorkers: 'block', baseURL: server.url });
  await enterCode(other, key);
  network.cut('/api/');
  await takeOff(other);
  await expect.poll(() => rowOf(server, id)).toBeFalsy();
  for (const name of [uniqueName(), uniqueName()]) {
    await giveName(page, name, 'TH');
    await expect(page.locator('header bdi')).toHaveText(name);
    await pause(page);
  }

  network.mend();
  await page.reload();
  await expect(states(page)).toHaveText(['Taken off', 'Taken off']);
  await expect(page.locator('[name="name"]')).toHaveValue('');
  expect((await fetch(`${server.url}/api/players/${id}`)).status).toBe(404);
});

test('a sixth change of country in a day waits, and says so', async ({ page, server }) => {
  const { id, key, name } = await becomeOwner(page, server);
  for (const country of ['SE', 'TH', 'SE', 'TH', 'SE']) {
    await post(server, 'players', { key, name, country });
  }
  await giveName(page, name, 'LA');
  await expect(page.getByText('too many changes today')).toBeVisible();
  await expect(saveButton(page)).toHaveText('Waiting');
  expect(await rowOf(server, id)).toMatchObject({ country: 'SE' });
});
