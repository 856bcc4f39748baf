import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { topOf } from '../../src/engine/position.ts';
import { answer } from '../../src/play/solving/requests.ts';
import { solve } from '../../src/solver/solve.ts';
import { cardLabel } from '../../src/ui/board/labels.ts';
import { ENGLISH } from '../../src/ui/i18n/english.ts';
import { GAMES, positionsOf } from '../games.ts';
import {
  askCoach,
  button,
  expectPosition,
  openGame,
  playWords,
  readyOffline,
  wonCard,
} from './board.ts';
import { deadEnd } from './dead-end.ts';
import { expect, LEAN } from './fixtures.ts';
import { test } from './network.ts';
import { pause } from './presses.ts';
import { storedDeals } from './stored.ts';

test.use(LEAN);

const coach = (page) => page.getByRole('region', { name: 'Coach' });
async function press(page, name) {
  await pause(page);
  await coach(page).getByRole('button', { name, exact: true }).click();
}
const resultOf = (game, position) => solve(GAMES[game], position, { nodes: 5_000_000 }).result;

async function callCoach(page) {
  await askCoach(page);
  await press(page, 'Use the coach');
}

test('the coach asks first, and makes a ranked game practice for good', async ({ page }) => {
  await openGame(page, '/play/klondike');
  await askCoach(page);
  await expect(coach(page)).toContainText('sees the hidden cards');
  await press(page, 'Close');
  await expect(page.locator('.standing')).toContainText('Ranked');
  await callCoach(page);
  await expect(page.locator('.standing')).toContainText('Practice');
  await page.reload();
  await expect(page.locator('.standing')).toContainText('Practice');
});

test('offline, the coach shows a move, steps, and plays the game out @offline', async ({
  page,
  context,
}) => {
  await readyOffline(page);
  await context.setOffline(true);
  await page.clock.install();
  await openGame(page, '/play/freecell/ms-617');
  await callCoach(page);
  await expect(coach(page)).toContainText('can still be won');
  await expect(page.locator('.hint').first()).toBeVisible();
  await expect(page.locator('.target')).toBeVisible();

  const moves = Number(/\d+/.exec(await coach(page).textContent()));
  await press(page, 'Step');
  await expect(coach(page)).toContainText(`in ${moves - 1} moves`);
  await press(page, 'Play out');
  while (!(await wonCard(page).isVisible())) await page.clock.runFor(400);
  await expect(wonCard(page)).toContainText(`Moves${moves}Undos0`);
  await expect(wonCard(page)).not.toContainText('Personal best');
});

test('the coach says why, and turns the stock to a card in one step', async ({ page }) => {
  const seed = '989ae4f0a2ea31db452b35e0d9980e6f';
  const rules = GAMES.klondike;
  const position = deal(rules, seed);
  const { plays } = await answer({ kind: 'plan', game: 'klondike', position, nodes: 1_000_000 });
  const words = plays.map((play) => makeAction(rules, play));
  const positions = positionsOf('klondike', seed, words);
  const from = words.findIndex((_, at) => words.slice(at, at + 3).join('') === 'sss');
  const to = words.findIndex((word, at) => at > from && word !== 's');
  const card = cardLabel(ENGLISH, topOf(positions[to], rules.waste)).toLowerCase();
  const status = coach(page).getByRole('status');
  const boardSize = () => page.getByLabel('Card table').boundingBox();

  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, `/play/klondike/${seed}`);
  await callCoach(page);
  await expect(status).toContainText(`in ${words.length} moves`);
  const size = await boardSize();
  await playWords(page, words.slice(0, from));
  await expect(status).toContainText(`Turns the stock to reach the ${card} (${to - from} turns)`);
  await playWords(page, ['s']);
  await expect(status).toContainText(`the ${card} (${to - from - 1} turns)`);
  expect(await boardSize()).toEqual(size);
  await press(page, 'Step');
  await expect(status).toContainText(`in ${words.length - to} moves`);
  await expectPosition(page, 'klondike', positions[to]);

  const spoken = page.locator('.spoken');
  const nextMove = new RegExp(`Coach: ${card} from Waste`, 'i');
  await expect(spoken).toContainText(nextMove);
  await page.keyboard.press('a');
  await expect(spoken).toContainText('Finish is not offered');
  await button(page, 'hint').click();
  await expect(spoken).toContainText(nextMove);
});

