import { button } from './board.ts';
import { expect } from './fixtures.ts';
import { storedDeals } from './stored.ts';

async function countLeft(page) {
  return (await storedDeals(page)).filter(({ outcome }) => outcome.kind === 'left').length;
}

/** Leaves a game that has begun, by New and then its sheet's New deal, and waits until it is kept. */
export async function leaveGame(page) {
  const before = await countLeft(page);
  await page.keyboard.press('n');
  await page.locator('dialog[open]').waitFor();
  await page.keyboard.press('n');
  await expect(button(page, 'undo')).toHaveAttribute('aria-disabled', 'true');
  await expect.poll(() => countLeft(page)).toBeGreaterThan(before);
}
