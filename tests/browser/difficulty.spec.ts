import { deal } from '../../src/engine/deal.ts';
import { gradeOf } from '../../src/solver/difficulty/grade.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import {
  button,
  openGame,
  openSheet,
  playWords,
  pressNew,
  readyOffline,
  shown,
  useSettings,
} from './board.ts';
import { expect, LEAN } from './fixtures.ts';
import { NEVER, test } from './network.ts';
import { stored, storedGames } from './stored.ts';

test.use(LEAN);

const choice = (page, name) => page.getByRole('radio', { name });
const ranked = (page, sort) => page.locator('.standing', { hasText: `Ranked · ${sort}` });
const klondike = (page) => page.locator('.tile', { hasText: 'Klondike' });
const notice = (page) => page.locator('.spoken');
const resultOf = (game, seed) =>
  solve(GAMES[game], deal(GAMES[game], seed), { nodes: 5_000_000 }).result;
const readyKeys = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('solitaire-th').onsuccess = ({ target: { result: database } }) => {
          const keys = database.transaction('proved').objectStore('proved').getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
          database.close();
        };
      }),
  );
const storedSettings = (page) =>
  page.evaluate(() => JSON.parse(localStorage['solitaire-th:settings']));

/** Makes each choice in turn in the New game sheet, and closes it. */
async function choose(page, ...names) {
  await openSheet(page);
  for (const name of names) await pressNew(choice(page, name));
  await page.keyboard.press('Escape');
}

test('a fresh player sees the score, and their second deal is winnable', async ({ page }) => {
  await openGame(page, '/play/klondike');
  await expect(page.locator('.standing')).toHaveText('Draw 1 · Ranked');
  await expect(page.locator('[data-count="score"]')).toHaveText('0');
  await button(page, 'new-deal').click();
  await expect(ranked(page, 'Winnable')).toBeVisible();
  await expect.poll(() => storedGames(page)).toMatchObject([{ origin: { sort: 'winnable' } }]);
});

test('winnable deals are ranked, and some are kept ready with their tickets @offline', async ({
  page,
  context,
}) => {
  await readyOffline(page);
  await choose(page, 'Any', 'Winnable');
  await expect
    .poll(async () => (await stored(page, 'proved')).map(({ length }) => length))
    .toContain(3);
  await openSheet(page);
  await pressNew(choice(page, 'Draw 3'));
  await pressNew(button(page, 'new-deal'));

  const seeds = new Set();
  for (const offline of [false, false, true, true, true, true]) {
    await expect(ranked(page, 'Winnable')).toBeVisible();
    const cards = await shown(page);
    const { seed } = (await storedGames(page)).find(({ game }) => game === 'klondike3');
    expect(resultOf('klondike3', seed)).toBe('won');
    seeds.add(seed);
    await context.setOffline(offline);
    await button(page, 'new-deal').click();
    await expect.poll(() => shown(page)).not.toEqual(cards);
  }
  expect(seeds.size).toBe(6);
});

test('when a fresh ticket is too late to prove a deal from, a ready one is dealt @offline', async ({
  page,
  network,
}) => {
  await page.clock.install();
  await readyOffline(page);
  await choose(page, 'Any', 'Winnable');
  await expect.poll(async () => (await stored(page, 'proved')).flat().length).toBe(3);
  const ready = (await stored(page, 'proved')).flat();
  network.meddle = (path) =>
    path === '/api/tickets'
      ? page.clock.fastForward(1_400).then(
          () => NEVER,
          () => NEVER,
        )
      : undefined;
  await klondike(page).click();
  await expect(ranked(page, 'Winnable')).toBeVisible();
  const [{ seed, ticket }] = await storedGames(page);
  expect(ready).toContainEqual({ seed, ticket: ticket.ticket, deal: ticket.deal });
  expect(ticket.fresh).toBe(false);
});

test('Easy and Hard deals are ranked, winnable and what they say, online and off @offline', async ({
  page,
  context,
}) => {
  await readyOffline(page);
  for (const [name, grade] of [
    ['Easy', 'easy'],
    ['Hard', 'hard'],
  ]) {
    await choose(page, name);
    // With a deal ready, a slow machine cannot make the search miss.
    await expect.poll(() => readyKeys(page)).toContain(`klondike/${grade}`);
    // The deal that was left with no move made gives way.
    await expect(page.getByText('Resume')).toHaveCount(0);
    await klondike(page).click();
    await expect(ranked(page, name)).toBeVisible();
    await expect.poll(() => storedGames(page)).toMatchObject([{ origin: { sort: grade } }]);
    const [{ seed }] = await storedGames(page);
    expect(gradeOf(GAMES.klondike, deal(GAMES.klondike, seed))).toBe(grade);
    expect(resultOf('klondike', seed)).toBe('won');
    await page.getByRole('link', { name: 'Menu' }).click();
    await expect(page.getByRole('link', { name: 'Resume' })).toBeVisible();
    await context.setOffline(true);
  }
  await choose(page, 'Any');
  await expect(page.getByText('Resume')).toHaveCount(0);
  await choose(page, 'Hard');

  await klondike(page).click();
  await playWords(page, ['s']);
  await page.getByRole('link', { name: 'Menu' }).click();
  await choose(page, 'Easy');
  await klondike(page).click();
  await expect(ranked(page, 'Hard')).toBeVisible();
});

test('the choice is read as each release stored it', async ({ page }) => {
  await page.goto('/');
  await openSheet(page);
  await expect(choice(page, 'Winnable')).toBeChecked();
  await pressNew(choice(page, 'Hard'));
  const settings = await storedSettings(page);
  expect(settings.winnableOnly).toBe(true);
  for (const [kept, name] of [
    [settings, 'Hard'],
    [{ ...settings, winnableOnly: false }, 'Any'],
    [{ winnableOnly: true }, 'Winnable'],
  ]) {
    await page.evaluate(
      (text) => localStorage.setItem('solitaire-th:settings', text),
      JSON.stringify(kept),
    );
    await page.reload();
    await page.locator('.menu:not(.still)').waitFor();
    await openSheet(page);
    await expect(choice(page, name)).toBeChecked();
  }
});

test.describe('with the solver fetched from the network', () => {
  test('when no deal of the grade is found in time, the player is told what they got', async ({
    page,
  }) => {
    await useSettings(page, { winnableOnly: true, wantedDeals: 'hard' });
    // A device on which grading never ends.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.kind === 'winnable') postMessage.call(this, request);
      };
    });
    await page.goto('/play/golf');
    await expect(notice(page)).toContainText(
      'No Hard deal was found in time. This one is Winnable.',
    );
    await expect(ranked(page, 'Winnable')).toBeVisible();
  });

  test('a deal that could not be checked is called nothing, and the player is told', async ({
    page,
    network,
  }) => {
    await useSettings(page, { winnableOnly: true, wantedDeals: 'easy' });
    network.cut('/assets/solver-worker');
    await page.goto('/play/golf');
    await expect(notice(page)).toContainText('may not be winnable');
    await expect(page.locator('.standing')).toHaveText('Ranked');
  });

  test('a proof that comes late does not let the deal claim to be live', async ({
    page,
    context,
  }) => {
    await useSettings(page, { winnableOnly: true });
    await page.clock.install();
    await context.route('**/solver-worker*', async (route) => {
      await page.clock.fastForward(6_000);
      await route.continue();
    });
    await openGame(page, '/play/freecell');
    await expect
      .poll(() => storedGames(page))
      .toMatchObject([{ origin: { sort: 'winnable' }, ticket: { fresh: false } }]);
  });
});
