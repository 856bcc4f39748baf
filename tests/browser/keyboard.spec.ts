import {
  button,
  card,
  expectPosition,
  openGame,
  openKnown,
  pile,
  playWords,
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
  await page.getByRole('link', { name: 'Settings' }).focus();
  await press(page, 'Tab');
  await expect(pile(page, '0')).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowUp', 'Tab');
  await expect(button(page, 'new-deal')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(card(page, '1:1')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(page.getByRole('link', { name: 'Settings' })).toBeFocused();
});

test('Enter and Space use the stock and move as a tap would; Escape cancels', async ({ page }) => {
  const { positions } = await openKnown(page, 'klondike');
  await pile(page, '6').focus();
  await press(page, 'ArrowUp', 'ArrowUp');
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
    [() => button(page, 'restart').click(), 0],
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
  await press(page, 'd', 'd');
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
  await expect(spoken(page)).toHaveText('Hint: Ace of hearts from Waste to Foundation of hearts');
  await expectPosition(page, 'klondike', positions[3]);
});

test('New deal needs a second press only once a move is made', async ({ page }) => {
  await page.clock.install();
  await openGame(page, '/play/spider1');
  const first = await shown(page);
  await press(page, 'n');
  await expect.poll(() => shown(page)).not.toEqual(first);

  await press(page, 'd', 'n');
  await expect(button(page, 'new-deal')).toHaveText('Press again');
  await page.clock.fastForward(5_000);
  await expect(button(page, 'new-deal')).toHaveText('New deal');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 4 rows left');
  await press(page, 'n', 'n');
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 5 rows left');
});

test('Enter on the menu deals, and a launch returns to that game @offline', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await press(page, 'Enter');
  await expect(pile(page, 's')).toBeVisible();
  await press(page, 'd');
  const position = await shown(page);
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(page.getByRole('link', { name: 'Resume' })).toContainText('Klondike');

  const launched = await page.context().newPage();
  await openGame(launched, '/');
  expect(await shown(launched)).toEqual(position);
});
