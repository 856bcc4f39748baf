import { left } from '../../src/play/session/ending.ts';
import { solve } from '../../src/solver/solve.ts';
import { carelessGame } from '../careless-play.ts';
import { GAMES, positionsOf } from '../games.ts';
import { winnable } from '../vectors.ts';
import { violationsIn } from './axe.ts';
import {
  button,
  expectPosition,
  follow,
  openGame,
  playWords,
  readyOffline,
  settled,
  shown,
  wonCard,
} from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { leaveGame } from './leaving.ts';
import { history } from './owning.ts';
import { pause } from './presses.ts';
import {
  asRelaxed,
  dealRecord,
  nearlyWon,
  openDeal,
  store,
  storedGames,
  storedWins,
} from './stored.ts';

test.use(LEAN);

const SEED = /[0-9a-f]{32}/;

const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
const verdict = (page) => page.locator('[data-review="done"]');

/** A winnable deal of Golf, played carelessly until no move is left. */
function lostGolf() {
  return winnable
    .filter(({ game, result }) => game === 'golf' && result === 'won')
    .map(({ seed }) => {
      const words = carelessGame(GAMES.golf, seed);
      const positions = positionsOf('golf', seed, words);
      const isLost = (each) => solve(GAMES.golf, each, { nodes: Infinity }).result === 'impossible';
      return { seed, words, positions, lostAt: positions.findIndex(isLost) };
    })
    .find(({ lostAt }) => lostAt > 3);
}

/** A practice game, last open just now, whose third action came after a long pause. */
function savedGame(game, seed, words, more = {}) {
  const times = words.map((_, step) => step * 400 + (step < 2 ? 0 : 95_000));
  return openDeal({ game, seed, words, times, ...more });
}

async function expectNoViolations(page) {
  await settled(page);
  expect(await violationsIn(page)).toEqual([]);
}

test('offline, a stuck game shows the move that lost it, and the win that was there @offline', async ({
  page,
  context,
}) => {
  const { seed, words, positions, lostAt } = lostGolf();
  await readyOffline(page);
  await store(page, dealRecord(savedGame('golf', seed, words)));
  await context.setOffline(true);
  await openGame(page, `/play/golf/${seed}`);
  await link(page, 'Review').click();
  await button(page, 'give-up').click();
  await expect(verdict(page)).toHaveText('This deal could be won.');
  await expect(page.getByText('The solver sees the hidden cards')).toBeVisible();
  await expect(page.getByRole('row', { name: 'In all' })).toContainText(`${words.length}`);
  await expectNoViolations(page);

  await link(page, /^You paused for 1 min 35 s at 0:00, and then/).click();
  await expectPosition(page, 'golf', positions[2]);
  await page.goBack();
  await link(page, new RegExp(`^Move ${lostAt} lost the game`)).click();
  await expectPosition(page, 'golf', positions[lostAt - 1]);
  await expect(page.locator('.hint')).toHaveCount(1);
  await expectNoViolations(page);
  await button(page, 'step').click();
  await expectPosition(page, 'golf', positions[lostAt]);
  await expect(page.locator('.hint')).toHaveCount(0);

  await page.goBack();
  await link(page, /^The coach would have kept the win/).click();
  await page.reload();
  await expectPosition(page, 'golf', positions[lostAt - 1]);
  await button(page, 'step').click();
  await expect(page.locator('.caption')).toContainText(`At move ${lostAt + 1} the coach`);
  await page.getByRole('slider').press('End');
  await expect(page.locator('.caption')).toHaveText('The game is won.');
  await expect(button(page, 'play-on')).toHaveAttribute('aria-disabled', 'true');
  await page.keyboard.press('ArrowLeft');
  const lastCard = page.locator('.column-pile [data-card]');
  await expect(lastCard).toHaveCount(1);
  await button(page, 'play-on').click();
  await expect(page.locator('.standing')).toContainText('Practice');
  await playWords(page, [`-${await lastCard.getAttribute('data-card')}`]);
  await expect(wonCard(page).getByRole('heading')).toHaveText('You won');
  expect(await storedWins(page)).toEqual([]);

  // It was untimed, so no page gives it a time.
  const time = /\d:\d\d\.\d/;
  for (const path of ['/stats/golf?practice', '/recent']) {
    await follow(page, path);
    await expect(history(page).first().locator('.time')).toHaveText('Won');
    await expect(page.locator('main')).not.toContainText(time);
  }
});

test('playing on from a relaxed game’s review is relaxed', async ({ page }) => {
  await store(
    page,
    dealRecord(left(asRelaxed(savedGame('freecell', 'ms-1', ['0a', '1b', '2c'], { id: '1' })))),
  );
  await page.goto('/review/1/game');
  await button(page, 'step').click();
  await button(page, 'play-on').click();
  await expect(page.locator('.standing')).toContainText('Relaxed');
  await expectPosition(page, 'freecell', positionsOf('freecell', 'ms-1', ['0a'])[1]);
});

