// The games that came as declarations, each played on a small phone by one kind of input.
import { routeOf, tap } from '../../src/engine/controls.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { viewPile, viewStock } from '../../src/engine/views.ts';
import { GAMES } from '../games.ts';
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
  wonCard,
} from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { pause } from './presses.ts';
import { dealRecord, openDeal, store } from './stored.ts';

test.use({ ...LEAN, viewport: { width: 360, height: 640 }, hasTouch: true });

/** So many words of a win are played from its start, and so many up to its end. */
const PLAYED = 12;

/** Taps where a tap makes the move and the spot is a new one, and drags elsewhere. */
async function byTouch(page, rules) {
  const finger = await fingers(page);
  let lastTapped = null;
  return async (word, position) => {
    if (word === 'f') return button(page, 'finish').tap();
    if (word === 's') {
      if (lastTapped === rules.stock && !viewStock(rules, position).takesQuickPresses)
        await pause(page);
      lastTapped = rules.stock;
      return finger.tap(await centreOf(pile(page, 's')));
    }
    const [source] = routeOf(rules, position, parseAction(rules, word)).sources;
    const { play } = tap(rules, position, source);
    const [from, to] = await endsOf(page, word);
    if (source.from === lastTapped || !play || makeAction(rules, play) !== word)
      return finger.drag(from, to);
    lastTapped = source.from;
    return finger.tap(from);
  };
}

const byMouse = (page) => (word) => playWords(page, [word]);

/** Goes once round the board with Right, which must visit every pile and keep the columns in order. */
async function byKeyboard(page, rules) {
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const focusedPile = async () =>
    rules.piles[
      await page.evaluate(() =>
        [...document.querySelectorAll('.pile')].indexOf(document.activeElement.closest('.pile')),
      )
    ];
  const order = [];
  for (const _ of rules.piles) {
    await press('ArrowRight');
    order.push(await focusedPile());
  }
  expect(new Set(order)).toEqual(new Set(rules.piles));
  expect(order.slice(0, rules.columns.length)).toEqual(rules.columns);

  async function goTo(to) {
    const apart = order.indexOf(to) - order.indexOf(await focusedPile());
    await press(apart < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(apart));
  }
  return async (word, position) => {
    if (word === 'f' || word === 's') return press(word === 'f' ? 'a' : 'd');
    const { sources, to } = routeOf(rules, position, parseAction(rules, word));
    const [{ from, count }] = sources;
    await goTo(from);
    if (rules.columns.includes(from)) await press('ArrowUp', count);
    await press('Shift+Enter');
    await goTo(to);
    return press('Enter');
  };
}

/** A game for each pile, mark or way of moving that the first eleven lack. Their kin add none. */
const PLAYERS = {
  vegas3: byTouch,
  doubleklondike: byMouse,
  canfield: byKeyboard,
  scorpion: byTouch,
  eightoff: byKeyboard,
  bakersdozen: byTouch,
  blackhole: byMouse,
  acesup: byTouch,
};

/** Leaves the app with these words played, and comes back to it. */
async function resume(page, game, seed, words) {
  const times = words.map((_, index) => index * 200);
  await store(page, dealRecord(openDeal({ game, seed, words, times })));
  await openGame(page, `/play/${game}/${seed}`);
}

for (const [game, makePlayer] of Object.entries(PLAYERS)) {
  test(`${game} is marked as dealt, and is begun and won ${makePlayer.name}`, async ({ page }) => {
    const rules = GAMES[game];
    const { seed, words, positions } = await openKnown(page, game);
    async function play(first, end) {
      await expectPosition(page, game, positions[first]);
      const playWord = await makePlayer(page, rules);
      for (let index = first; index < end; index++) {
        await playWord(words[index], positions[index]);
        await expectPosition(page, game, positions[index + 1]);
      }
    }

    const seen = rules.piles.map((each) => viewPile(rules, positions[0], each).shown);
    const faces = page.locator('.board [class*=face-]');
    await expect(faces).toHaveCount(seen.reduce((all, each) => all + each));
    const widths = await faces.evaluateAll((all) => all.map((face) => face.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(30);
    await play(0, PLAYED);

    await resume(page, game, seed, words.slice(0, -PLAYED));
    await play(words.length - PLAYED, words.length);
    await expect(wonCard(page)).toContainText(`Moves${words.length}`);
  });
}

test('Canfield counts its reserve, and shows the rank that its foundations start at', async ({
  page,
}) => {
  await openKnown(page, 'canfield');
  await expect(card(page, 'r:12')).toHaveAttribute('data-left', '13');
  await expect(pile(page, 'C').locator('.slot')).toHaveAttribute('data-sign', '8');
  await playWords(page, ['rC']);
  await expect(page.locator('.notice')).toContainText('from the rank that was dealt there');
});

test('the stock of Vegas offers to turn over only while it may, and Undo gives a pass back', async ({
  page,
}) => {
  await openKnown(page, 'vegas3');
  const stock = pile(page, 's');
  await playWords(page, Array(10).fill('s'));
  await expect(stock.locator('[data-left]')).toHaveAttribute('data-pass', '2/3');
  await playWords(page, Array(7).fill('s'));
  await expect(stock).toHaveClass(/turns-over/);
  await expect(stock.locator('.slot')).toHaveAttribute('data-sign', '2/3');
  await playWords(page, Array(10).fill('s'));
  await expect(page.locator('.notice')).toHaveText('The waste cannot be turned over again.');
  await expect(stock).toHaveAccessibleName('Stock: empty, Pass 3/3');
  await expect(stock).not.toHaveClass(/turns-over/);
  await playWords(page, Array(9).fill('u'));
  await expect(stock).toHaveAccessibleName('Stock: empty, turns the waste over, Pass 2/3');
});

test('Up and Down cross between tiers of columns', async ({ page }) => {
  await openKnown(page, 'bakersdozen');
  await pile(page, '0').press('ArrowDown');
  await expect(pile(page, '7')).toBeFocused();
  for (let count = 0; count < 5; count++) await page.keyboard.press('ArrowUp');
  await expect(pile(page, '0')).toBeFocused();
});
