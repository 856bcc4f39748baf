import {
  button,
  dealAgain,
  follow,
  openGame,
  openKnown,
  playWords,
  restart,
  takesInput,
  wonCard,
} from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';

test.use(LEAN);

const count = (page, name) => page.locator(`[data-count="${name}"]`);
const inStatistics = (page) => page.locator('.balance dd');

async function leaveByNewDeal(page) {
  await dealAgain(page);
  await expect(button(page, 'undo')).toBeDisabled();
  await takesInput(page);
}

test('a Vegas deal joins the balance once, in every tab, until that is reset', async ({
  page,
  context,
}) => {
  await openGame(page, '/play/vegas');
  await expect(count(page, 'score')).toHaveText('-52');
  await expect(count(page, 'balance')).toHaveText('0');
  const other = await context.newPage();
  await other.goto('/stats/vegas');
  await expect(inStatistics(other)).toHaveText('0');

  await page.bringToFront();
  await playWords(page, ['s']);
  await restart(page);
  await playWords(page, ['s']);
  await expect(button(page, 'undo')).toBeEnabled();
  await expect(count(page, 'balance')).toHaveText('0');
  await leaveByNewDeal(page);
  await expect(count(page, 'balance')).toHaveText('-52');
  await expect(inStatistics(other)).toHaveText('-52');

  // No move was made in this one.
  await button(page, 'new-deal').click();
  await page.reload();
  await expect(count(page, 'balance')).toHaveText('-52');

  await other.bringToFront();
  await expect(button(other, 'reset-balance')).toBeHidden();
  await other.getByText('Reset the balance').click();
  await button(other, 'reset-balance').click();
  await expect(inStatistics(other)).toHaveText('0');
  await expect(count(page, 'balance')).toHaveText('0');
  await page.reload();
  await expect(count(page, 'balance')).toHaveText('0');
});

test('a won Vegas deal joins the balance of its own game', async ({ page }) => {
  const { words } = await openKnown(page, 'vegas');
  await playWords(page, words);
  await expect(wonCard(page)).toContainText(/Score\s*208.*Balance\s*208/);
  await expect(wonCard(page)).not.toContainText('first try');
  await follow(page, '/stats/vegas3');
  await expect(inStatistics(page)).toHaveText('0');
});

test('a second try at the same cards says why the balance stays', async ({ page }) => {
  await openKnown(page, 'vegas');
  await playWords(page, ['s']);
  await expect(button(page, 'undo')).toBeEnabled();
  await leaveByNewDeal(page);
  await expect(count(page, 'balance')).toHaveText('-52');
  const { words } = await openKnown(page, 'vegas');
  await playWords(page, words);
  await expect(wonCard(page)).toContainText(/Score\s*208.*Balance\s*-52.*Only your first try/);
});
