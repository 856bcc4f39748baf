// A challenge among friends, from its making to its rematch.
import {
  button,
  clockSeconds,
  follow,
  openGame,
  openSheet,
  playWords,
  pressNew,
  showMore,
  shown,
  submitName,
  takesInput,
  wonCard,
} from './board.ts';
import {
  enter,
  entries,
  giveUp,
  lastShared,
  openRun,
  postChallenge,
  press,
  standings,
  startRun,
  useShareSheet,
  winRun,
} from './challenging.ts';
import { setHidden } from './device.ts';
import { expect, LEAN, ownEntry, test, uniqueName } from './fixtures.ts';
import { pause } from './presses.ts';
import { nearlyWon, playerNamed, playerRecord, store, storedDeals } from './stored.ts';

test.use(LEAN);

async function joinAsNewcomer(page, url, name) {
  await page.goto(url);
  await submitName(page, name, 'SE');
  await takesInput(page);
}

test('four browsers play one link, watch each other, follow and meet in one rematch', async ({
  page: ann,
  newDevice,
  server,
}) => {
  test.slow();
  const [bo, cy, di] = [await newDevice(), await newDevice(), await newDevice()];
  const names = ['Ann', 'Bo', 'Cy'].map((name) => uniqueName().replace('Mali', name));
  for (const page of [ann, bo]) await useShareSheet(page);

  await openGame(ann, '/play/golf');
  await openSheet(ann);
  await pressNew(button(ann, 'challenge'));
  await submitName(ann, names[0], 'TH');
  await pause(ann);
  await ann.locator('[data-deals="1"]').click();
  const { url, text } = await lastShared(ann);
  expect(text).toBe('I challenge you to Golf: the same cards, and one try each.');
  const id = new URL(url).pathname.match(/^\/c\/(\w+)$/)[1];

  await bo.goto(url);
  await expect(bo.locator('.terms')).toContainText(new RegExp(`${names[0]}. challenges you`));
  await expect(bo.locator('[data-card], [role="timer"]')).toHaveCount(0);
  expect((await standings(server, id)).entries).toEqual([]);
  await joinAsNewcomer(bo, url, names[1]);
  const cards = await shown(bo);
  const { seed } = await openRun(bo);
  await winRun(bo);
  await expect(wonCard(bo)).toContainText('Nobody else has played yet.');
  expect(bo.url() + (await bo.content())).not.toContain(seed.slice(0, 6));

  await ann.getByRole('link', { name: 'Take your turn' }).click();
  await expect(entries(ann)).toContainText([names[1]]);
  await expect(entries(ann).getByRole('link')).toHaveCount(0);
  await startRun(ann);
  expect(await shown(ann)).toEqual(cards);
  await expect(ann.locator('.race .rival')).toHaveText([names[1]]);
  const boMs = (await standings(server, id)).entries[0].totalMs;
  await joinAsNewcomer(cy, url, names[2]);
  await joinAsNewcomer(di, url, 'Di');
  await giveUp(cy);
  await expect(entries(cy).filter({ hasText: names[2] })).toContainText('Not won');
  await expect.poll(() => clockSeconds(ann), { timeout: boMs + 5000 }).toBeGreaterThan(boMs / 1000);
  await expect(ann.locator('.race .rival progress')).toHaveJSProperty('position', 1);
  await winRun(ann);
  await expect(wonCard(ann)).toContainText('You are #2 of 4.');

  await press(bo, 'new-deal');
  await expect(entries(bo)).toContainText([names[1], names[0], 'Not won', 'Playing']);
  await expect(bo.locator('.own-place')).toHaveText('You are #1 of 4.');
  await pause(bo);
  await bo.getByRole('button', { name: 'Share result' }).click();
  expect(await lastShared(bo)).toMatchObject({
    url,
    text: expect.stringMatching(/^Golf challenge: 🟩 · \d+:\d\d · #1 of 4$/),
  });
  await press(bo, 'follow-all');
  await expect(button(bo, 'follow-all')).toHaveText('You follow everyone here');
  await entries(bo).nth(1).getByRole('link').click();
  await expect(bo.getByRole('slider')).toBeVisible();
  await expect(bo.locator('main')).toContainText(names[0]);
  await bo.goBack();
  expect(await ownEntry(server, 'golf', names[1])).toBeNull();

  await wonCard(ann).getByRole('link', { name: 'Review' }).click();
  await ann.locator('[data-review]').waitFor();
  await ann.getByRole('link', { name: 'Standings' }).click();
  await Promise.all([press(ann, 'rematch'), press(bo, 'rematch')]);
  for (const page of [ann, bo]) await expect(page).not.toHaveURL(url);
  const { next } = await standings(server, id);
  for (const page of [ann, bo]) await expect(page).toHaveURL(`/c/${next}`);
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText('Rematch');

  await cy.goto('/');
  await cy.getByRole('link', { name: /There is a rematch/ }).click();
  await expect(cy).toHaveURL(`/c/${next}`);
  await follow(cy, '/');
  await expect(cy.getByRole('link', { name: /Your turn/ })).toHaveAttribute('href', `/c/${next}`);
  await follow(cy, '/me');
  await expect(cy.locator('section', { hasText: 'Challenges' }).locator('li')).toContainText([
    'Your turn',
    '#3 of 4',
  ]);
  await di.goto(url);
  await expect(button(di, 'rematch')).toHaveAttribute('href', `/c/${next}`);
});

test('a win becomes a challenge in one press, and Share races it', async ({
  page,
  newDevice,
  server,
}) => {
  const name = uniqueName();
  const { record, seed } = await nearlyWon(server, { live: true });
  await useShareSheet(page);
  await store(page, record, playerRecord(name));
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await wonCard(page).locator('[data-state="ranked"]').waitFor();
  await showMore(page);
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const race = await lastShared(page);
  expect(race.text).toMatch(new RegExp(`^.${name}. won this Klondike deal in \\d+:\\d\\d`));

  const links = [];
  for (const _ of ['once', 'twice']) {
    await press(page, 'challenge');
    links.push((await lastShared(page)).url);
    await page.keyboard.press('Escape');
  }
  expect(links[1]).toBe(links[0]);
  const { timeMs, timing } = await ownEntry(server, 'klondike', name);
  expect((await standings(server, links[0].split('/').at(-1))).entries).toMatchObject([
    { name, won: 1, runs: [{ state: 'won', timeMs, timing }] },
  ]);

  const friend = await newDevice();
  await friend.goto(links[0]);
  await expect(friend.locator('.terms')).toContainText('Its maker won this deal first');
  expect(await friend.content()).not.toContain(seed);
  await openGame(friend, race.url);
  await expect(friend.locator('.race .rival')).toContainText(name);
});

test('a run has Hint, Undo and Restart, but no coach, pause or new deal', async ({
  page,
  server,
}) => {
  const { id } = await postChallenge(server);
  await enter(page, id);
  const cards = await shown(page);
  await button(page, 'hint').click();
  await page.locator('[data-hint-reason]').waitFor();
  await expect(page.locator('[data-action="coach"], [data-action="pause"]')).toHaveCount(0);
  await playWords(page, ['s', 's', 'u']);
  await page.keyboard.press('r');
  await expect.poll(() => shown(page)).toEqual(cards);

  for (const key of ['F2', 'n']) {
    await page.keyboard.press(key);
    await button(page, 'give-up').waitFor();
    await page.keyboard.press('Escape');
  }
  expect((await standings(server, id)).entries[0].runs).toEqual([{ state: 'playing' }]);
  expect((await storedDeals(page)).map(({ outcome }) => outcome.kind)).toEqual(['open']);
});

test('a second device takes the run up with the server’s clock, and warns before giving up', async ({
  page,
  newDevice,
  server,
}) => {
  const { id } = await postChallenge(server);
  const name = await enter(page, id);
  await expect.poll(() => clockSeconds(page)).toBeGreaterThanOrEqual(3);

  const other = await newDevice();
  await other.goto(`/c/${id}`);
  await other.getByText('Enter a recovery code').click();
  await other.getByLabel('Recovery code').fill(playerNamed(name).key);
  await other.getByLabel('Recovery code').press('Enter');
  await expect(button(other, 'start')).toContainText('Your clock is running.');
  await startRun(other);
  expect(await clockSeconds(other)).toBeGreaterThanOrEqual(3);
  await press(other, 'new-deal');
  await expect(other.locator('dialog')).toContainText('This run began on another device.');

  await press(page, 'new-deal');
  await expect(page.locator('dialog')).not.toContainText('another device');
  await page.keyboard.press('Escape');
  await winRun(page);
  await expect(wonCard(page)).toContainText('Nobody else has played yet.');
  await press(other, 'give-up');
  await expect(other.getByText('Another device finished this deal first')).toBeVisible();
  expect((await standings(server, id)).entries).toMatchObject([{ won: 1 }]);
});

test('a lesson comes before Start, and leads back to it', async ({ page, server }) => {
  const { id } = await postChallenge(server);
  await page.goto(`/c/${id}`);
  await page.locator('.advice a').click();
  await page.getByRole('link', { name: 'Back to the challenge' }).click();
  await expect(page).toHaveURL(`/c/${id}`);
  await expect(button(page, 'start')).toBeVisible();
  expect((await standings(server, id)).entries).toEqual([]);
});

test('the standings are read on opening and on coming to the front, and never polled', async ({
  page,
  newDevice,
  server,
}) => {
  const { id, player } = await postChallenge(server, { isWon: true });
  let reads = 0;
  page.on('request', (request) => void (request.url().includes('/api/challenges') && reads++));
  await page.clock.install();
  await page.goto(`/c/${id}`);
  await expect(entries(page)).toContainText([player.name]);
  const name = await enter(await newDevice(), id);
  await page.clock.fastForward('30:00');
  expect(reads).toBe(1);
  await setHidden(page, false);
  await expect(entries(page)).toContainText([player.name, name]);
});

test('a link that leads nowhere says so', async ({ page }) => {
  for (const id of ['0'.repeat(24), 'nonsense']) {
    await page.goto(`/c/${id}`);
    await expect(page.getByText('There is no such challenge.')).toBeVisible();
  }
});
