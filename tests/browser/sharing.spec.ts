import { button, openGame, shown } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { doubleClick, pause } from './presses.ts';

test.use(LEAN);

const share = (page) => page.getByRole('button', { name: 'Share deal' });

/** A stand-in for the system's share sheet, which ends with `errorName` if one is given. */
function useShareSheet(page, errorName) {
  return page.addInitScript((name) => {
    window.shared = [];
    navigator.share = async (data) => {
      window.shared.push(data);
      if (name) throw new DOMException('The sheet closed', name);
    };
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
  }, errorName);
}

for (const [path, name] of [
  ['/play/freecell/ms-617', '#617'],
  ['/daily/klondike/2026-12-23', '23 Dec'],
  [`/play/yukon/${'c'.repeat(32)}`, '#cccccc'],
]) {
  test(`${name} is named, shared once by a double click, and pasted back`, async ({
    page,
    baseURL,
  }) => {
    await page.clock.setFixedTime(new Date('2026-12-25T10:00Z'));
    await useShareSheet(page);
    await openGame(page, path);
    const cards = await shown(page);
    await expect(share(page)).toContainText(name);
    const { x, y } = await share(page).boundingBox();
    await doubleClick(page, { x: x + 8, y: y + 8 });
    const shared = await page.evaluate('shared');
    expect(shared).toMatchObject([{ url: baseURL + path }]);

    await page.goto(`/stats/${path.split('/')[2]}?practice`);
    await expect(page.getByRole('listitem')).toContainText(name);
    await page.goto('/deal');
    await page.getByRole('textbox').fill(`${shared[0].text} ${shared[0].url}`);
    await page.keyboard.press('Enter');
    await expect.poll(() => shown(page)).toEqual(cards);
  });
}

test('a ranked deal is shared only once it is left', async ({ page }) => {
  await useShareSheet(page);
  await openGame(page, '/play/golf');
  await page.locator('.aids').waitFor({ state: 'attached' });
  const cards = await shown(page);
  await expect(share(page)).toHaveCount(0);
  await button(page, 'new-deal').click();
  await expect.poll(() => shown(page)).not.toEqual(cards);
  await page.goto('/stats');
  await share(page).click();
  await openGame(page, await page.evaluate('shared[0].url'));
  expect(await shown(page)).toEqual(cards);
});

for (const [errorName, links] of [
  ['AbortError', 0],
  ['NotAllowedError', 1],
]) {
  test(`a share sheet that ends in ${errorName} leaves ${links} links to copy`, async ({
    page,
  }) => {
    await useShareSheet(page, errorName);
    await openGame(page, '/play/freecell/ms-1');
    await share(page).click();
    await pause(page);
    await expect(page.getByLabel('Link to this deal')).toHaveCount(links);
    await expect(page.locator('.notice')).toHaveCount(0);
  });
}
