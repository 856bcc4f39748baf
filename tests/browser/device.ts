// What a phone does to a page.

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Moves the device's clock and leaves the monotonic one alone. Needs `page.clock.install`. */
export async function moveClock(page, byMs) {
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + byMs);
}

/** The page is hidden, and the monotonic clock stands still. */
export async function sleep(page, forMs) {
  await setHidden(page, true);
  await moveClock(page, forMs);
  await setHidden(page, false);
}

/** Ends a page's process, with no event to warn it. Gives a new page on the same storage. */
export async function kill(page) {
  const cdp = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  cdp.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
  return page.context().newPage();
}
