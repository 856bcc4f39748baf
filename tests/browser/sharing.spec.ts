import { button, openGame, openSheet, playWords, shown } from './board.ts';
import { expect, LEAN, test } from './fixtures.ts';
import { leaveGame } from './leaving.ts';
import { history } from './owning.ts';
import { doubleClick, pause } from './presses.ts';
import { storedGames } from './stored.ts';

test.use(LEAN);

const share = (page) => page.getByRole('button', { name: 'Share' });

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

for (const [path, name, move] of [
  ['/play/freecell/ms-617', '#617', '0a'],
  ['/daily/klondike/2026-12-23', '23 Dec', 's'],
  [`/play/golf/${'c'.repeat(32)}`, '#cccccc', 's'],
]) {
  test(`${name} is named, shared once by a double click, and pasted back`, async ({
    page,
    baseURL,
  }) => {
    await page.clock.setFixedTime(new Date('2026-12-25T10:00Z'));
    await useShareSheet(page);
    await openGame(page, path);
    const cards = await shown(page);
    await expect(page.locator('.standing')).toContainText(name);
    // Only a game that has begun is listed.
    await playWords(page, [move, 'u']);
    await expect.poll(() => storedGames(page)).toMatchObject([{ words: [move, 'u'] }]);
    await openSheet(page);
    await share(page).hover();
    const { x, y } = await share(page).boundingBox();
    await doubleClick(page, { x: x + 8, y: y + 8 });
    const shared = await page.evaluate('shared');
    expect(shared).toMatchObject([{ url: baseURL + path }]);

    await page.goto(`/stats/${path.split('/')[2]}?practice`);
    await expect(history(page)).toContainText(name);
    await page.goto('/deal');
    await page.getByRole('textbox').fill(`${shared[0].text} ${shared[0].url}`);
    await page.keyboard.press('Enter');
    await expect.poll(() => shown(page)).toEqual(cards);
  });
}

test('a ranked deal is shared only once it is left', async ({ page }) => {
  await useShareSheet(page);
  await openGame(page, '/play/golf');
  const cards = await shown(page);
  await playWords(page, ['s']);
  await openSheet(page);
  await expect(button(page, 'rules')).toBeVisible();
  await expect(share(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await leaveGame(page);
  await page.goto('/stats');
  await history(page).getByRole('link').click();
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
    await openSheet(page);
    await share(page).click();
    await pause(page);
    await expect(page.getByLabel('Link', { exact: true })).toHaveCount(links);
    await expect(share(page)).toHaveText('Share');
  });
}
