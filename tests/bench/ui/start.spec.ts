// `npm run bench -- ui`. It reports figures and holds none to a limit; see docs/performance.md.

import { GAME_IDS } from '../../../src/engine/games.ts';
import { LANGUAGES } from '../../../src/protocol/languages.ts';
import { openGame, playWords, readyOffline } from '../../browser/board.ts';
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

async function timeFirstVisit(browser, address, selector) {
  const page = await browser.newPage(PHONE);
  const cdp = await slowCpu(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
  return timeToShow(page, address, selector);
}

/** As at a real launch, the service worker has to start. */
async function timeLaunch(context, address, selector) {
  const page = await context.newPage();
  const cdp = await slowCpu(page);
  await cdp.send('ServiceWorker.enable');
  await cdp.send('ServiceWorker.stopAllWorkers');
  return timeToShow(page, address, selector);
}

function report(what, ours, least, goal) {
  const [oursMs, floorMs] = [ours, least].map((times) => Math.round(percentile(times, 0.5)));
  console.log(
    `${what}: ${(oursMs / floorMs).toFixed(2)}× (${oursMs} ms over ${floorMs} ms; ${goal})`,
  );
}

/** From the start of a navigation to the end of the first frame that paints `selector`. */
async function timeToShow(page, address, selector) {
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
  ['the menu', '/', '/bare', 'main nav a', 'must reach 1.7×, aim for 1.3×'],
  [
    'a move can be played',
    '/play/klondike',
    '/script',
    '[data-card]',
    'must reach 2.1×, aim for 1.6×',
  ],
]) {
  test(`first visit, until ${what}`, async ({ browser, baseURL }) => {
    const floors = await serveFloors();
    const [ours, least] = [[], []];
    while (ours.length < VISITS) {
      least.push(await timeFirstVisit(browser, floors.url + floorPath, selector));
      ours.push(await timeFirstVisit(browser, baseURL + path, selector));
    }
    floors.stop();
    report(`first visit, until ${what}`, ours, least, goals);
  });
}

test('the installed app’s launch into a game, offline', async ({ browser, baseURL }) => {
  const floors = await serveFloors();
  const context = await browser.newContext({ ...PHONE, baseURL });
  const page = await context.newPage();
  await page.goto(`${floors.url}/install`);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await readyOffline(page);
  await openGame(page, '/play/klondike');
  await playWords(page, ['s', 's']);
  await page.close();
  floors.stop();
  await context.setOffline(true);
  const [ours, least] = [[], []];
  while (ours.length < VISITS) {
    least.push(await timeLaunch(context, `${floors.url}/bare`, 'main nav a'));
    ours.push(await timeLaunch(context, '/', '.board [data-card]'));
  }
  report('launch into a game', ours, least, 'must reach 1.5×');
});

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
