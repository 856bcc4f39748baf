// How many controls each screen has in view on a phone.
import { honestWins } from '../honest-wins.ts';
import { button, follow, openGame, wonCard } from './board.ts';
import { postChallenge } from './challenging.ts';
import { expect, LEAN, pastTicket, postWin, test, uniqueName } from './fixtures.ts';
import {
  asRelaxed,
  dealRecord,
  gameOfLength,
  nearlyWon,
  playerRecord,
  store,
  waitingWins,
} from './stored.ts';

test.use(LEAN);

/** The links, buttons, fields and switches that show above a line, which is else the screen's foot. */
function controls(page, above = 844) {
  return page.locator('a, button, input, select, summary').evaluateAll(
    (all, foot) =>
      all
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .filter((each) => each.getBoundingClientRect().top < foot && !each.closest('.board-holder'))
        .map((each) => each.ariaLabel ?? each.textContent),
    above,
  );
}

async function expectAtMost(limit, found) {
  const names = await found;
  expect(names.length, names.join(' | ')).toBeLessThanOrEqual(limit);
  expect(names.length).toBeGreaterThan(3);
}

test('Play has at most 16, with games in progress, wins waiting and a challenge', async ({
  page,
  server,
}) => {
  const { record } = await nearlyWon(server);
  const others = [gameOfLength(3), asRelaxed(gameOfLength(5))].map(dealRecord);
  await store(page, record, ...others, ...(await waitingWins(server, 2, uniqueName())));
  await page.route('/api/{wins,players}', (route) => route.abort());
  await page.goto(`/c/${(await postChallenge(server)).id}`);
  await button(page, 'start').waitFor();
  await page.goto('/today');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByText('2 wins waiting to be sent').waitFor();
  await page.getByText('Your turn').waitFor();
  await expect(page.locator('.lead')).toContainText('Continue');
  await expectAtMost(16, controls(page));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
});

test('a board has at most 8, with a pause, Redo and a hint all there', async ({ page }) => {
  await openGame(page, '/play/klondike?relaxed');
  await page.getByRole('link', { name: 'Two-minute lesson' }).waitFor();
  await expect(page.locator('.toolbar button')).toHaveText(['New', 'Hint', 'Undo']);
  for (const key of 'ddu') await page.keyboard.press(key);
  await button(page, 'hint').click();
  await button(page, 'coach').waitFor();
  await expect(page.locator('.toolbar button')).toHaveText(['New', 'Hint', 'Redo', 'Undo']);
  await expectAtMost(8, controls(page));
});

for (const isOnline of [true, false]) {
  test(`a result has at most 6, ${isOnline ? 'online' : 'offline'}`, async ({ page, server }) => {
    await store(page, (await nearlyWon(server)).record, playerRecord(uniqueName()));
    if (!isOnline) await page.route('/api/**', (route) => route.abort());
    await openGame(page, '/play/klondike');
    await button(page, 'finish').click();
    await wonCard(page)
      .getByText(isOnline ? /this week/ : 'Sync now')
      .waitFor();
    await expectAtMost(6, controls(page));
  });
}

test('Leaders has at most 8 above its first row, which starts within 230 px', async ({
  page,
  server,
}) => {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const [win] = await honestWins(key, 1);
  await postWin(server, {
    ...win,
    ticket,
    offline: true,
    player: { name: uniqueName(), country: 'TH' },
  });
  await page.goto('/today');
  await page.locator('.month').waitFor();
  for (const query of ['', '?period=all&country=TH']) {
    await follow(page, `/tables/klondike${query}`);
    const { y } = await page.locator('tbody tr').first().boundingBox();
    expect(y).toBeLessThanOrEqual(230);
    await expectAtMost(8, controls(page, y));
  }
});

test('Back from any tab leads to Play', async ({ page }) => {
  await page.goto('/');
  await page.getByText(/offline/).waitFor();
  for (const name of ['Today', 'Leaders', 'Me']) {
    await page.locator('.tabs').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test('All games tells each game’s length and odds, and can be searched', async ({ page }) => {
  await page.goto('/games');
  const rows = page.locator('.game-rows a');
  await expect(rows.filter({ hasText: /About \d+ min · .* can be won/ })).toHaveCount(30);
  await page.getByRole('searchbox').fill('bakers');
  await expect(rows).toHaveText([/Baker’s Game/, /Baker’s Dozen/]);
  await page.getByRole('searchbox').fill('spider solitaire, 4 suits');
  await expect(page.locator('.game-rows a')).toHaveText([/Spider.*Four suits/]);
  await page.getByRole('searchbox').fill('chess');
  await expect(page.getByText('No game has that name.')).toBeVisible();
});
