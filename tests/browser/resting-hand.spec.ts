import { positionsOf } from '../games.ts';
import { button, centreOf, endsOf, expectPosition, openGame, playWords, settled } from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';
import { hands } from './presses.ts';

test.use({ ...UNINSTALLED, hasTouch: true, isMobile: true });

const BARE_TABLE = { x: 195, y: 700 };
const expectAfter = (page, ...words) =>
  expectPosition(page, 'freecell', positionsOf('freecell', 'ms-617', words).at(-1));
const drifted = ({ x, y }) => ({ x: x + 3, y: y + 11 });

/** A tap on `from` plays `6a`, a drag to `to` plays `6c`, and a tap on `other` would move its card. */
async function open(page) {
  await openGame(page, '/play/freecell/ms-617');
  await settled(page);
  const [from, to] = await endsOf(page, '6c');
  const [other] = await endsOf(page, '5a');
  return { from, to, other, ...(await hands(page)) };
}

for (const tool of ['pen', 'finger']) {
  test.describe(`with a ${tool}`, () => {
    for (const place of ['the table', 'a card']) {
      test(`a drag outlasts a palm that brushes, then rests on, ${place}`, async ({ page }) => {
        const { from, to, other, palm, [tool]: hand } = await open(page);
        const spot = place === 'a card' ? other : BARE_TABLE;
        await hand.down(from);
        await hand.move({ x: to.x, y: to.y + 60 });
        await palm.down(spot);
        await palm.up();
        await palm.down(spot);
        await palm.move({ x: spot.x, y: spot.y + 40 });
        await hand.move(to);
        await expect(page.locator('.dragged')).toHaveAttribute('data-at', '6:5');
        await hand.up();
        await palm.up();
        await expectAfter(page, '6c');
      });
    }

    test('a palm that came first, and drifts, leaves a drag alone', async ({ page }) => {
      const { from, to, other, palm, [tool]: hand } = await open(page);
      await palm.down(other);
      await hand.down(from);
      await palm.move(drifted(other));
      await expect(page.locator('.dragged')).toHaveCount(1);
      await hand.move(to);
      await hand.up();
      await palm.up();
      await expectAfter(page, '6c');
      await expect(page.locator('.dragged')).toHaveCount(0);
    });

    test('a palm that came first leaves a slow tap alone, and taps nothing', async ({ page }) => {
      const { from, other, palm, wait, [tool]: hand } = await open(page);
      await palm.down(other);
      await palm.move(drifted(other));
      wait();
      await hand.down(from);
      wait();
      await hand.up();
      await palm.up();
      await expectAfter(page, '6a');
    });

    test('a palm that lands or lifts during a tap does not take it', async ({ page }) => {
      const { from, other, palm, wait, [tool]: hand } = await open(page);
      await palm.down(other);
      wait();
      await hand.down(from);
      await palm.up();
      await palm.down(other);
      await hand.up();
      wait();
      await palm.up();
      await expectAfter(page, '6a');
    });
  });
}

test('a pen takes over from a palm that has dragged a card away', async ({ page }) => {
  const { from, to, other, palm, pen } = await open(page);
  await palm.down(other);
  await palm.move((await endsOf(page, '5a'))[1]);
  await expect(page.locator('.dragged')).toHaveCount(1);
  await pen.down(from);
  await pen.move(to);
  await pen.up();
  await palm.up();
  await expectAfter(page, '6c');
});

test('a palm that the system cancels takes no drag with it', async ({ page }) => {
  const { from, to, other, palm, pen } = await open(page);
  await palm.down(other);
  await pen.down(from);
  await pen.move(to);
  await palm.cancel();
  await pen.up();
  await expectAfter(page, '6c');
});

test('the taps of two thumbs both count when they overlap', async ({ page }) => {
  const { from, other, finger, palm: thumb } = await open(page);
  await thumb.down(other);
  await finger.down(from);
  await finger.up();
  await thumb.up();
  await expect(page.locator('[data-at^="6:"], [data-at^="5:"]')).toHaveCount(10);
});

test('Undo takes a tap while a palm rests or lands', async ({ page }) => {
  const { finger, palm } = await open(page);
  await playWords(page, ['6a', '5b', '4c']);
  const undo = await centreOf(button(page, 'undo'));
  await finger.down(undo);
  await palm.down(BARE_TABLE);
  await finger.up();
  await finger.down(undo);
  await finger.up();
  await palm.up();
  await expectAfter(page, '6a');
});
