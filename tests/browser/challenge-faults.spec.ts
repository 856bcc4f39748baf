// A run is never lost, and making or starting one says when it needs the network.
import { join } from 'node:path';
import {
  button,
  clockSeconds,
  follow,
  openSheet,
  playWords,
  pressNew,
  readyOffline,
  shown,
  takesInput,
  wonCard,
} from './board.ts';
import {
  enter,
  entries,
  giveUp,
  lineOf,
  postChallenge,
  press,
  standings,
  startRun,
  winRun,
} from './challenging.ts';
import { kill, setHidden, sleep } from './device.ts';
import { expect, LEAN, uniqueName } from './fixtures.ts';
import { NEW_WORDS, test } from './next-build.ts';
import { pause } from './presses.ts';
import { playerRecord, store, storedDeals } from './stored.ts';

test.use(LEAN);

const WAITS = 'Your run is kept, and waits to be sent.';
const runsOf = async (server, id) =>
  (await standings(server, id)).entries.flatMap(({ runs }) => runs.map(({ state }) => state));

/** The server acts on the next such request, and its answer never comes. */
function loseReply(page, pattern) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return page.route(pattern, lose, { times: 1 });
}

test('a run won offline outlives a killed page, a second tab and an update @offline', async ({
  page: first,
  network,
  server,
  nextBuild,
}) => {
  test.slow();
  const { id, seeds } = await postChallenge(server, { deals: 2 });
  await readyOffline(first);
  await enter(first, id);
  network.cut();
  await playWords(first, lineOf('golf', seeds[0]).slice(0, 5));
  const [cards, address] = [await shown(first), first.url()];
  await expect.poll(async () => (await storedDeals(first))[0].words.length).toBe(5);

  const page = await kill(first);
  await page.goto(address);
  await takesInput(page);
  expect(await shown(page)).toEqual(cards);
  await winRun(page);
  await expect(wonCard(page)).toContainText(WAITS);
  // Another device could still play it.
  await follow(page, `/review/${(await storedDeals(page))[0].id}`);
  await expect(
    page.getByText('can be reviewed once it is over and the server has it'),
  ).toBeVisible();
  await page.goBack();
  await press(page, 'new-deal');
  await press(page, 'start');
  await expect(page.getByText('A challenge needs a connection.').first()).toBeVisible();

  const second = await page.context().newPage();
  await second.goto(`/c/${id}`);
  await expect(second.getByText(WAITS)).toBeVisible();
  await second.close();
  network.cut('/api/');
  network.app = nextBuild;
  await follow(page, '/');
  await setHidden(page, false);
  await page.getByRole('button', { name: 'Update' }).waitFor();
  await page.waitForLoadState('networkidle');
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByText(NEW_WORDS)).toBeVisible();
  await expect(page.getByText('1 win waiting')).toBeVisible();
  expect(await runsOf(server, id)).toEqual(['playing']);

  await page.getByRole('link', { name: /Your turn/ }).click();
  network.mend();
  await startRun(page);
  expect(await runsOf(server, id)).toEqual(['won', 'playing']);
});

test('lost replies make one challenge, one start and one run', async ({ page, server }) => {
  await store(page, playerRecord(uniqueName()));
  await page.goto('/play/golf');
  await openSheet(page);
  await pressNew(button(page, 'challenge'));
  const asked = [];
  page.on(
    'request',
    (each) => void (each.url().endsWith('/challenges') && asked.push(each.postData())),
  );
  await loseReply(page, '**/api/challenges');
  for (const sign of ['dialog .problem', 'dialog code']) {
    await pause(page);
    await page.locator('[data-deals="3"]').click();
    await page.locator(sign).waitFor();
  }
  expect(asked).toEqual([asked[0], asked[0]]);
  await page.getByRole('link', { name: 'Take your turn' }).click();
  const id = page.url().split('/').at(-1);

  await loseReply(page, '**/start');
  await press(page, 'start');
  await expect(page.getByText('A challenge needs a connection.').first()).toBeVisible();
  await page.waitForTimeout(2500);
  await startRun(page);
  expect(await clockSeconds(page)).toBeGreaterThanOrEqual(3);
  await press(page, 'new-deal');
  await expect(page.locator('dialog')).not.toContainText('another device');
  await page.keyboard.press('Escape');

  await loseReply(page, '**/finish');
  await winRun(page);
  await expect(wonCard(page)).toContainText('Nobody else has played yet.');
  expect((await standings(server, id)).entries).toMatchObject([
    { runs: [{ state: 'won', timing: 'server' }] },
  ]);
});

test('making needs the network, and says so', async ({ page, context }) => {
  await store(page, playerRecord(uniqueName()));
  await page.goto('/');
  await openSheet(page);
  await pressNew(button(page, 'challenge'));
  await context.setOffline(true);
  await pause(page);
  await page.locator('[data-deals="1"]').click();
  await expect(page.locator('dialog .problem')).toContainText('A challenge needs a connection.');
});

test('a run that is out of time is sent only if it is given up, which lets its player watch', async ({
  page,
  server,
}) => {
  const { id } = await postChallenge(server, { isWon: true });
  await page.clock.install();
  await enter(page, id);
  await sleep(page, 3_600_000);
  await setHidden(page, false);
  await expect.poll(async () => (await storedDeals(page))[0].outcome.kind).toBe('left');
  await expect(page.locator('[data-result="time-up"]')).toContainText('counts as lost');
  await press(page, 'new-deal');
  await expect(button(page, 'give-up')).toBeVisible();
  await page.reload();
  await entries(page).getByRole('link').click();
  await page.getByText('once you have finished it yourself').waitFor();
  // A win of it may wait on another device.
  expect(await runsOf(server, id)).toEqual(['won', 'playing']);
  await press(page, 'give-up');
  await expect(entries(page).last()).toContainText('Not won');
  await entries(page).getByRole('link').click();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('the player’s file carries challenges, and a run that waits', async ({
  page,
  newDevice,
  network,
  server,
  folder,
}) => {
  const [given, won] = [await postChallenge(server), await postChallenge(server)];
  const name = await enter(page, given.id);
  await giveUp(page);
  await expect.poll(() => runsOf(server, given.id)).toEqual(['lost']);
  await enter(page, won.id, name);
  await page.route('**/finish', (route) => route.abort());
  await winRun(page);
  await follow(page, '/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save to a file' }).click();
  const file = join(folder, 'player.json');
  await (await download).saveAs(file);
  await page.close();

  const other = await newDevice();
  await other.goto(`${network.url}/settings`);
  await other.locator('.transfer [type="file"]').setInputFiles(file);
  await expect(other.locator('.transfer')).toContainText('2 challenges added.');
  await expect.poll(() => runsOf(server, won.id)).toEqual(['won']);
  await follow(other, '/me');
  const listed = other.locator('section', { hasText: 'Challenges' }).locator('li');
  await expect(listed).toContainText(['#1 of 1', '#1 of 1']);
});
