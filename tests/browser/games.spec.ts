// The games that are not Klondike, Spider or FreeCell, and the menu that holds them all.

import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES, positionsOf } from '../games.ts';
import {
  askCoach,
  button,
  card,
  centreOf,
  expectPosition,
  openGame,
  openKnown,
  openSheet,
  pile,
  playWords,
  pressNew,
  readyOffline,
  showMore,
  shown,
  spoken,
  wonCard,
} from './board.ts';
import { expect, LEAN, ownEntry, pastTicket, uniqueName } from './fixtures.ts';
import { test } from './network.ts';
import { clickAt, doubleTap, hands, tapAt } from './presses.ts';
import { dealRecord, openDeal, playerRecord, rankedBy, store } from './stored.ts';

test.use(LEAN);

const face = (page, name) => page.locator(`[data-card="${name}"]`);
const stockOf = (page, game) => (game === 'pyramid' ? button(page, 'draw') : pile(page, 's'));
const cardsOf = (word) => word.slice(1).match(/../g);

/** A ranked game from a day-old ticket, ten minutes in, that lacks its last `short` words. */
async function rankedGame(server, game, short) {
  const rules = GAMES[game];
  const { ticket, key } = await pastTicket(server, 86_400_000);
  for (let number = 0; ; number++) {
    const seed = await dealSeed(key, game, number);
    const { plays } = solve(rules, deal(rules, seed), { nodes: 60_000 });
    if (!plays) continue;
    const words = plays.map((play) => makeAction(rules, play));
    const played = words.slice(0, -short);
    const times = played.map((_, index) => index * 200);
    const clock = { elapsedMs: 600_000, wallMs: Date.now() };
    const terms = {
      game,
      seed,
      words: played,
      times,
      clock,
      ...rankedBy({ ticket, deal: number, fresh: false }),
    };
    return { record: dealRecord(openDeal(terms)), seed, words };
  }
}

// One game that clears, and one that builds.
for (const game of ['pyramid', 'fortythieves']) {
  test(`${game}: a ranked game is won offline by dragging, ranked, and replayed @offline`, async ({
    page,
    network,
    server,
  }) => {
    const name = uniqueName();
    const { record, seed, words } = await rankedGame(server, game, 12);
    const positions = positionsOf(game, seed, words);
    await readyOffline(page);
    await store(page, record, playerRecord(name));
    network.cut();
    await openGame(page, `/play/${game}`);
    await expectPosition(page, game, positions.at(-13));
    await playWords(page, words.slice(-12));
    await expect(wonCard(page)).toContainText('Waiting');
    network.mend();
    await expect(wonCard(page)).toContainText('in the world');
    expect(await ownEntry(server, game, name)).toMatchObject({ seed, moves: words.length });

    await showMore(page);
    await wonCard(page).getByRole('link', { name: 'Leaderboard' }).click();
    await page.getByRole('button', { name }).click();
    await pressNew(page.getByRole('link', { name: 'Watch' }));
    await expect(page.getByText('Verified')).toBeVisible();
    await page.getByRole('slider').fill('20');
    await expectPosition(page, game, positions[20]);
  });

  test(`${game}: the daily deal has a hint that a key follows, and the coach wins it`, async ({
    page,
  }) => {
    await page.clock.install({ time: new Date('2026-12-25T10:00Z') });
    await openGame(page, `/daily/${game}`);
    const dealt = await shown(page);
    await page.keyboard.press('h');
    await expect(spoken(page)).toContainText('Hint: ');
    await page
      .locator('.hint')
      .first()
      .evaluate((hinted) => (hinted.closest('.pile') ?? hinted).focus());
    await page.keyboard.press('Enter');
    await expect.poll(() => shown(page)).not.toEqual(dealt);
    await page.keyboard.press('u');
    await expect.poll(() => shown(page)).toEqual(dealt);

    await askCoach(page);
    await page.getByRole('button', { name: 'Use the coach' }).click();
    await expect(page.getByText('can still be won')).toBeVisible();
    await page.getByRole('button', { name: 'Play out' }).click();
    while (!(await wonCard(page).isVisible())) await page.clock.runFor(2_000);
    await expect(wonCard(page)).toContainText('Won with the coach');
  });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const game of ['pyramid', 'tripeaks']) {
    test(`${game} is won by taps`, async ({ page }) => {
      const { words, positions } = await openKnown(page, game);
      const { finger, wait } = await hands(page);
      async function press(locator) {
        wait();
        await finger.down(await centreOf(locator));
        await finger.up();
      }
      for (const [index, word] of words.entries()) {
        if (word === 's') {
          await press(stockOf(page, game));
        } else {
          const [first, second] = cardsOf(word);
          await press(face(page, first));
          if (await page.locator('.lifted').count()) await press(face(page, second));
        }
        await expectPosition(page, game, positions[index + 1]);
      }
      await expect(wonCard(page)).toContainText(`Moves${words.length}Undos0`);
    });
  }

  test('a double tap takes one card from a stock with limited passes, and two from Klondike’s', async ({
    page,
  }) => {
    for (const [game, taken] of Object.entries({
      golf: 1,
      tripeaks: 1,
      fortythieves: 1,
      pyramid: 1,
      klondike: 2,
    })) {
      const { seed } = await openKnown(page, game);
      await doubleTap(page, await centreOf(stockOf(page, game)));
      await expectPosition(page, game, positionsOf(game, seed, Array(taken).fill('s')).at(-1));
    }
  });

  test("steady taps on Pyramid's deck all count, for three passes", async ({ page }) => {
    await openKnown(page, 'pyramid');
    await tapAt(page, await centreOf(button(page, 'draw')), [0, 360, 720]);
    await expect(pile(page, 's')).toHaveAccessibleName(/^Stock: \w+ of \w+, 21 cards left$/);
    await playWords(page, Array(21).fill('s'));
    await expect(button(page, 'draw')).toHaveText('Turn over Pass 1/3');
    await playWords(page, Array(51).fill('s'));
    await expect(page.locator('.notice')).toHaveText('The waste cannot be turned over again.');
    await expect(button(page, 'draw')).toHaveText('Draw Pass 3/3');
  });
});

