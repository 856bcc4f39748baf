// `npm run bench:ui`. It reports figures and holds none to a limit; see docs/performance.md.

import { openGame, readyOffline } from '../../browser/board.ts';
import { expect, test } from '../../browser/fixtures.ts';
import { firstDealWeight } from '../../browser/weight.ts';
import { PHONE, percentile, slowCpu } from './measures.ts';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const STARTS = 5;

/** From the start of the navigation to the first painted frame in which a card takes a press. */
async function timeToPlayable(page, path) {
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[data-card]')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await openGame(page, path);
  await expect(page.getByRole('button', { name: 'Ranked' })).toBeVisible();
  return page.evaluate(() => window.playable);
}

async function report(what, start) {
  const times = [];
  while (times.length < STARTS) times.push(await start());
  console.log(`playable ${what}: median ${percentile(times, 0.5).toFixed(0)} ms of ${STARTS}`);
}

for (const locale of ['en-GB', 'th-TH']) {
  test(`weight in ${locale}`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, locale });
    const { sizes, total } = await firstDealWeight(page, '/play/spider2');
    console.log(`first deal, ${locale}: ${total} bytes gzipped`, sizes);
    expect(total).toBeGreaterThan(0);
    await page.close();
  });
}

test('time to playable on a first visit', ({ browser, baseURL }) =>
  report('at 1.6 Mbit/s', async () => {
    const page = await browser.newPage({ baseURL, ...PHONE });
    const cdp = await slowCpu(page);
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
    return timeToPlayable(page, '/play/spider2').finally(() => page.close());
  }));

test('time to playable in a browser started offline', async ({ launch }) => {
  await readyOffline(await launch());
  await report('offline', async () => {
    const page = await launch({ offline: true, ...PHONE });
    await slowCpu(page);
    return timeToPlayable(page, '/play/spider2');
  });
});
