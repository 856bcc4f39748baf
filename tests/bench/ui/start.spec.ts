// `npm run bench:ui`. It reports figures and holds none to a limit; see docs/performance.md.

import { GAME_IDS } from '../../../src/engine/games.ts';
import { LANGUAGES } from '../../../src/protocol/languages.ts';
import { expect, test } from '../../browser/fixtures.ts';
import { firstMoveWeight } from '../../browser/weight.ts';
import { serveFloors } from './floors.ts';
import { PHONE, percentile, slowCpu } from './measures.ts';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const VISITS = 9;

/** From the start of a first visit to the end of the first frame that paints `selector`. */
async function timeToShow(browser, address, selector) {
  const page = await browser.newPage(PHONE);
  const cdp = await slowCpu(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
  const shown = page.waitForEvent('console', (message) => message.text().startsWith('shown'));
  await page.addInitScript((wanted) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(wanted)) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => console.log('shown', performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(address, { waitUntil: 'commit' });
  const timeMs = Number((await shown).text().split(' ')[1]);
  await expect(page.locator(selector).first()).toBeVisible();
  await page.close();
  return timeMs;
}

for (const [what, path, floorPath, selector, goals] of [
  ['the menu', '/', '/bare', 'main nav a', 'aim for 1.7×'],
  ['a move can be played', '/play/klondike', '/script', '[data-card]', 'aim for 2.1×'],
]) {
  test(`first visit, until ${what}`, async ({ browser, baseURL }) => {
    const floors = await serveFloors();
    const [ours, least] = [[], []];
    while (ours.length < VISITS) {
      least.push(await timeToShow(browser, floors.url + floorPath, selector));
      ours.push(await timeToShow(browser, baseURL + path, selector));
    }
    floors.stop();
    const [oursMs, floorMs] = [ours, least].map((times) => Math.round(percentile(times, 0.5)));
    const ratio = (oursMs / floorMs).toFixed(2);
    console.log(
      `first visit, until ${what}: ${ratio}× (${oursMs} ms over ${floorMs} ms; ${goals})`,
    );
  });
}

test('weight up to the first move', async ({ browser, baseURL }) => {
  async function weigh(game, locale) {
    const page = await browser.newPage({ baseURL, locale });
    const { total } = await firstMoveWeight(page, `/play/${game}`);
    await page.close();
    return { game, locale, total };
  }
  const byWeight = (a, b) => a.total - b.total;
  const [games, languages] = [[], []];
  for (const game of GAME_IDS) games.push(await weigh(game, 'en'));
  games.sort(byWeight);
  // A language's words weigh the same in every game.
  for (const { tag } of LANGUAGES) languages.push(await weigh(games.at(-1).game, tag));
  const ends = [games[0], languages.sort(byWeight).at(-1)].map(
    ({ game, locale, total }) => `${(total / 1000).toFixed(1)} kB (${game}, ${locale})`,
  );
  console.log(`gzipped, up to the first move: ${ends.join(' to ')}; must reach 75 kB`);
});