test('in Pyramid, Left and Right visit what can be played, and Up the covered cards', async ({
  page,
}) => {
  await openKnown(page, 'pyramid');
  const focused = page.locator(':focus');
  await page.keyboard.press('ArrowRight');
  await expect(focused).toHaveAccessibleName(/^Row 7, place 1: /);
  await page.keyboard.press('ArrowLeft');
  await expect(focused).toHaveAccessibleName(/^Stock/);
  for (const key of ['ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(focused).toHaveAccessibleName(/^Row 6, place 1: .*, covered$/);
  await expect(page.locator('.notice')).toHaveText('That card is still covered.');
});

test("a mouse's double click on Pyramid's deck counts as it does on a stock", async ({ page }) => {
  await openKnown(page, 'pyramid');
  await clickAt(page, await centreOf(button(page, 'draw')), [0, 120, 370], { counted: true });
  await expect(page.locator('[data-left]')).toHaveAttribute('data-left', '22');
});

test("Pyramid's stock card is drawn by dragging it to the waste", async ({ page }) => {
  await openKnown(page, 'pyramid');
  for (const left of ['23', '22']) {
    await pile(page, 's').dragTo(pile(page, 'w'));
    await expect(page.locator('[data-left]')).toHaveAttribute('data-left', left);
  }
});

test('a card that is picked up in Pyramid asks for a card', async ({ page }) => {
  await openKnown(page, 'pyramid');
  await page
    .locator('.place-pile:has(.card:not(.shaded, [data-card^=K]))')
    .first()
    .press('Shift+Enter');
  await expect(spoken(page)).toContainText('Choose a card');
});

test('a game with no Finish says so', async ({ page }) => {
  for (const [game, words] of [
    ['golf', 'This game has no Finish.'],
    ['spider1', 'This game has no Finish.'],
    ['klondike', 'Finish is not offered yet.'],
  ]) {
    await openKnown(page, game);
    await page.keyboard.press('a');
    await expect(page.locator('.notice')).toHaveText(words);
  }
});

test("TriPeaks' covered cards are not in the page", async ({ page }) => {
  await openKnown(page, 'tripeaks');
  await expect(page.locator('[data-at^="p:"]')).toHaveCount(28);
  await expect(page.locator('[data-card]')).toHaveCount(11);
  await expect(page.locator('.board [class*=face-]')).toHaveCount(11);
  await expect(card(page, 'p:0').locator('..')).toHaveAccessibleName(
    'Row 1, place 1: 1 face down, covered',
  );
});

test('the menu lists every game, and a tile remembers its last variant', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: `All ${GAME_IDS.length} games` }).click();
  await expect(page.locator('.game-rows').getByRole('link')).toHaveCount(GAME_IDS.length);
  await page.getByRole('link', { name: 'Scorpion' }).click();
  await page.locator('[data-card]').first().waitFor();
  await page.getByRole('link', { name: 'Menu' }).click();
  // A relative joins the second row, and leaves its family's tile alone.
  await expect(page.locator('.tile strong')).toHaveText([
    'Klondike',
    'Spider',
    'FreeCell',
    'Scorpion',
    'Pyramid',
    'TriPeaks',
  ]);
  await openSheet(page);
  await page.locator('[name="game"]').selectOption('spider1');
  await page.getByRole('radio', { name: 'Two suits' }).check();
  await button(page, 'new-deal').click();
  await page.locator('[data-card]').first().waitFor();
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.reload();
  await expect(page.locator('.tile', { hasText: 'Spider' })).toHaveAttribute(
    'href',
    '/play/spider2',
  );
  for (const [tab, game] of [
    ['Leaders', 'spider2'],
    ['Me', ''],
  ]) {
    await page.getByRole('link', { name: tab, exact: true }).click();
    await expect(page.locator('[name="game"]')).toHaveValue(game);
    await page.locator('[name="game"]').selectOption('golf');
    await expect(page).toHaveURL(/\/golf$/);
    await page.goBack();
  }
});
