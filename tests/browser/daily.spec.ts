import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { dailySeed, parseDate } from '../../src/protocol/daily.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { expectPosition, openGame, playWords, readyOffline, shown, wonCard } from './board.ts';
import { expect, test } from './fixtures.ts';
import { stored } from './stored.ts';

// Where it is already the next day.
test.use({ timezoneId: 'Pacific/Kiritimati' });

test('the daily deal follows the UTC date offline, and the calendar keeps the streak', async ({
  page,
  context,
}) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
  await readyOffline(page);
  await context.setOffline(true);

  async function win(date) {
    const rules = GAMES.freecell;
    const start = deal(rules, await dailySeed('freecell', parseDate(date)));
    await expectPosition(page, 'freecell', start);
    const { plays } = solve(rules, start, { nodes: 5_000_000 });
    await playWords(
      page,
      shorten(rules, start, plays).map((play) => makeAction(rules, play)),
    );
    await wonCard(page).getByRole('link', { name: 'Daily deal' }).click();
  }

  await page.goto('/daily/freecell');
  await expect(page.getByRole('button', { name: 'Practice · Daily' })).toBeVisible();
  await win('2027-03-01');
  await expect(page.getByRole('link', { name: '1 March 2027 won' })).toBeVisible();
  await expect(page.getByRole('link', { name: '2 March' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Earlier month' }).click();
  await page.getByRole('link', { name: '28 February 2027' }).click();
  await win('2027-02-28');
  await expect(page.getByText('Day streak2Longest streak2Days won2')).toBeVisible();
  await page.goBack();
  await expect(wonCard(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Days won2')).toBeVisible();
  expect(await stored(page, 'deals')).toHaveLength(2);

  for (const date of ['2027-03-02', '2027-02-30', '2025-12-31']) {
    await page.goto(`/daily/freecell/${date}`);
    await expect(page.getByText('no daily deal for that date')).toBeVisible();
  }
});

test('a calendar that is left open turns to the new day', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-02-28T23:58Z') });
  await page.goto('/calendar/golf');
  await expect(page.locator('.today')).toHaveText('28');
  await page.clock.fastForward('03:00');
  await expect(page.locator('.today')).toHaveAccessibleName('1 March 2027');
});

test('a daily game keeps its cards through midnight and another screen', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T23:50Z') });
  await openGame(page, '/daily/klondike');
  await playWords(page, ['s']);
  const position = await shown(page);
  await page.clock.fastForward(20 * 60_000);
  await page.getByRole('link', { name: 'How to play' }).click();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect.poll(() => shown(page)).toEqual(position);
});