test('a review that is opened by its game’s name stays that deal’s', async ({ page }) => {
  await openGame(page, '/play/golf');
  await playWords(page, ['s']);
  await follow(page, '/review/golf');
  await button(page, 'give-up').click();
  const reviewed = await page.locator('.reviewed:has(small)').textContent();
  await follow(page, '/play/golf');
  await playWords(page, ['s', 's']);
  await page.goBack();
  await expect(page.locator('.reviewed')).toHaveText(reviewed);
  await expect(button(page, 'give-up')).toHaveCount(0);
  expect(await storedGames(page)).toMatchObject([{ words: ['s', 's'] }]);
});

test('a ranked game shows nothing until it is over, and ending it ends it in every tab', async ({
  page,
  context,
}) => {
  await openGame(page, '/play/klondike');
  await playWords(page, ['s', 's']);
  const cards = await shown(page);
  await expect.poll(async () => (await storedGames(page))[0].words).toHaveLength(2);
  const [{ id, seed }] = await storedGames(page);

  const other = await context.newPage();
  await other.goto('/recent');
  await expect(other.getByText('will be listed here')).toBeVisible();
  for (const path of [id, `${id}/coach`, 'klondike/game', 'klondike']) {
    await other.goto(`/review/${path}`);
    await expect(other.getByText('This game is not over')).toBeVisible();
    expect(other.url() + (await other.content())).not.toMatch(SEED);
  }
  await button(other, 'give-up').click();
  await expect(other.getByText(`#${seed.slice(0, 6)}`)).toBeVisible();

  await expect(page.getByRole('dialog')).toContainText('Ended in another tab');
  await page.getByRole('button', { name: 'Play here' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await shown(page)).not.toEqual(cards);
  await other.goto('/recent');
  await link(other, /Klondike/).click();
  await expect(other.getByRole('row', { name: 'In all' }).getByRole('cell').first()).toHaveText(
    '2',
  );
});

test('a game that is left is listed, and playing on asks before it ends a begun one', async ({
  page,
}) => {
  await openGame(page, '/play/freecell/ms-1');
  await playWords(page, ['0a', '1b']);
  const positions = positionsOf('freecell', 'ms-1', ['0a', '1b', '2c']);
  await leaveGame(page);
  await page.goto('/recent');
  await link(page, /FreeCell/).click();
  await link(page, 'It could still be won where you stopped, after move 2.').click();
  await button(page, 'play-on').click();
  await expect(page.locator('.standing')).toContainText('Practice');
  await playWords(page, ['2c']);
  await expectPosition(page, 'freecell', positions[3]);

  await page.goBack();
  await button(page, 'step-back').click();
  await button(page, 'play-on').click();
  const question = page.getByRole('region', { name: 'Play on' });
  await expect(question).toContainText('would end your unfinished practice game');
  await page.goForward();
  await expectPosition(page, 'freecell', positions[3]);

  await page.goBack();
  await button(page, 'step-back').click();
  await button(page, 'play-on').click();
  await question.getByRole('button', { name: 'End it and play on' }).click();
  await expect(page.locator('.standing')).toContainText('Practice');
  await expectPosition(page, 'freecell', positions[1]);
  await page.goto('/stats/freecell?practice');
  await expect(history(page).locator('a[href^="/review/"]')).toHaveCount(2);
});

test('a win is reviewed from its card and from Me, and a time-up from its card', async ({
  page,
  server,
}) => {
  const { record, actions } = await nearlyWon(server);
  const { seed } = winnable.find(({ game, result }) => game === 'golf' && result === 'impossible');
  const overdue = { clock: { elapsedMs: 0, wallMs: Date.now() - 3_700_000 } };
  await store(page, record, dealRecord(savedGame('golf', seed, ['s', 's', 's'], overdue)));
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await wonCard(page).waitFor();
  await pause(page);
  await link(page, 'Review').click();
  await expect(verdict(page)).toHaveText('This deal could be won.');
  await page.goto('/wins');
  await link(history(page), /Klondike/).click();
  const moves = page.getByRole('row', { name: 'In all' }).getByRole('cell');
  await expect(moves).toHaveText([`${actions.split(' ').length}`, /^\d+$/]);

  await openGame(page, `/play/golf/${seed}`);
  await page.locator('[data-result="time-up"]').waitFor();
  await link(page, 'Review').click();
  await expect(verdict(page)).toContainText('could not be won');
  await expect(page.getByText('Ran out of time')).toBeVisible();
  await expect(link(page, /until time ran out/)).toBeVisible();
  await expect(page.getByText('sees the hidden cards')).toHaveCount(0);
  await page.goto(`${page.url()}/losing-move-1`);
  await expect(page.getByRole('alert')).toHaveText('This review has no such point.');
  await page.goto('/review/nothing');
  await expect(page.getByRole('alert')).toContainText('does not have that game’s moves');
});

test('a solver that cannot be loaded is reported, beside what needs none, and tried again', async ({
  page,
}) => {
  await page.route('**/solver-worker*', (route) => route.abort());
  await store(
    page,
    dealRecord(left(savedGame('freecell', 'ms-1', ['0a', '1b', '2c'], { id: '1-ms-1' }))),
  );
  await page.goto('/review/1-ms-1');
  await expect(page.getByText('The solver could not be loaded.')).toBeVisible();
  await expect(link(page, /^You paused for 1 min 35 s/)).toBeVisible();
  await page.unroute('**/solver-worker*');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(verdict(page)).toHaveText('This deal could be won.');
});
