// A player's key, merging two, taking their times off, and friends.
import { firstWin, honestWins } from '../honest-wins.ts';
import { button, giveName, openSheet, pressNew, wonCard } from './board.ts';
import { expect, LEAN, ownEntry, pastTicket, postWin, uniqueName } from './fixtures.ts';
import { test } from './network.ts';
import {
  becomeOwner,
  enterCode,
  history,
  ownName,
  playerOf,
  rowOf,
  states,
  takeOff,
} from './owning.ts';
import { pause } from './presses.ts';
import { winUnnamed } from './ranked.ts';

test.use(LEAN);

const rows = (page) => page.locator('tbody tr');

/** Somebody on another device, with one win. */
async function postStranger(server, player, timeMs) {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const [win] = await honestWins(key, 1, () => timeMs);
  return (await postWin(server, { ...win, ticket, offline: true, player })).player;
}

const newOwner = () => ({
  name: uniqueName(),
  country: 'IS',
  key: crypto.randomUUID().replaceAll('-', ''),
});

test('saving a name makes its key, which is out of a namesake’s reach', async ({
  page,
  server,
}) => {
  const name = uniqueName();
  await winUnnamed(page, server);
  await giveName(page, name, 'TH');
  await expect(wonCard(page)).toContainText('in Thailand');
  const row = await rowOf(server, (await playerOf(page)).id);
  await postStranger(server, { name, country: 'TH' }, 30_000);
  expect(await rowOf(server, row.id)).toMatchObject({ name, seed: row.seed });
});

test('a recovery code merges two players, and an erasure then takes the wins of both', async ({
  page,
  server,
  launch,
}) => {
  const name = uniqueName();
  const other = await launch({ serviceWorkers: 'block' });
  const players = [];
  for (const device of [page, other]) {
    await winUnnamed(device, server);
    await giveName(device, name, 'TH');
    await expect(wonCard(device)).toContainText('in Thailand');
    players.push(await playerOf(device));
  }
  // A third device of the second player's has a win that the second knows nothing of.
  await postStranger(server, { name, country: 'TH', key: players[1].key }, 500_000);

  await enterCode(other, players[0].key);
  await expect.poll(() => rowOf(server, players[1].id)).toMatchObject({ timeMs: 500_000 });
  await expect(states(other)).toHaveText(['Ranked']);
  await takeOff(other);
  await expect(states(other)).toHaveText(['Taken off']);
  expect(await ownEntry(server, 'klondike', name)).toBeNull();
});

test('a guest’s recovery code leaves the owner’s wins alone', async ({ page, server }) => {
  const { id, name } = await becomeOwner(page, server);
  const guest = newOwner();
  await postStranger(server, guest, 90_000);
  await page.getByText('Enter a recovery code').click();
  await page.locator('.ownership').getByLabel('Someone else is playing').check();
  await page.getByLabel('Recovery code').fill(guest.key);
  await page.getByLabel('Recovery code').press('Enter');
  await expect(page.locator('[name="name"]')).toHaveValue(guest.name);
  await expect(page.locator('li bdi')).toHaveText([name, name]);
  await takeOff(page);
  await expect.poll(() => ownEntry(server, 'klondike', guest.name)).toBeNull();
  expect(await rowOf(server, id)).toMatchObject({ name });
});

test('an owner’s rename is one request, and waits offline', async ({ page, server, network }) => {
  const { id, key } = await becomeOwner(page, server);
  const renamed = uniqueName();
  network.cut('/api/');
  await giveName(page, renamed, 'LA');
  await page.goto('/');
  await expect(page.getByText('A change to your name is waiting')).toBeVisible();
  const paths = [];
  network.meddle = (path) => void paths.push(path);
  await page.goto('/wins');
  await expect.poll(() => rowOf(server, id)).toMatchObject({ name: renamed, country: 'LA' });
  await expect(history(page).last()).toContainText('in Laos');
  expect(paths).toContain('/api/players');
  expect(paths).not.toContain('/api/wins');
  expect(paths.join()).not.toContain(key);
});

test('a recovery code carries a player to another device, and erasure reaches both', async ({
  page,
  server,
  launch,
}) => {
  const { id, name } = await becomeOwner(page, server);
  await page.getByText('Show my recovery code').click();
  const code = await page.locator('code').textContent();

  const other = await launch({ serviceWorkers: 'block' });
  await other.goto('/wins');
  await other.getByText('Enter a recovery code').click();
  const field = other.getByLabel('Recovery code');
  for (const [typed, said] of [
    ['1234', 'has 32 characters'],
    ['0'.repeat(32), 'No player has that code'],
    [` ${code.toLowerCase()} `, 'Show my recovery code'],
  ]) {
    await field.fill(typed);
    await pause(other);
    await field.press('Enter');
    await expect(other.getByText(said)).toBeVisible();
  }
  await expect(other.locator('[name="name"]')).toHaveValue(name);
  const renamed = uniqueName();
  await giveName(other, renamed, 'TH');
  await expect.poll(() => rowOf(server, id)).toMatchObject({ name: renamed });
  await page.reload();
  await expect(page.locator('[name="name"]')).toHaveValue(renamed);

  await takeOff(other);
  await expect.poll(() => rowOf(server, id)).toBeFalsy();
  await page.reload();
  await expect(states(page)).toHaveText(['Taken off', 'Taken off']);
  await expect(page.getByText('Show my recovery code')).toHaveCount(0);
});

