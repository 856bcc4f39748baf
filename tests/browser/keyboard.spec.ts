import { positionsOf } from '../games.ts';
import {
  button,
  card,
  expectPosition,
  openGame,
  openKnown,
  pile,
  playWords,
  restart,
  shown,
  spoken,
  useSettings,
} from './board.ts';
import { expect, test, UNINSTALLED } from './fixtures.ts';
import { hold } from './presses.ts';

test.use(UNINSTALLED);

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('the table is one tab stop, and Tab leaves it both ways', async ({ page }) => {
  await openKnown(page, 'klondike');
  await button(page, 'options').focus();
  await press(page, 'Tab');
  await expect(pile(page, '0')).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowUp', 'Tab');
  await expect(button(page, 'new-deal')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(card(page, '1:1')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(button(page, 'options')).toBeFocused();
});

test('Enter and Space use the stock and move as a tap would; Escape cancels', async ({ page }) => {
  const { positions } = await openKnown(page, 'klondike');
  await pile(page, '6').focus();
  await press(page, 'ArrowDown');
  await expect(pile(page, 's')).toBeFocused();
  await press(page, 'Enter', 'Space', 'Enter');
  await expect(spoken(page)).toHaveText('Waste: Ace of hearts');
  await press(page, 'ArrowLeft', 'Shift+Enter');
  await expect(spoken(page)).toContainText('Holding Ace of hearts');
  await press(page, 'Escape');
  await expect(page.locator('.lifted')).toHaveCount(0);
  await press(page, 'Space');
  await expectPosition(page, 'klondike', positions[4]);

  await pile(page, '3').focus();
  await press(page, 'ArrowUp', 'Enter');
  await expect(spoken(page)).toHaveText(
    /^2 of hearts from Column 4 to Foundation of hearts\. Turned up /,
  );
  await expect(pile(page, '3')).toBeFocused();
});

test('Undo, Redo and Restart, by key and by button', async ({ page }) => {
  const { words, positions } = await openKnown(page, 'klondike');
  await playWords(page, words.slice(0, 5));
  for (const [step, reaches] of [
    [() => press(page, 'u', 'Control+z', 'Meta+z'), 2],
    [() => press(page, 'Control+y', 'Shift+Control+Z'), 4],
    [() => button(page, 'undo').click(), 3],
    [() => press(page, 'r'), 0],
    [() => press(page, 'Control+y', 'Control+y'), 2],
    [() => restart(page), 0],
    [() => page.reload(), 0],
    [() => button(page, 'redo').click(), 1],
  ]) {
    await step();
    await expectPosition(page, 'klondike', positions[reaches]);
  }
});

test('letter keys work with Caps Lock and in Thai, and leave Ctrl+D alone', async ({ page }) => {
  await openKnown(page, 'klondike');
  const cdp = await page.context().newCDPSession(page);
  const send = (key, code) => cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  await send('D', 'KeyD');
  await send('ก', 'KeyD');
  // On a Dvorak layout the letter counts, not its place.
  await send('d', 'KeyH');
  await send('e', 'KeyD');
  // Nor does punctuation, or an accented letter, stand for the letter at its place.
  for (const key of [',', 'Dead', 'ğ']) await send(key, 'KeyD');
  await press(page, 'Control+d');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 21 cards left');
});

test('letter keys can be turned off, which leaves Ctrl+Z', async ({ page }) => {
  await useSettings(page, { letterKeys: false });
  await openKnown(page, 'klondike');
  await pile(page, 's').press('Enter');
  await press(page, 'd', 'd', 'r', '3');
  await expect(pile(page, 's')).toBeFocused();
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 23 cards left');
  await press(page, 'Control+z');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 24 cards left');
});

test('D says that FreeCell has no stock', async ({ page }) => {
  await openKnown(page, 'freecell');
  await press(page, 'd');
  await expect(page.locator('.notice')).toHaveText('This game has no stock.');
});

test('a held key fills one cell and deals one row, but goes on undoing', async ({ page }) => {
  await openGame(page, '/play/freecell/ms-617');
  await pile(page, '6').focus();
  await hold(page, 'Enter');
  await expect(page.locator('[data-at^="6:"]')).toHaveCount(5);
  await openKnown(page, 'spider1');
  await hold(page, 'd');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 4 rows left');
  await press(page, 'd', 'd');
  await hold(page, 'u');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 5 rows left');
});

for (const [game, left] of Object.entries({
  pyramid: 22,
  golf: 14,
  fortythieves: 62,
  klondike: 16,
})) {
  test(`a held D, then a held Enter, leave ${left} cards in ${game}'s stock`, async ({ page }) => {
    await openKnown(page, game);
    await hold(page, 'd');
    await (game === 'pyramid' ? button(page, 'draw') : pile(page, 's')).focus();
    await hold(page, 'Enter');
    await expect(page.locator('[data-left]')).toHaveAttribute('data-left', `${left}`);
  });
}

test('a hint marks a card and its destination, says them, and moves nothing', async ({ page }) => {
  const { positions } = await openKnown(page, 'klondike');
  await press(page, 'd', 'd', 'd', 'h');
  await expect(page.locator('.hint')).toHaveAttribute('data-card', 'AH');
  await expect(pile(page, 'H').locator('.target')).toBeVisible();
  await expect(spoken(page)).toHaveText(
    /^Hint: Ace of hearts from Waste to Foundation of hearts\. \w/,
  );
  await expectPosition(page, 'klondike', positions[3]);
});

test('New deals at once until a move is made and then asks, and F2 never asks', async ({
  page,
}) => {
  await useSettings(page, { winnableOnly: false });
  await openGame(page, '/play/spider2');
  const [sheet, stock] = [page.locator('dialog[open]'), pile(page, 's')];
  async function expectDeal(step) {
    const before = await shown(page);
    await step();
    await expect.poll(() => shown(page)).not.toEqual(before);
    await expect(stock).toHaveAccessibleName('Stock: 5 rows left');
    await expect(sheet).toHaveCount(0);
  }
  await expectDeal(() => press(page, 'n'));
  await expectDeal(() => button(page, 'new-deal').click());

  await press(page, 'd', 'n');
  await expect(sheet).toContainText('Ends your game in progress');
  await press(page, 'Escape');
  await expect(sheet).toHaveCount(0);
  await expect(stock).toHaveAccessibleName('Stock: 4 rows left');
  await expectDeal(() => press(page, 'n', 'n'));

  await press(page, 'd');
  await expect(stock).toHaveAccessibleName('Stock: 4 rows left');
  await expectDeal(() => press(page, 'F2'));
  await expect(button(page, 'redo')).toHaveCount(0);
});

test('digits pick a column, and put lifted cards on it', async ({ page }) => {
  const { seed } = await openKnown(page, 'spider2');
  await press(page, '0');
  await expect(pile(page, '9')).toBeFocused();
  await press(page, '1');
  await expect(pile(page, '0')).toBeFocused();
  await press(page, 'Shift+Enter', '9');
  await expectPosition(page, 'spider2', positionsOf('spider2', seed, ['08']).at(-1));
  await expect(pile(page, '8')).toBeFocused();
});

test("a game's last announcement is gone on another screen", async ({ page }) => {
  await openKnown(page, 'freecell');
  await press(page, 'd');
  await expect(spoken(page)).toHaveText('This game has no stock.');
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.locator('.tiles').waitFor();
  // At once, since a notice would go by itself.
  expect(await page.locator('body').textContent()).not.toContain('no stock');
});

test('Enter on the menu deals, and a launch returns to that game @offline', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await press(page, 'Enter');
  await expect(pile(page, 's')).toBeVisible();
  await press(page, 'd');
  const position = await shown(page);
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(page.locator('.lead')).toContainText('Continue Klondike');

  const launched = await page.context().newPage();
  await openGame(launched, '/');
  expect(await shown(launched)).toEqual(position);
});
