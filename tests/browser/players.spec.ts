// Owning one's rows, taking them off, and friends.
import { honestWins } from '../honest-wins.ts';
import { button, giveName, openGame, showMore, wonCard } from './board.ts';
import { expect, LEAN, ownEntry, pastTicket, postWin, uniqueName } from './fixtures.ts';
import { test } from './network.ts';
import { becomeOwner, openWins, read, rowOf, signerOf, states, takeOff } from './owning.ts';
import { pause } from './presses.ts';
import { nearlyWon, playerRecord, store, stored, waitingWins } from './stored.ts';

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

test('one tap on the result card takes in the earlier wins, out of a namesake’s reach', async ({
  page,
  server,
}) => {
  const name = uniqueName();
  const earlier = await waitingWins(server, 1, name);
  await store(page, (await nearlyWon(server)).record, ...earlier, playerRecord(name));
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(wonCard(page)).toContainText('Ranked');
  await pause(page);
  await showMore(page);
  await button(page, 'own').click();
  await expect(button(page, 'own')).toHaveCount(0);
  const { id } = await signerOf(page);
  await expect.poll(() => ownEntry(server, 'klondike', name)).toBeFalsy();
  await postStranger(server, { name, country: 'TH' }, 30_000);
  expect(await rowOf(server, id)).toMatchObject({ name, timeMs: 60_000 });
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
  await expect(page.getByRole('listitem').last()).toContainText('in Laos');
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
    [` ${code.toLowerCase()} `, 'You own your rows'],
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
  await expect(page.getByText('You own your rows')).toHaveCount(0);
});

test('handing the device back to an owner leaves the guest’s row', async ({ page, server }) => {
  const { id, name } = await becomeOwner(page, server);
  const guest = uniqueName();
  await page.locator('[name="name"]').fill(guest);
  await page.getByLabel('Someone else is playing').check();
  await expect(page.getByText('with their recovery code')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Put under' }).first().click();
  await expect.poll(() => ownEntry(server, 'klondike', guest)).toMatchObject({ timeMs: 61_000 });

  await page.locator('[name="name"]').fill(name.toUpperCase());
  await expect(page.getByText('You will play as')).toBeVisible();
  await pause(page);
  await giveName(page, name.toUpperCase(), 'TH');
  await expect.poll(() => rowOf(server, id)).toMatchObject({ name: name.toUpperCase() });
  await expect(page.locator('li bdi')).toHaveText([guest, name.toUpperCase()]);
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

for (const isSent of [true, false]) {
  test(`a rename that a closed page left half done is finished, ${isSent ? 'sent' : 'unsent'}`, async ({
    page,
    server,
    network,
  }) => {
    const signer = await becomeOwner(page, server);
    const renamed = uniqueName();
    if (!isSent) network.cut('/api/players');
    await giveName(page, renamed, 'TH');
    await expect
      .poll(async () => (await stored(page, 'player')).find(Array.isArray))
      .toMatchObject([{ player: { name: renamed }, isWaiting: !isSent }]);
    await store(page, ['player', 'player', signer]);
    await page.goto('/wins');
    await expect(page.locator('[name="name"]')).toHaveValue(renamed);
  });
}

for (const isOwner of [false, true]) {
  test(`${isOwner ? 'an owner' : 'a plain name'} takes their times off, offline too`, async ({
    page,
    server,
    network,
  }) => {
    const name = uniqueName();
    if (isOwner) await becomeOwner(page, server, name);
    else await openWins(page, server, name);
    await expect(states(page)).toHaveText(['Ranked', 'Ranked']);
    const query = isOwner
      ? `player=${(await signerOf(page)).id}`
      : `name=${encodeURIComponent(name)}`;
    const row = async () => (await read(server, `tables/klondike?${query}`)).own;
    expect(await row()).toMatchObject({ name });
    network.cut('/api/');
    await takeOff(page);
    await expect(page.locator('[name="name"]')).toHaveValue('');
    await expect(page.getByText('It is on no table')).toHaveCount(0);
    network.mend();
    await page.reload();
    await expect(page.getByText('It is on no table')).toHaveCount(2);
    expect(await row()).toBeFalsy();

    await giveName(page, uniqueName(), 'TH');
    await expect(states(page)).toHaveText(['Taken off', 'Taken off']);
    await page.getByRole('button', { name: 'Put under' }).first().click();
    await expect(states(page)).toHaveText(['Ranked', 'Taken off']);
  });
}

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
  const row = rows(page).filter({ hasText: fast.name });
  await button(row, 'follow').dblclick();
  await expect(button(row, 'unfollow')).toBeVisible();
  await page.goto(`/player/${id}`);
  await button(page, 'follow').click();
  await expect(button(page, 'unfollow')).toBeVisible();
  await page.goto('/tables/klondike?period=all');
  await page.getByRole('link', { name: 'Friends' }).click();
  await expect(page.locator('tbody bdi')).toHaveText([fast.name, name, slow.name]);
  await expect(page.locator('tbody .place')).toHaveText(['1', '2', '3']);

  await button(rows(page).first(), 'unfollow').click();
  await expect(page.locator('tbody bdi')).toHaveText([name, slow.name]);
  await rows(page).last().getByRole('link').click();
  await page.getByRole('link', { name: 'Race' }).click();
  await expect(page.locator('.race')).toContainText(slow.name);

  await page.goto(`/player/${'0'.repeat(id.length)}`);
  await expect(page.getByText('No player has this link')).toBeVisible();
});
