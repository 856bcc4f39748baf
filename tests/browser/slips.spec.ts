// The rest of a gesture must not reach what its first press has put under the finger.
import { button, centreOf, openGame, openKnown, pile, playWords, shown, wonCard } from './board.ts';
import { deadEnd } from './dead-end.ts';
import { expect, test } from './fixtures.ts';
import { clickAt, doubleClick, doubleTap, enterAt, pause, tapAt } from './presses.ts';
import { nearlyWon, store, storedDeals } from './stored.ts';

test.use({ hasTouch: true, serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

const GESTURES = {
  'double click': doubleClick,
  'double tap': doubleTap,
  'pair of quick clicks': (page, point) => clickAt(page, point, [0, 150]),
  'run of taps': (page, point) => tapAt(page, point, [0, 300, 600, 900]),
};

/** Lays a control over a spot, as a change of layout might. */
const moveTo = (selector, { x, y }) =>
  `${selector} { position: fixed; left: ${x}px; top: ${y}px; translate: -50% -50% }`;
const addStyle = (page, rule) =>
  page.evaluate((text) => document.styleSheets[0].insertRule(text), rule);

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`a ${name} on New only asks`, async ({ page }) => {
    await openGame(page, '/play/klondike');
    await playWords(page, ['s']);
    await page.locator('.aids').waitFor({ state: 'attached' });
    const spot = await centreOf(button(page, 'new-deal'));
    await addStyle(page, moveTo('dialog [data-action="new-deal"]', spot));
    await gesture(page, spot);
    await expect(page.locator('dialog[open]')).toContainText('Ends your game in progress');
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 23 cards left');
  });

  test(`a ${name} on Finish leaves the result card up`, async ({ page, server }) => {
    await store(page, (await nearlyWon(server)).record);
    await openGame(page, '/play/klondike');
    await page.locator('.aids').waitFor({ state: 'attached' });
    const spot = await centreOf(button(page, 'finish'));
    await addStyle(page, moveTo('.sheet [data-action="new-deal"]', spot));
    await addStyle(page, '.sheet { animation: none !important }');
    await gesture(page, spot);
    await expect(wonCard(page)).toContainText('Needs a name');
    expect(await storedDeals(page)).toHaveLength(1);
  });
}

test('a pair of quick clicks on New only asks, although its sheet comes late', async ({ page }) => {
  let letThrough = null;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/assets/GameSheet-*.js', (route) => held.then(() => route.continue()));
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await clickAt(page, await centreOf(button(page, 'new-deal')), [0, 150]);
  await expect(page.locator('dialog')).toHaveCount(0);
  letThrough();
  await expect(page.locator('dialog[open]')).toContainText('Ends your game in progress');
});

test('a press outside withdraws the question of New, and a second press answers it', async ({
  page,
}) => {
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  const spot = await centreOf(button(page, 'new-deal'));
  await addStyle(page, moveTo('dialog [data-action="new-deal"]', spot));
  await button(page, 'new-deal').click();
  await page.locator('dialog[open]').waitFor();
  await page.mouse.click(195, 5);
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 23 cards left');
  await clickAt(page, spot, [0, 600]);
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 24 cards left');
});

test('N asks again, even in the frame in which its sheet was closed', async ({ page }) => {
  await openGame(page, '/play/klondike');
  await playWords(page, ['s']);
  await page.keyboard.press('n');
  await button(page, 'close').evaluate(async (close) => {
    close.click();
    await Promise.resolve();
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'n', code: 'KeyN', bubbles: true }),
    );
  });
  await expect(page.locator('dialog[open]')).toBeVisible();
  await expect(pile(page, 's')).toHaveAccessibleName('Stock: 23 cards left');
});

test("a double tap on the dead end's Coach leaves its warning waiting", async ({ page }) => {
  const { seed, words } = deadEnd();
  await openGame(page, `/play/klondike3/${seed}`);
  await playWords(page, words);
  const spot = await centreOf(button(page, 'coach'));
  await addStyle(page, moveTo('[aria-label="Coach"] .button:first-child', spot));
  await doubleTap(page, spot);
  await expect(page.getByText('The coach sees the hidden cards')).toBeVisible();
  await pause(page);
  await page.touchscreen.tap(spot.x, spot.y);
  await expect(page.getByText('cannot be won')).toBeVisible();
});

for (const [name, isByKey, moments] of [
  ['one more Enter', true, [700]],
  ['a run of Enters', true, [300, 600, 900, 1_200, 1_700, 2_400]],
  ['an Enter just after the last click', false, [150]],
]) {
  test(`${name} leaves the result card up, and a later one deals`, async ({ page, server }) => {
    await store(page, (await nearlyWon(server)).record);
    await openGame(page, '/play/klondike');
    await page.locator('.aids').waitFor({ state: 'attached' });
    await button(page, 'finish').focus();
    const start = Date.now();
    if (isByKey) await enterAt(page, start);
    else await button(page, 'finish').click();
    await expect(wonCard(page).locator('[name="name"]')).toBeFocused();
    for (const moment of moments) await enterAt(page, start + moment);
    await page.waitForTimeout(1_100);
    await expect(wonCard(page)).toContainText('Needs a name');
    await page.keyboard.press('Enter');
    await expect(pile(page, 's')).toHaveAccessibleName('Stock: 24 cards left');
  });
}

test('quick presses of Undo and Redo all count', async ({ page }) => {
  const { words } = await openKnown(page, 'klondike');
  const dealt = await shown(page);
  await playWords(page, words.slice(0, 4));
  const played = await shown(page);
  await clickAt(page, await centreOf(button(page, 'undo')), [0, 90, 180, 270], { counted: true });
  expect(await shown(page)).toEqual(dealt);
  await tapAt(page, await centreOf(button(page, 'redo')), [0, 150, 300, 450]);
  await expect.poll(() => shown(page)).toEqual(played);
});

test('Back leads to the menu and out, not through the games visited', async ({ page }) => {
  await page.goto('/favicon.svg');
  await openGame(page, '/play/golf');
  for (const name of ['FreeCell', 'Pyramid', 'Klondike']) {
    await page.getByRole('link', { name: 'Menu' }).click();
    await page.locator('.tile', { hasText: name }).click();
    await page.locator('[data-card]').first().waitFor();
  }
  await page.goBack();
  await expect(page.locator('.tiles')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/favicon.svg');
});