test('handing the device back to an owner leaves the guest’s row', async ({ page, server }) => {
  const { id, name } = await becomeOwner(page, server);
  const guest = uniqueName();
  await page.locator('[name="name"]').fill(guest);
  await page.locator('.name-form').getByLabel('Someone else is playing').check();
  await expect(page.getByText('with their recovery code')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Put under' }).first().click();
  await expect.poll(() => ownEntry(server, 'klondike', guest)).toMatchObject({ timeMs: 61_000 });

  await page.locator('[name="name"]').fill(name.toUpperCase());
  await expect(page.getByText('You will play as')).toBeVisible();
  await pause(page);
  await giveName(page, name.toUpperCase(), 'TH');
  await expect.poll(() => rowOf(server, id)).toMatchObject({ name: name.toUpperCase() });
  await expect(ownName(page)).toHaveText(name.toUpperCase());
  await expect(page.locator('li bdi')).toHaveText([guest]);
  await expect(history(page).first()).toContainText(guest);
});

test('entering the code does not undo an erasure that waits', async ({ page, server, network }) => {
  const { id, key } = await becomeOwner(page, server);
  network.cut('/api/players/erase');
  await takeOff(page);
  await page.getByText('Enter a recovery code').click();
  await page.getByLabel('Recovery code').fill(key);
  await page.getByLabel('Recovery code').press('Enter');
  await expect(page.getByText('No player has that code')).toBeVisible();
  network.mend();
  await page.reload();
  await expect.poll(() => rowOf(server, id)).toBeFalsy();
});

test('a player takes their times off, offline too', async ({ page, server, network }) => {
  const { id, name } = await becomeOwner(page, server);
  const row = () => rowOf(server, id);
  expect(await row()).toMatchObject({ name });
  network.cut('/api/');
  await takeOff(page);
  await expect(page.locator('[name="name"]')).toHaveValue('');
  await expect(page.getByText('It is on no leaderboard')).toHaveCount(0);
  network.mend();
  await page.reload();
  await expect(page.getByText('It is on no leaderboard')).toHaveCount(2);
  expect(await row()).toBeFalsy();

  await giveName(page, uniqueName(), 'TH');
  await expect(states(page)).toHaveText(['Taken off', 'Taken off']);
  await page.getByRole('button', { name: 'Put under' }).first().click();
  await expect(states(page)).toHaveText(['Ranked', 'Taken off']);
});

test('friends are followed from a row or a link, ranked with the player, and raced', async ({
  page,
  server,
}) => {
  const { name } = await becomeOwner(page, server);
  const [fast, slow] = [newOwner(), newOwner()];
  await postStranger(server, fast, 40_000);
  await postStranger(server, newOwner(), 45_000);
  const { id } = await postStranger(server, slow, 90_000);

  await page.goto('/tables/klondike?period=all&country=IS');
  await rows(page).filter({ hasText: fast.name }).click();
  await pause(page);
  await button(page, 'follow').dblclick();
  await expect(button(page, 'unfollow')).toBeVisible();
  await page.goto(`/player/${id}`);
  await button(page, 'follow').click();
  await expect(button(page, 'unfollow')).toBeVisible();
  await page.goto('/tables/klondike?period=all');
  await openSheet(page);
  await pressNew(page.getByRole('link', { name: 'Friends' }));
  await expect(page.locator('tbody bdi')).toHaveText([fast.name, name, slow.name]);
  await expect(page.locator('tbody .place')).toHaveText(['1', '2', '3']);

  await rows(page).first().click();
  await pressNew(button(page.getByRole('dialog'), 'unfollow'));
  await expect(page.locator('tbody bdi')).toHaveText([name, slow.name]);
  await rows(page).last().click();
  await pressNew(page.getByRole('link', { name: 'Race it' }));
  await expect(page.locator('.race')).toContainText(slow.name);

  await page.goto(`/player/${'0'.repeat(id.length)}`);
  await expect(page.getByText('No player has this link')).toBeVisible();
});

test('a friend’s link shows their bests in whatever they play', async ({ page, server }) => {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const win = await firstWin(key, 'golf');
  const times = win.actions.split(' ').map((_, at, all) => 90_000 - (all.length - 1 - at) * 1_000);
  const friend = newOwner();
  const { player } = await postWin(server, {
    ...win,
    times,
    ticket,
    offline: true,
    player: friend,
  });
  await page.goto(`/player/${player.id}`);
  await expect(page.getByRole('listitem')).toHaveText([/^Golf.*1:30\.000$/]);
  await button(page, 'follow').click();
  await button(page, 'unfollow').waitFor();
  await page.getByRole('link', { name: 'Golf' }).click();
  await expect(rows(page)).toHaveText([new RegExp(`${friend.name}.*1:30\\.000`)]);
});

test('a friend who takes their times off leaves the list', async ({ page, server, launch }) => {
  const other = await launch({ serviceWorkers: 'block' });
  const leaving = await becomeOwner(other, server);
  const staying = await postStranger(server, newOwner(), 90_000);
  for (const { id } of [leaving, staying]) {
    await page.goto(`/player/${id}`);
    await button(page, 'follow').click();
    await button(page, 'unfollow').waitFor();
  }
  // Neither has a time in Golf, so a missing row tells nothing.
  await page.goto('/tables/golf?among=friends');
  const listed = page.locator('.win-list bdi');
  await expect(listed).toHaveText([leaving.name, staying.name]);
  await takeOff(other);
  await expect.poll(() => rowOf(server, leaving.id)).toBeFalsy();
  await page.reload();
  await expect(listed).toHaveText([staying.name]);
});
