import {
  button,
  centreOf,
  endsOf,
  expectPosition,
  fingers,
  isTap,
  openKnown,
  pile,
  playWords,
  spoken,
  wonCard,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';
import { pause } from './presses.ts';

test.use(UNINSTALLED);

/** Past the window in which a second press on one spot would be dropped as a double click. */
const DELIBERATE_MS = 320;

async function expectWon(page, words) {
  await expect(wonCard(page)).toContainText(`Moves${words.length}Undos0`);
  await expect(wonCard(page)).toContainText('Practice');
}

/** Taps where a tap makes the move and drags elsewhere, pausing before a spot is tapped again. */
async function playByPointer(page, game, { words, positions }, { tap, drag }) {
  let lastTapped = null;
  for (const [index, word] of words.entries()) {
    const taps = word === 's' || isTap(game, positions[index], word);
    const [from, to] = word === 's' ? [await centreOf(pile(page, 's'))] : await endsOf(page, word);
    if (taps && lastTapped === word[0]) await page.waitForTimeout(DELIBERATE_MS);
    await (taps ? tap(from) : drag(from, to));
    lastTapped = taps ? word[0] : lastTapped;
    await expectPosition(page, game, positions[index + 1]);
  }
}

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test('Klondike is won by mouse, with Finish while the stock has cards', async ({ page }) => {
    const { words } = await openKnown(page, 'klondike', 'Finish with cards left');
    await playWords(page, words.slice(0, -2));
    await expect(button(page, 'finish')).toHaveCount(0);
    await playWords(page, words.slice(-2, -1));
    await button(page, 'finish').click();
    await expectWon(page, words);
  });

  test('FreeCell is won by keyboard alone, with every move announced', async ({ page }) => {
    const { words } = await openKnown(page, 'freecell', 'Finish as soon');
    const focusedPile = () =>
      page.evaluate(() => document.activeElement.closest('[data-pile]')?.dataset.pile);
    const ORDER = 'abcdCDHS01234567';
    async function goTo(name) {
      const apart = (ORDER.indexOf(name) - ORDER.indexOf(await focusedPile()) + 16) % 16;
      const [key, times] = apart > 8 ? ['ArrowLeft', 16 - apart] : ['ArrowRight', apart];
      for (let count = 0; count < times; count++) await page.keyboard.press(key);
    }

    while (!(await focusedPile())) await page.keyboard.press('Tab');
    for (const word of words.slice(0, -1)) {
      await goTo(word[0]);
      const depth = /\d/.test(word[0]) ? Number(word.slice(3) || 1) : 0;
      for (let count = 0; count < depth; count++) await page.keyboard.press('ArrowUp');
      await page.keyboard.press('Shift+Enter');
      await goTo(word[1]);
      await page.keyboard.press('Enter');
      await expect(spoken(page)).toHaveText(/^\w+ of \w+.* from (Column|Cell) \d to /);
    }
    await page.keyboard.press('a');
    await expectWon(page, words);
    await expect(wonCard(page)).toBeFocused();

    await pause(page);
    await page.keyboard.press('Enter');
    await expect(page.locator('.standing')).toContainText('Ranked');
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('two-suit Spider is won by taps and drags', async ({ page }) => {
    const known = await openKnown(page, 'spider2');
    await playByPointer(page, 'spider2', known, await fingers(page));
    await expectWon(page, known.words);
  });
});