test('the coach says when a deal was never winnable', async ({ page }) => {
  await openGame(page, '/play/freecell/ms-11982');
  await callCoach(page);
  await expect(coach(page)).toContainText('cannot be won');
});

test('a dead end is noticed, and the coach rewinds to the last winnable position', async ({
  page,
}) => {
  const { seed, words } = deadEnd();
  const positions = positionsOf('klondike3', seed, words);

  await openGame(page, `/play/klondike3/${seed}`);
  await playWords(page, words);
  const advice = page.locator('.advice');
  await expect(advice).toContainText('No moves left. Undo, or deal again.');
  await expect(advice.locator('a, button')).toHaveText(['Coach', 'Review']);
  await button(page, 'coach').click();
  await press(page, 'Use the coach');
  await expect(coach(page)).toContainText('cannot be won');
  await press(page, 'Rewind');
  await expect(coach(page)).toContainText('can still be won. Your next move had lost it.');
  await expect(coach(page)).toBeFocused();
  await expectPosition(
    page,
    'klondike3',
    positions.findLast((each) => resultOf('klondike3', each) === 'won'),
  );
  await press(page, 'Step');
  await expect(coach(page)).toContainText('This can still be won, in');
});

test.describe('with the solver fetched from the network', () => {
  test('a coach that cannot be loaded leaves the game ranked, until it can', async ({
    page,
    network,
  }) => {
    network.cut('/assets/solver-worker');
    await openGame(page, '/play/freecell');
    await callCoach(page);
    await expect(coach(page)).toContainText('could not be loaded. Your game is still ranked.');
    await expect(page.locator('.standing')).toContainText('Ranked');
    expect(await storedDeals(page)).toMatchObject([{ mode: { kind: 'ranked' }, help: null }]);
    network.mend();
    await press(page, 'Try again');
    await expect(page.locator('.standing')).toContainText('Practice');
  });

  test('where the solver cannot decide, it thinks longer once, and a rewind says so', async ({
    page,
  }) => {
    const { seed, words } = deadEnd();
    await openGame(page, `/play/klondike3/${seed}`);
    await playWords(page, words);
    await callCoach(page);
    await expect(coach(page)).toContainText('cannot be won');
    // The solver runs out of nodes wherever it would have found a proof.
    await page.evaluate(() => {
      const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
      Object.defineProperty(MessageEvent.prototype, 'data', {
        get() {
          const data = get.call(this);
          return data?.result === 'impossible' ? { ...data, result: 'unknown' } : data;
        },
      });
    });
    await page.keyboard.press('Control+z');
    await press(page, 'Think longer');
    await expect(coach(page)).toContainText('could not rule one out');
    await expect(coach(page).getByRole('button')).toHaveText(['Rewind', 'Close']);
    await press(page, 'Rewind');
    await expect(coach(page)).toContainText('cannot tell if your next move had lost it.');
  });

  test('a rewind whose solver fails does not say that there is no win', async ({ page }) => {
    const { seed, words } = deadEnd();
    await openGame(page, `/play/klondike3/${seed}`);
    await playWords(page, words);
    await callCoach(page);
    await expect(coach(page)).toContainText('cannot be won');
    await page.evaluate(() => {
      Worker.prototype.postMessage = function () {
        queueMicrotask(() => this.dispatchEvent(new Event('error')));
      };
    });
    await press(page, 'Rewind');
    await expect(coach(page)).toContainText('could not be loaded');
  });
});
