import { expect } from '@playwright/test';
import { button } from './board.ts';

export const lastGameLink = (page) => page.getByRole('link', { name: 'Review last game' });

/** Leaves a game that has begun, by New deal and its question, and waits until it is kept. */
export async function leaveGame(page) {
  await page.keyboard.press('n');
  await expect(button(page, 'new-deal')).toHaveText('Press again');
  await page.keyboard.press('n');
  await lastGameLink(page).waitFor();
}
