// Chromium, made to act as the other browsers do where they differ.
import { devices } from '@playwright/test';
import { button, openGame, pressNew, readyOffline, spoken } from './board.ts';
import { expect, LEAN } from './fixtures.ts';
import { test } from './network.ts';
import { pause } from './presses.ts';
import { winUnnamed } from './ranked.ts';

test.use(LEAN);

/**
 * Safari 15.4 knows no `worker-src`, and goes from `child-src` straight to `default-src`. Striking
 * the first out is not enough, since Chromium would then try `script-src`.
 */
function asSafariReads(policy) {
  const directives = new Map(policy.split('; ').map((each) => each.split(/ (.*)/s)));
  directives.set('worker-src', directives.get('child-src') ?? directives.get('default-src'));
  return [...directives].map((directive) => directive.join(' ')).join('; ');
}

test('Hint, the coach and the service worker run under Safari 15.4’s policy @offline', async ({
  page,
  network,
  server,
}) => {
  network.meddle = async (path) => {
    if (path.startsWith('/api/')) return;
    const reply = await fetch(server.url + path);
    const headers = {
      'Content-Type': reply.headers.get('Content-Type'),
      'Content-Security-Policy': asSafariReads(reply.headers.get('Content-Security-Policy')),
    };
    return [reply.status, headers, Buffer.from(await reply.arrayBuffer())];
  };
  await readyOffline(page);
  await openGame(page, '/play/freecell/ms-1');
  await button(page, 'hint').click();
  await expect(spoken(page)).toContainText('Hint');
  await pressNew(button(page, 'coach'));
  await pause(page);
  await page.getByRole('button', { name: 'Use the coach' }).click();
  // Its buttons show while it is still thinking, but this one is idle until the solver answers.
  await expect(page.getByRole('button', { name: 'Step', exact: true })).toBeEnabled();
  await expect
    .poll(() => page.workers().map((worker) => /(\w+)-worker/.exec(worker.url())[1]))
    .toEqual(expect.arrayContaining(['hint', 'solver']));
});

test.describe('a browser is told that it is too old', () => {
  const notice = (page) => page.getByText('this browser may be too old');

  for (const path of ['/', '/play/klondike']) {
    test(`at ${path}, if it lacks what the app needs`, async ({ page }) => {
      await page.addInitScript(() => delete window.BroadcastChannel);
      await page.goto(path);
      await expect(notice(page)).toBeVisible();
      await expect(page.getByText('Safari 15.4')).toBeVisible();
    });
  }

  test('if no script runs', async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
    await page.goto('/play/klondike');
    await expect(notice(page)).toBeVisible();
    await page.close();
  });
});

for (const [browser, asksAfterEachWin] of [
  ['Desktop Firefox', [1, 1]],
  ['Desktop Safari', [1, 2]],
  ['Desktop Chrome', [1, 2]],
]) {
  test.describe(browser, () => {
    test.use({ userAgent: devices[browser].userAgent });

    test('is asked to keep wins, and a player only once', async ({ page, server }) => {
      // The question is left unanswered.
      await page.addInitScript(() => {
        navigator.storage.persist = () => {
          sessionStorage.asks = Number(sessionStorage.asks ?? 0) + 1;
          return new Promise(() => {});
        };
      });
      const asks = () => page.evaluate(() => Number(sessionStorage.asks ?? 0));
      await openGame(page, '/play/golf');
      expect(await asks()).toBe(0);
      for (const expected of asksAfterEachWin) {
        await winUnnamed(page, server);
        await expect.poll(asks).toBe(expected);
      }
    });
  });
}
