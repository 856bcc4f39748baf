import { tap } from '../../src/engine/controls.ts';
import { deal } from '../../src/engine/deal.ts';
import { advance, openLine } from '../../src/engine/log.ts';
import { legalMoves, movesOf } from '../../src/engine/moves.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { isRefusal } from '../../src/engine/refusals.ts';
import { Guide } from '../../src/hint/guide.ts';
import { GAMES, positionsOf } from '../games.ts';
import { replays } from '../vectors.ts';
import {
  button,
  card,
  centreOf,
  endsOf,
  expectPosition,
  fingers,
  openGame,
  openKnown,
  pile,
  playWords,
  shown,
  useSettings,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';
import { clickAt, doubleClick, doubleTap, pause } from './presses.ts';

test.use(UNINSTALLED);

const CLASSIC = '/play/freecell/ms-617';
const classicAfter = (...words) => positionsOf('freecell', 'ms-617', words).at(-1);
const notice = (page) => page.locator('.notice');

test.describe('a double click', () => {
  test('moves neither the card again nor the one beneath', async ({ page }) => {
    await openGame(page, CLASSIC);
    const [point] = await endsOf(page, '6a');
    await clickAt(page, point, [0, 280]);
    await expectPosition(page, 'freecell', classicAfter('6a'));
  });

  test('is one as slow as the system allows', async ({ page }) => {
    await openGame(page, CLASSIC);
    await doubleClick(page, (await endsOf(page, '6a'))[0]);
    await expectPosition(page, 'freecell', classicAfter('6a'));
    await openKnown(page, 'spider1');
    await doubleClick(page, await centreOf(pile(page, 's')));
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 4 rows left');
  });

  test('deals one Spider row, and a later click another', async ({ page }) => {
    await openKnown(page, 'spider1');
    await clickAt(page, await centreOf(pile(page, 's')), [0, 280, 660]);
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 3 rows left');
  });

  test("has a shorter window on Klondike's stock", async ({ page }) => {
    await openKnown(page, 'klondike');
    await clickAt(page, await centreOf(pile(page, 's')), [0, 160, 200, 400]);
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 21 cards left');
  });
});

test('a drag follows the pointer, shows where it would land, and may be put back', async ({
  page,
}) => {
  await openGame(page, CLASSIC);
  const [from, to] = await endsOf(page, '6c');
  const before = await card(page, '6:5').boundingBox();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 3, to.y + 3);
  const during = await card(page, '6:5').boundingBox();
  expect(during.x - before.x).toBeCloseTo(to.x + 3 - from.x, 0);
  expect(during.y - before.y).toBeCloseTo(to.y + 3 - from.y, 0);
  await expect(pile(page, 'c').locator('.target')).toBeVisible();

  await page.mouse.move(from.x + 4, from.y);
  await page.mouse.up();
  await expectPosition(page, 'freecell', classicAfter());
  expect(await card(page, '6:5').boundingBox()).toEqual(before);
});

test('any foundation slot means home, and the far end of a column means it', async ({ page }) => {
  const { positions } = await openKnown(page, 'klondike');
  await playWords(page, ['s', 's', 's', 'wC']);
  await expectPosition(page, 'klondike', positions[4]);

  const [from, to] = await endsOf(page, 'H0');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, 560);
  await page.mouse.up();
  await expect(card(page, '0:1')).toHaveAttribute('data-card', 'AH');
});

for (const [why, reason] of [
  ['a run one card too long', 'Only 1 card can move there now'],
  ['same colour on a column', 'Red goes on black'],
  ['a row dealt while a column is empty', 'Fill every empty column'],
]) {
  test(`a refusal says why: ${why}`, async ({ page }) => {
    const { game, seed, actions } = replays.find((replay) => replay.why === why);
    const words = actions.split(' ');
    await openGame(page, `/play/${game}/${seed}`);
    await playWords(page, words);
    await expect(notice(page)).toContainText(reason);
    await expect(page.locator('.blocked')).toHaveCount(words.at(-1) === 's' ? 1 : 0);
    await expectPosition(page, game, positionsOf(game, seed, words.slice(0, -1)).at(-1));
  });
}

for (const game of ['klondike3', 'spider4', 'canfield']) {
  test(`after random play and Undo the page shows the engine's ${game}`, async ({ page }) => {
    const { seed } = await openKnown(page, game);
    let line = openLine(GAMES[game], seed);
    for (let step = 1; step <= 70; step++) {
      const choices = ['stock', 'undo', 'undo', ...legalMoves(GAMES[game], line.position)];
      const action = choices[((step * step * 7919) % 101) % choices.length];
      const next = advance(GAMES[game], line, action);
      line = isRefusal(next) ? line : next;
      await playWords(page, [makeAction(GAMES[game], action)]);
      await expectPosition(page, game, line.position);
    }
    await expect(page.locator('.card')).toHaveCount(GAMES[game].deck.length);
  });
}

