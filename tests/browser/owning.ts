// Me, as a player who has a name uses it.
import { button } from './board.ts';
import { expect, uniqueName } from './fixtures.ts';
import { pause } from './presses.ts';
import { playerNamed, store, stored, waitingWins } from './stored.ts';

export const history = (page) => page.locator('.panel > .win-list > li');
/** The name at the top of the page. A win's row has one only if it is somebody else's. */
export const ownName = (page) => page.locator('.me > header bdi');
export const states = (page) => page.locator('.win-state b');
export const read = async (server, path) => (await fetch(`${server.url}/api/${path}`)).json();
export const rowOf = async (server, id) => (await read(server, `tables/klondike?player=${id}`)).own;

/** The device's present player. */
export async function playerOf(page) {
  const { current, players } = (await stored(page, 'player')).find((record) => record.players);
  return players.find(({ key }) => key === current);
}

export async function openWins(page, server, name, count = 2) {
  await store(page, ...(await waitingWins(server, count, name)));
  await page.goto('/wins');
}

/** A device with a player and two ranked wins. */
export async function becomeOwner(page, server, name = uniqueName()) {
  await openWins(page, server, name);
  await expect(states(page)).toHaveText(['Ranked', 'Ranked']);
  return { ...playerNamed(name), name };
}

export async function takeOff(page) {
  await page.getByText('Take my times off the leaderboards').click();
  await pause(page);
  await button(page, 'erase').click();
}

export async function enterCode(page, key) {
  await page.goto('/wins');
  await page.getByText('Enter a recovery code').click();
  await page.getByLabel('Recovery code').fill(key);
  await page.getByLabel('Recovery code').press('Enter');
  await expect(page.locator('.notice', { hasText: 'You are now playing as' })).toBeVisible();
}
