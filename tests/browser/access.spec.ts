import { honestWins } from '../honest-wins.ts';
import { violationsIn } from './axe.ts';
import {
  button,
  follow,
  giveName,
  openKnown,
  playWords,
  readyOffline,
  settled,
  wonCard,
} from './board.ts';
import { expect, LEAN, pastTicket, postWin, test, uniqueName } from './fixtures.ts';
import { winUnnamed } from './ranked.ts';

test.use(LEAN);

async function expectNoViolations(page) {
  await settled(page);
  const found = await violationsIn(page, { 'target-size': { enabled: true } });
  expect(found, page.url()).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in the ${colorScheme} theme, axe finds nothing`, () => {
    test.use({ colorScheme });

    test('on the menu and the pages @offline', async ({ page, server }) => {
      const { ticket, key } = await pastTicket(server, 3_600_000);
      const wins = await honestWins(key, 4);
      for (const win of wins) {
        const player = { name: uniqueName(), country: 'TH' };
        await postWin(server, { ...win, ticket, offline: true, player });
      }
      await readyOffline(page);
      await expectNoViolations(page);
      for (const [path, sign] of [
        ['/tables/klondike?country=TH', 'tbody'],
        [`/replay/${wins[0].seed}`, '[data-card]'],
        ['/calendar/klondike', '.month'],
        ['/deal', 'form'],
        ['/help', 'kbd'],
        ['/settings', 'fieldset'],
        ['/nowhere', '.panel'],
      ]) {
        await follow(page, path);
        await page.locator(sign).first().waitFor();
        await expectNoViolations(page);
      }
    });

    test('at the table, on its cards and in the list of wins', async ({ page, server }) => {
      await winUnnamed(page, server);
      await giveName(page, uniqueName(), 'TH');
      await expect(wonCard(page)).toContainText('in the world');
      await expectNoViolations(page);
      for (const path of ['/wins', '/stats/klondike']) {
        await follow(page, path);
        await page.locator('.win-state').waitFor();
        await expectNoViolations(page);
      }
      await page.getByRole('link', { name: 'Watch' }).click();
      await page.getByRole('link', { name: 'Race it' }).click();
      await page.getByRole('progressbar').first().waitFor();
      await expectNoViolations(page);

      await page.clock.install();
      for (const game of ['pyramid', 'klondike3', 'spider2']) {
        await openKnown(page, game);
        await playWords(page, ['s', 'f']);
        await expectNoViolations(page);
      }
      await button(page, 'coach').click();
      await page.getByRole('button', { name: 'Use the coach' }).click();
      await page.setViewportSize({ width: 844, height: 390 });
      await expectNoViolations(page);
      await page.clock.fastForward(61 * 60_000);
      await page.locator('[data-result="time-up"]').waitFor();
      await expectNoViolations(page);
    });
  });
}

test('nothing in the page tells one hidden card from another', async ({ page }) => {
  const { seed } = await openKnown(page, 'klondike');
  await playWords(page, ['s', 's', 's', 'wH', '3H', 'u', 'u', 'u']);
  await settled(page);
  const hidden = await page
    .locator('.card:has(.back)')
    .evaluateAll((cards) =>
      cards.map((card) => card.outerHTML.replace(/ (style|data-at|data-left|class)="[^"]*"/g, '')),
    );
  expect(hidden).toHaveLength(21 + 22);
  expect(new Set(hidden)).toEqual(new Set(['<div><div></div></div>']));
  await expect(page.locator('.card:has(.back) [class*=face]')).toHaveCount(0);
  await expect(page.locator('[data-pile="3"]')).toHaveAccessibleName(
    'Column 4: 3 face down, 2 of hearts',
  );
  expect(await page.content()).not.toContain(seed);
});