test('a tapped run that is too long is told how many cards can move', async ({ page }) => {
  await openGame(page, '/play/freecell/ms-12');
  await playWords(page, '6C 04x2 0a 60 26 2H 64x2 6b'.split(' '));
  await page.locator('[data-card="9D"]').click();
  await expect(notice(page)).toContainText(/Only \d cards can move/);
});

test('repeated taps visit every column that takes a card, and a hinted card follows the hint', async ({
  page,
}) => {
  const rules = GAMES.spider1;
  const targetsOf = (position, from) => movesOf(rules, position, from, 1).map(({ to }) => to);
  const seed = Array.from({ length: 500 }, (_, nth) => `${nth}`.padStart(32, '0')).find((each) => {
    const start = deal(rules, each);
    const hint = new Guide(rules).hint(start);
    const tapped = hint.from !== undefined && tap(rules, start, hint).play;
    return tapped && tapped.to !== hint.to && targetsOf(start, hint.from).length >= 3;
  });
  const start = deal(rules, seed);
  const hint = new Guide(rules).hint(start);
  await openGame(page, `/play/spider1/${seed}`);
  const tapped = await card(
    page,
    `${hint.from}:${start.piles[hint.from].length - 1}`,
  ).elementHandle();
  const visited = [];
  await button(page, 'hint').click();
  await page.locator('.hint').waitFor();
  for (const _ of targetsOf(start, hint.from)) {
    await tapped.click();
    visited.push(Number.parseInt(await tapped.getAttribute('data-at'), 10));
    await pause(page);
  }
  expect(visited[0]).toBe(hint.to);
  expect(new Set(visited).size).toBe(targetsOf(start, hint.from).length);
});

test('with tap-to-choose, one tap picks up and a second places', async ({ page }) => {
  await useSettings(page, { tapToChoose: true });
  await openGame(page, CLASSIC);
  await card(page, '6:5').click();
  await expect(card(page, '6:5')).toHaveClass(/lifted/);
  await expectPosition(page, 'freecell', classicAfter());
  await pile(page, 'c').click();
  await expectPosition(page, 'freecell', classicAfter('6c'));
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a drag that is cancelled loses nothing', async ({ page }) => {
    await openGame(page, CLASSIC);
    const { send } = await fingers(page);
    const [from, to] = await endsOf(page, '6a');
    const before = [await shown(page), await card(page, '6:5').boundingBox()];
    await send('touchStart', from);
    await send('touchMove', to);
    await expect(page.locator('.dragged')).toHaveCount(1);
    await send('touchCancel');
    await expect(page.locator('.dragged')).toHaveCount(0);
    expect([await shown(page), await card(page, '6:5').boundingBox()]).toEqual(before);
  });

  test('a double tap moves one card, and deals one row', async ({ page }) => {
    await openGame(page, CLASSIC);
    await doubleTap(page, (await endsOf(page, '6a'))[0]);
    await expectPosition(page, 'freecell', classicAfter('6a'));
    await openKnown(page, 'spider1');
    await doubleTap(page, await centreOf(pile(page, 's')));
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 4 rows left');
  });

  test('a tap that slides a little is still a tap', async ({ page }) => {
    await openGame(page, CLASSIC);
    const [point] = await endsOf(page, '6a');
    await (await fingers(page)).drag(point, { x: point.x + 4, y: point.y + 17 });
    await expectPosition(page, 'freecell', classicAfter('6a'));
  });

  test('rapid taps on different cards all apply, in mid-deal too', async ({ page }) => {
    await openGame(page, CLASSIC);
    const { tap } = await fingers(page);
    const points = await Promise.all(['6a', '5a', '4a'].map((word) => endsOf(page, word)));
    for (const [point] of points) await tap(point);
    await expect(page.locator('[data-at^="6:"], [data-at^="5:"], [data-at^="4:"]')).toHaveCount(15);
    await expect(page.locator('[data-card]')).toHaveCount(52);
  });

  test('each tap on Undo counts once, and one that slides off counts for nothing', async ({
    page,
  }) => {
    const { positions } = await openKnown(page, 'klondike');
    await playWords(page, ['s', 's', 's']);
    const { tap, drag } = await fingers(page);
    const undo = await centreOf(button(page, 'undo'));
    await drag(undo, { x: undo.x, y: undo.y - 90 });
    await tap(undo);
    await tap(undo);
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 23 cards left');
    await expectPosition(page, 'klondike', positions[1]);
  });

  test("quick taps on Klondike's stock all turn it, and a swipe scrolls nothing", async ({
    page,
  }) => {
    await openKnown(page, 'klondike');
    const { tap, drag } = await fingers(page);
    const stock = await centreOf(pile(page, 's'));
    for (let count = 0; count < 5; count++) await tap(stock);
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 19 cards left');
    await drag({ x: 40, y: 700 }, { x: 40, y: 450 });
    expect(await centreOf(pile(page, 's'))).toEqual(stock);
  });
});
