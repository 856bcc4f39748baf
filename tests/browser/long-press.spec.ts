import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { downIn, faceUpIn, sizeOf } from '../../src/engine/position.ts';
import { safeMoves } from '../../src/engine/safe.ts';
import { GAMES, positionsOf } from '../games.ts';
import { wonReplay } from '../vectors.ts';
import {
  button,
  card,
  centreOf,
  endsOf,
  expectPosition,
  fingers,
  isTap,
  openGame,
  pile,
  settled,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';
import { hands, pause } from './presses.ts';
import { dealRecord, gameOfLength, store, storedGames } from './stored.ts';

test.use(UNINSTALLED);

const tray = (page) => page.locator('.tray');
const boxesIn = (page, column) =>
  page
    .locator(`[data-at^="${column}:"][data-card]`)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** Opens a known Spider game where a tap would move a run off its longest such column. */
async function openCramped(page) {
  const { seed, actions } = wonReplay('spider2');
  const words = actions.split(' ');
  const positions = positionsOf('spider2', seed, words);
  const length = (word, at) =>
    /^\d\dx/.test(word) && isTap('spider2', positions[at], word)
      ? faceUpIn(positions[at], Number(word[0]))
      : 0;
  const lengths = words.map(length);
  const at = lengths.indexOf(Math.max(...lengths));
  const saved = gameOfLength(at, { words: words.slice(0, at) });
  await store(page, dealRecord(saved));
  await openGame(page, `/play/spider2/${seed}`);
  await settled(page);
  const [word, before, after] = [words[at], positions[at], positions[at + 1]];
  const column = Number(word[0]);
  const wanted = card(page, `${column}:${sizeOf(before, column) - Number(word.slice(3))}`);
  const first = await centreOf(card(page, `${column}:${downIn(before, column)}`));
  return { word, column, before, after, wanted, first };
}

test.describe('a long press', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 568, height: 320 } });

  test('spreads a cramped column, and letting go puts it back', async ({ page }) => {
    const { column, before, first } = await openCramped(page);
    const { send } = await fingers(page);
    const cramped = await boxesIn(page, column);
    await send('touchStart', first);
    await tray(page).waitFor();
    for (const box of await boxesIn(page, column)) {
      expect(box.height).toBeGreaterThan(Math.max(20, cramped[0].height));
      expect(box.bottom).toBeLessThanOrEqual(320);
    }
    await expectPosition(page, 'spider2', before);
    await page.locator('.board').dispatchEvent('contextmenu');
    await send('touchMove', { x: first.x + 5, y: first.y + 5 });
    await send('touchEnd');
    await expect(tray(page)).toHaveCount(0);
    expect(await boxesIn(page, column)).toEqual(cramped);
    await expectPosition(page, 'spider2', before);
    await expect(page.getByText('No card can safely go home.')).toHaveCount(0);
  });

  test('spreads the column although its code comes late', async ({ page }) => {
    let letThrough = null;
    const held = new Promise((resolve) => {
      letThrough = resolve;
    });
    await page.route('**/assets/tray-*.js', (route) => held.then(() => route.continue()));
    const { first } = await openCramped(page);
    const { send } = await fingers(page);
    await send('touchStart', first);
    await pause(page);
    await pause(page);
    await expect(tray(page)).toHaveCount(0);
    letThrough();
    await expect(tray(page)).toBeVisible();
  });

  test('plays the card that it slides to, or drags it off', async ({ page }) => {
    const { word, before, after, wanted, first } = await openCramped(page);
    const { send } = await fingers(page);
    async function slideToWanted() {
      await send('touchStart', first);
      await tray(page).waitFor();
      await send('touchMove', await centreOf(wanted));
      await expect(wanted).toHaveClass(/pointed/);
    }
    await slideToWanted();
    await send('touchEnd');
    await expectPosition(page, 'spider2', after);

    await button(page, 'undo').click();
    await expectPosition(page, 'spider2', before);
    await slideToWanted();
    await pause(page);
    await send('touchMove', { x: 560, y: 310 });
    await expect(page.locator('.dragged')).toHaveCount(Number(word.slice(3)));
    await send('touchMove', await centreOf(pile(page, word[1])));
    await send('touchEnd');
    await expectPosition(page, 'spider2', after);
  });

  test('goes on when a palm comes down and lifts', async ({ page }) => {
    const { after, wanted, first } = await openCramped(page);
    const stock = await centreOf(pile(page, 's'));
    const { finger, palm, wait } = await hands(page);
    await finger.down(first);
    await tray(page).waitFor();
    wait();
    await palm.down(stock);
    await finger.move(await centreOf(wanted));
    wait();
    await palm.up();
    await expect(wanted).toHaveClass(/pointed/);
    await finger.up();
    await expectPosition(page, 'spider2', after);
  });

  for (const tool of ['pen', 'finger']) {
    test(`by a resting palm gives way to a ${tool}`, async ({ page }) => {
      const { word, before, first } = await openCramped(page);
      const { palm, wait, [tool]: hand } = await hands(page);
      await palm.down(first);
      await tray(page).waitFor();
      wait();
      await hand.down(
        await centreOf(card(page, `${word[1]}:${sizeOf(before, Number(word[1])) - 1}`)),
      );
      await hand.move({ x: 284, y: 315 });
      await expect(page.locator('.dragged')).toHaveCount(1);
      await expect(tray(page)).toHaveCount(0);
    });
  }

  test('is a tap on a column with room', async ({ page }) => {
    await openGame(page, '/play/freecell/ms-617');
    const { send } = await fingers(page);
    await send('touchStart', (await endsOf(page, '6a'))[0]);
    await pause(page);
    await send('touchEnd');
    await expectPosition(page, 'freecell', positionsOf('freecell', 'ms-617', ['6a']).at(-1));
  });
});

test('a right-click sends home all that is safe, as plain moves, and says when nothing is', async ({
  page,
}) => {
  const rules = GAMES.freecell;
  const safeIn = (seed) =>
    safeMoves(rules, deal(rules, seed)).map((move) => makeAction(rules, move));
  const seed = Array.from({ length: 500 }, (_, nth) => `ms-${nth + 1}`).find(
    (each) => safeIn(each).length >= 3,
  );
  const words = safeIn(seed);
  const positions = positionsOf('freecell', seed, words);
  await openGame(page, `/play/freecell/${seed}`);
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => {
      window.hasMenu = !event.defaultPrevented;
    }),
  );
  const rightClick = () => page.mouse.click(195, 700, { button: 'right' });

  await rightClick();
  await expectPosition(page, 'freecell', positions.at(-1));
  await expect.poll(() => storedGames(page)).toMatchObject([{ words }]);
  expect(await page.evaluate(() => window.hasMenu)).toBe(false);

  await page.keyboard.press('u');
  await expectPosition(page, 'freecell', positions.at(-2));
  await rightClick();
  await expectPosition(page, 'freecell', positions.at(-1));
  await rightClick();
  await expect(page.locator('.notice')).toHaveText('No card can safely go home.');
});
