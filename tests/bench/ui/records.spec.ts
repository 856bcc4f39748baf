// `npm run bench -- ui records`. It reports figures and holds none to a limit; see docs/performance.md.

import { readyOffline } from '../../browser/board.ts';
import { expect, test } from '../../browser/fixtures.ts';
import { addDeals } from '../../browser/many-records.ts';
import { PHONE, percentile, slowCpu } from './measures.ts';

const DEALS = 10_000;
const ROUNDS = 5;

/** Each ends in the first painted frame in which its element has its text. */
const MEASURES = [
  { name: 'launch', path: '/', mustReach: 1.3, ready: ['.readiness', 'Ready offline'] },
  { name: 'Statistics', path: '/stats/klondike', mustReach: 2, ready: ['.statistics dd', '\\d'] },
];

function watchFor([selector, text]) {
  window.ready = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!new RegExp(text).test(document.querySelector(selector)?.textContent ?? '')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

async function timeOf(context, { path, ready }) {
  const page = await context.newPage();
  await slowCpu(page);
  await page.addInitScript(watchFor, ready);
  await page.goto(path, { waitUntil: 'commit' });
  return page.evaluate(() => window.ready).finally(() => page.close());
}

test('launch and Statistics with many records', async ({ browser, baseURL }) => {
  const devices = [];
  for (const deals of [0, DEALS]) {
    const context = await browser.newContext({ baseURL, ...PHONE });
    const page = await context.newPage();
    await readyOffline(page);
    // All in one game, which is the worst case.
    await addDeals(page, deals);
    await page.close();
    devices.push(context);
  }
  for (const measure of MEASURES) {
    const times = [[], []];
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, device] of devices.entries()) {
        times[index].push(await timeOf(device, measure));
      }
    }
    const [floor, full] = times.map((each) => percentile(each.slice(1), 0.5));
    expect(floor).toBeGreaterThan(0);
    console.log(
      `${measure.name} with ${DEALS} deals and ${DEALS / 5} wins: ${(full / floor).toFixed(2)}×`,
      `an empty device (must reach ${measure.mustReach}×); ${full.toFixed(0)} ms against`,
      `${floor.toFixed(0)}, medians of ${ROUNDS}; the first time, ${times[1][0].toFixed(0)} ms`,
    );
  }
  await Promise.all(devices.map((device) => device.close()));
});
