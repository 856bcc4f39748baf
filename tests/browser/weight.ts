import { gzipSync } from 'node:zlib';
import { openGame } from './board.ts';

/**
 * The gzipped size of all that a first visit to `path` fetches before a move can be played,
 * by address. The manifest and the favicon count too, though the cards do not wait for them.
 */
export async function firstMoveWeight(page, path) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('.board[role="application"] [data-card]'))
        window.dealtAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await openGame(page, path);
  // A request that is under way at the first move is listed only once it has ended.
  await page.waitForLoadState('networkidle');
  const addresses = await page.evaluate(() => [
    location.href,
    ...[...document.querySelectorAll('[rel=icon], [rel=manifest]')].map((link) => link.href),
    ...performance
      .getEntriesByType('resource')
      .filter((entry) => entry.startTime <= window.dealtAt)
      .map((entry) => entry.name),
  ]);
  const sizes = {};
  for (const address of addresses) {
    const reply = await fetch(address, { method: address.includes('/api/') ? 'POST' : 'GET' });
    sizes[new URL(address).pathname] = gzipSync(await reply.arrayBuffer(), { level: 9 }).length;
  }
  return { sizes, total: Object.values(sizes).reduce((sum, size) => sum + size) };
}
