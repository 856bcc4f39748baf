// My wins, as a player who has a name or a key uses it.
import { button } from './board.ts';
import { expect, ownEntry, uniqueName } from './fixtures.ts';
import { pause } from './presses.ts';
import { playerRecord, store, stored, waitingWins } from './stored.ts';

export const states = (page) => page.locator('.win-state b');
export const read = async (server, path) => (await fetch(`${server.url}/api/${path}`)).json();
export const rowOf = async (server, id) => (await read(server, `tables/klondike?player=${id}`)).own;
export const signerOf = async (page) =>
  (await stored(page, 'player')).find((record) => record.name);

export async function openWins(page, server, name) {
  await store(page, ...(await waitingWins(server, 2, name)), playerRecord(name));
  await page.goto('/wins');
}

/** A device whose two wins stand under a key. */
export async function becomeOwner(page, server, name = uniqueName()) {
  await openWins(page, server, name);
  await expect(states(page)).toHaveText(['Ranked', 'Ranked']);
  await button(page, 'own').dblclick();
  await expect(page.getByText('You own your rows')).toBeVisible();
  const signer = await signerOf(page);
  await expect.poll(() => ownEntry(server, 'klondike', name)).toBeFalsy();
  await expect(states(page)).toHaveText(['Ranked', 'Ranked']);
  return signer;
}

export async function takeOff(page) {
  await page.getByText('Take my times off the tables').click();
  await pause(page);
  await button(page, 'erase').click();
}

export async function enterCode(page, key) {
  await page.goto('/wins');
  await page.getByText('Enter a recovery code').click();
  await page.getByLabel('Recovery code').fill(key);
  await page.getByLabel('Recovery code').press('Enter');
  await expect(page.getByText('You own your rows')).toBeVisible();
}
