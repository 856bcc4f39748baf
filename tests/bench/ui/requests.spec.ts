// `npm run bench -- ui requests`: what a daily player asks of the Worker. See docs/scale.md.
import { makeDate, today } from '../../../src/protocol/periods.ts';
import {
  button,
  clockSeconds,
  playWords,
  readyOffline,
  shown,
  takesInput,
  wonCard,
} from '../../browser/board.ts';
import { nearlyWinDaily } from '../../browser/daily-play.ts';
import { setHidden } from '../../browser/device.ts';
import { expect } from '../../browser/fixtures.ts';
import { test } from '../../browser/network.ts';
import { winRanked } from '../../browser/ranked.ts';
import { playerRecord, store } from '../../browser/stored.ts';

const QUIET_MS = 1_500;

test.use({ timezoneId: 'UTC', reducedMotion: 'reduce' });

test('requests for each thing that a player does', async ({ page, network }) => {
  test.setTimeout(300_000);
  await readyOffline(page);
  await store(page, playerRecord('Mali'));
  let asked = [];
  network.meddle = (path) => void (path.startsWith('/api/') && asked.push(path.split(/[/?]/)[2]));
  async function count(what, act) {
    asked = [];
    await act();
    await page.waitForTimeout(QUIET_MS);
    console.log(`${what}: ${asked.length} (${asked.join(' ')})`);
  }
  const follow = (name) => page.getByRole('link', { name }).first().click();
  const openTab = (name) => page.getByRole('link', { name, exact: true }).click();
  const isPlaced = () => expect(wonCard(page)).toContainText(/#1/);

  await count('launch', () => readyOffline(page));
  await count('coming to the front', () => setHidden(page, false));
  await count('first deal', () => follow('FreeCell').then(() => takesInput(page)));
  await count('next deal', async () => {
    const before = await shown(page);
    await button(page, 'new-deal').click();
    await expect.poll(() => shown(page)).not.toEqual(before);
  });
  await count('win, with its card', () => winRanked(page).then(isPlaced));
  await count('launch into a daily deal', () => page.goto('/daily/freecell'));
  await count('daily win, with its card', async () => {
    const last = await nearlyWinDaily(page, makeDate(today()));
    await expect.poll(() => clockSeconds(page)).toBeGreaterThan(10);
    await playWords(page, last);
    await isPlaced();
  });
  await readyOffline(page);
  await page.waitForTimeout(QUIET_MS);
  await count('a leaderboard', () => openTab('Leaders'));
  await page.goBack();
  await count('Me', () => openTab('Me'));
});
