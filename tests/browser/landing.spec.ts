import { button, openGame, readyOffline, shown, wonCard } from './board.ts';
import { moveClock, setHidden } from './device.ts';
import { expect, ownEntry, uniqueName } from './fixtures.ts';
import { historyRows } from './history.ts';
import { NEVER, refusal, test } from './network.ts';
import { dealRecord, nearlyWon, playerRecord, store, storedWins, waitingWins } from './stored.ts';

const DAY = 86_400_000;
const SENDERS = 4;

test.describe('with only the page sending', () => {
  test.use({ serviceWorkers: 'block' });

  test('200 waiting wins drain, with progress and a rest at the rate limit', async ({
    page,
    network,
    server,
  }) => {
    const name = uniqueName();
    const records = await waitingWins(server, 200, name);
    await page.clock.install();
    await store(page, ...records);
    network.cut('/api/');
    await page.goto('/wins');
    await expect(page.getByText('200 wins waiting to be sent')).toBeVisible();
    await page.context().setOffline(true);

    let limit = () => {};
    let refused = 0;
    const limited = new Promise((resolve) => {
      limit = resolve;
    });
    network.meddle = async (path) => {
      if (path !== '/api/wins' || network.wins.length < 50) return undefined;
      await limited;
      refused++;
      return [429, { 'Retry-After': '600' }];
    };
    await page.context().setOffline(false);
    await expect(page.getByRole('progressbar', { name: /^Sent [45]\d of \d+/ })).toBeVisible();
    limit();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await page.clock.fastForward('08:00');
    await expect(page.getByText(/1[45]\d wins waiting/)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Sync now' })).toHaveAttribute(
      'aria-busy',
      'false',
    );
    // Only the sends that were under way when the first refusal came.
    expect(refused).toBeLessThanOrEqual(2 * SENDERS);

    network.mend();
    await page.clock.fastForward('02:00');
    await expect(page.getByText('Nothing is waiting')).toBeVisible({ timeout: 120_000 });
    const states = (await storedWins(page)).map(({ delivery }) => delivery.status.kind);
    expect(states).toEqual(Array(200).fill('accepted'));
    expect(new Set(network.wins.map((win) => win.deal)).size).toBe(200);
    expect(await ownEntry(server, 'klondike', name)).toMatchObject({ seed: records[0][2].seed });
  });

  test('a Retry-After too long for a timer is a long rest, not none', async ({
    page,
    network,
    server,
  }) => {
    await store(page, ...(await waitingWins(server, 1, uniqueName())));
    network.meddle = (path) => path === '/api/wins' && [429, { 'Retry-After': '3000000' }];
    await page.goto('/wins');
    const tries = async () => (await storedWins(page))[0].delivery.tries;
    await expect.poll(tries).toBeGreaterThan(0);
    await page.waitForTimeout(500);
    expect(await tries()).toBe(1);
  });

  test('Sync now sends without waiting for the timer', async ({ page, network, server }) => {
    await store(page, ...(await waitingWins(server, 1, uniqueName())));
    network.meddle = (path) => path === '/api/wins' && [429, { 'Retry-After': '600' }];
    await page.goto('/wins');
    await expect.poll(async () => (await storedWins(page))[0].delivery.tries).toBe(1);
    network.mend();
    await page.getByRole('button', { name: 'Sync now' }).click();
    await expect(historyRows(page)).toContainText('Ranked');
  });

  test('a failed Sync now says why, beside its button', async ({ page, network, server }) => {
    await store(page, ...(await waitingWins(server, 1, uniqueName())));
    network.meddle = (path) => path.startsWith('/api/') && refusal(503, 'unavailable');
    await page.goto('/');
    const syncNow = page.getByRole('button', { name: 'Sync now' });
    await syncNow.click();
    await expect(page.getByText('The server cannot answer just now.')).toBeInViewport();
    network.cut('/api/');
    await syncNow.click();
    await expect(page.getByText('The server cannot be reached.')).toBeInViewport();
  });

  for (const [code, status, retry] of [
    ['bad-request', 400, (page) => page.getByRole('button', { name: 'Sync now' }).click()],
    ['illegal-move', 422, (page) => setHidden(page, false)],
    ['not-won', 422, (page) => page.reload()],
  ]) {
    test(`an honest win refused as ${code} is tried again, and a false one is not`, async ({
      page,
      network,
      server,
    }) => {
      const [honest, [, , win], player] = await waitingWins(server, 2, uniqueName());
      await page.clock.install();
      await store(page, honest, dealRecord({ ...win, words: win.words.with(0, '00') }), player);
      network.meddle = (path) => path === '/api/wins' && refusal(status, code);
      await page.goto('/wins');
      const states = page.locator('.win-state');
      await expect(states).toHaveText([
        /^Refused(?!.*tried again)/,
        /^Refused.*will be tried again/,
      ]);
      await expect(page.getByRole('button', { name: 'Sync now' })).toHaveAttribute(
        'aria-busy',
        'false',
      );
      network.mend();
      await retry(page);
      await expect(states).toHaveText([/^Refused/, /^Ranked/]);
      expect(network.wins.map(({ deal }) => deal)).not.toContain(win.ticket.deal);
    });
  }

  test('wins wait unharmed through changes of clock and time zone', async ({
    page,
    network,
    server,
  }) => {
    const name = uniqueName();
    const records = await waitingWins(server, 2, name);
    await page.clock.install();
    await store(page, ...records);
    network.cut('/api/');
    const cdp = await page.context().newCDPSession(page);
    for (const [byMs, timezoneId] of [
      [400 * DAY, 'Pacific/Kiritimati'],
      [-800 * DAY, 'America/Los_Angeles'],
    ]) {
      await page.goto('/wins');
      await expect(page.getByText('2 wins waiting to be sent')).toBeVisible();
      await moveClock(page, byMs);
      await cdp.send('Emulation.setTimezoneOverride', { timezoneId });
    }
    network.mend();
    await expect(page.locator('[data-state="ranked"]')).toHaveCount(2);
    const [, , { seed, outcome }] = records[0];
    const entry = await ownEntry(server, 'klondike', name);
    expect(entry).toMatchObject({
      seed,
      wonAt: outcome.wonAt,
      timeMs: outcome.timeMs,
      timing: 'device',
    });
  });
});

