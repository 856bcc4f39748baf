export const lastGameLink = (page) => page.getByRole('link', { name: 'Review last game' });

/** Leaves a game that has begun, by New deal and its second press, and waits until it is kept. */
export async function leaveGame(page) {
  await page.keyboard.press('n');
  await page.keyboard.press('n');
  await lastGameLink(page).waitFor();
}
