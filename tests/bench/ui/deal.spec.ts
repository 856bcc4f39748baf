// `npm run bench -- ui deal`. It reports figures and holds none to a limit; see docs/performance.md.
import { GAME_IDS } from '../../../src/engine/games.ts';
import { openGame, openSheet, pressNew, readyOffline } from '../../browser/board.ts';
import { expect, test } from '../../browser/fixtures.ts';
import { stored } from '../../browser/stored.ts';
import { PHONE, percentile, SLOWDOWN, slowCpu } from './measures.ts';

const DEALS_OF_EACH_GAME = 2;
const LIMIT_MS = 1_500;

test.use(PHONE);

/** Chromium slows only the page's own thread, so each of the solver's answers is held back to match. */
function slowSolver(slowdown) {
  window.Worker = class extends Worker {
    postMessage(request) {
      this.askedAt = performance.now();
      super.postMessage(request);
    }
    addEventListener(type, listener) {
      super.addEventListener(type, (event) => {
        const waitMs = (slowdown - 1) * (performance.now() - this.askedAt);
        setTimeout(() => this.isEnded || listener(event), waitMs);
      });
    }
    terminate() {
      this.isEnded = true;
      super.terminate();
    }
  };
}

/** Runs in the page: from a press of New deal to the first painted frame of the new cards. */
function timeNewDeal() {
  const old = document.querySelector('[data-card]');
  const start = performance.now();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (old.isConnected || !document.querySelector('[data-card]')) return;
      observer.disconnect();
      const label = document.querySelector('.standing').textContent;
      requestAnimationFrame(() =>
        setTimeout(() => resolve({ ms: performance.now() - start, label })),
      );
    }).observe(document, { childList: true, subtree: true });
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'n', code: 'KeyN', bubbles: true }),
    );
  });
}

for (const name of ['Easy', 'Hard']) {
  for (const isSlowed of [false, true]) {
    const conditions = isSlowed ? 'slowed and offline' : 'online';
    test(`dealing ${name} deals, ${conditions}`, async ({ page, context }) => {
      test.setTimeout(900_000);
      await readyOffline(page);
      await openSheet(page);
      await pressNew(page.getByRole('radio', { name }));
      const readyCount = async () => (await stored(page, 'proved')).flat().length;
      await expect.poll(readyCount, { timeout: 300_000 }).toBe(3);
      if (isSlowed) {
        await context.setOffline(true);
        await page.addInitScript(slowSolver, SLOWDOWN);
        await slowCpu(page);
      }
      const deals = [];
      for (const game of GAME_IDS) {
        await openGame(page, `/play/${game}`);
        for (let nth = 0; nth < DEALS_OF_EACH_GAME; nth++) {
          await page.waitForTimeout(1_000);
          deals.push({ game, ...(await page.evaluate(timeNewDeal)) });
        }
      }
      const times = deals.map(({ ms }) => ms);
      const [median, p95, most] = [0.5, 0.95, 1].map((share) =>
        percentile(times, share).toFixed(0),
      );
      console.log(`${name}, ${conditions}: median ${median} ms, p95 ${p95}, most ${most}`, {
        deals: deals.length,
        late: deals.filter(({ ms }) => ms > LIMIT_MS),
        missed: deals.filter(({ label }) => !label.includes(`Ranked · ${name}`)),
      });
    });
  }
}