test('on Wi-Fi that never answers, the app starts from its cache and waits once', async ({
  page,
  network,
}) => {
  await readyOffline(page);
  network.meddle = () => NEVER;
  await page.clock.install({ time: 0 });
  await readyOffline(page);
  await page.locator('.tile', { hasText: 'FreeCell' }).click();
  await expect(page.locator('.standing')).toContainText('Ranked');

  // With every timer stopped, a deal or a screen that waited for the network would never come.
  await page.clock.pauseAt('1970-01-01T00:10Z');
  for (let deal = 0; deal < 2; deal++) {
    const before = await shown(page);
    await button(page, 'new-deal').click();
    await expect.poll(() => shown(page)).not.toEqual(before);
    await expect(page.locator('.standing')).toContainText('Ranked');
  }
  await page.goto('/rules/freecell');
  await expect(page.locator('.rules')).toContainText('Each empty column doubles the run');
});

test('Background Sync sends a win whose page was closed while its send hung', async ({
  launch,
  network,
  server,
}) => {
  const name = uniqueName();
  const { record, seed } = await nearlyWon(server);
  const page = await launch();
  await readyOffline(page);
  await store(page, record, playerRecord(name));
  network.meddle = (path) => path.startsWith('/api/') && NEVER;
  await openGame(page, '/play/klondike');
  await button(page, 'finish').click();
  await expect(wonCard(page)).toContainText('Waiting');
  await setHidden(page, true);
  const tags = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags());
  await expect.poll(tags).toHaveLength(1);
  const [tag] = await tags();
  await page.goto('about:blank');
  expect(await ownEntry(server, 'klondike', name)).toBeNull();

  // The browser's own next try is minutes away, so the test has it made now.
  network.mend();
  const cdp = await page.context().newCDPSession(page);
  const listed = new Promise((resolve) => {
    cdp.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const ours = registrations.find(({ scopeURL }) => scopeURL.startsWith(network.url));
      if (ours) resolve(ours);
    });
  });
  await cdp.send('ServiceWorker.enable');
  const { registrationId } = await listed;
  const event = { origin: network.url, registrationId, tag, lastChance: false };
  await cdp.send('ServiceWorker.dispatchSyncEvent', event);
  await expect.poll(() => ownEntry(server, 'klondike', name)).toMatchObject({ seed });
  await store(page);
  await expect
    .poll(() => storedWins(page))
    .toMatchObject([{ delivery: { status: { kind: 'accepted' } } }]);
});

test('a tab that is left open for a day asks for nothing, not even an update', async ({ page }) => {
  await page.clock.install();
  await readyOffline(page);
  // In the page, a request is seen as it is made, with nothing to wait for.
  await page.evaluate(() => {
    window.asked = [];
    const note = (what) => new Promise(() => window.asked.push(what));
    window.fetch = note;
    ServiceWorkerRegistration.prototype.update = () => note('update');
  });
  await page.clock.fastForward(DAY);
  await setHidden(page, true);
  await page.clock.fastForward(DAY);
  expect(await page.evaluate(() => window.asked)).toEqual([]);
  await setHidden(page, false);
  await expect
    .poll(() => page.evaluate(() => window.asked.sort()))
    .toEqual(['/api/tickets', 'update']);
});
