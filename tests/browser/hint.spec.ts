import { cardName } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { topOf } from '../../src/engine/position.ts';
import { followHints, Guide } from '../../src/hint/guide.ts';
import { GAMES, positionsOf } from '../games.ts';
import {
  button,
  card,
  centreOf,
  expectPosition,
  openGame,
  openKnown,
  pile,
  playWords,
  readyOffline,
  spoken,
} from './board.ts';
import { deadEnd } from './dead-end.ts';
import { expect, UNINSTALLED } from './fixtures.ts';
import { test } from './network.ts';
import { clickAt } from './presses.ts';

test.use(UNINSTALLED);

const hinted = (page) => page.locator('.hint').first();
const ghost = (page) => page.locator('.ghost > .paper');
const notice = (page) => page.locator('.notice');

/** Waits until the page marks this move, and no other. */
async function expectMarks(page, rules, position, { from, to, count }) {
  const name = cardName(topOf(position, from, count));
  await expect(
    pile(page, rules.specs[from].name).locator(`.hint[data-card="${name}"]`),
  ).toBeVisible();
  await expect(pile(page, rules.specs[to].name).locator('.target')).toBeVisible();
  await expect(page.locator('.hint')).toHaveCount(count);
}

test('Hint leads through several moves to a card home, and a tap follows each', async ({
  page,
}) => {
  const rules = GAMES.freecell;
  const words = '41 34 13x2 61 60 62 36x3 37 35 47x2 4a 43 41 41 a4'.split(' ');
  await openGame(page, '/play/freecell/ms-75');
  await playWords(page, words);
  let position = positionsOf('freecell', 'ms-75', words).at(-1);
  for (const step of followHints(rules, position)) {
    await button(page, 'hint').click();
    await expectMarks(page, rules, position, step.hint);
    const name = cardName(topOf(position, step.hint.from, step.hint.count));
    await page.locator(`[data-card="${name}"]`).dispatchEvent('click');
    await expectPosition(page, 'freecell', step.position);
    await expect(ghost(page)).toHaveCount(0);
    if (rules.foundations.includes(step.hint.to)) break;
    position = step.position;
  }
});

test('further presses show the next choices and go round, and a tap follows the one shown', async ({
  page,
}) => {
  const rules = GAMES.freecell;
  const start = deal(rules, 'ms-4');
  const guide = new Guide(rules);
  const choices = [guide.hint(start)];
  while (guide.hint(start, choices.length) !== choices[0]) {
    choices.push(guide.hint(start, choices.length));
  }
  expect(choices.length).toBeGreaterThan(1);
  await openGame(page, '/play/freecell/ms-4');
  for (const choice of [...choices, choices[0], choices[1]]) {
    await page.keyboard.press('h');
    await expectMarks(page, rules, start, choice);
  }
  await hinted(page).click();
  const [, after] = positionsOf('freecell', 'ms-4', [makeAction(rules, choices[1])]);
  await expectPosition(page, 'freecell', after);
});

test('a double click on Hint shows the best hint', async ({ page }) => {
  const rules = GAMES.freecell;
  const start = deal(rules, 'ms-4');
  const guide = new Guide(rules);
  await openGame(page, '/play/freecell/ms-4');
  const spot = await centreOf(button(page, 'hint'));
  await clickAt(page, spot, [0]);
  // The second half comes after the answer, or it would be dropped as mere impatience.
  await expectMarks(page, rules, start, guide.hint(start));
  await page.mouse.move(spot.x, spot.y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expectMarks(page, rules, start, guide.hint(start));
  await page.keyboard.press('h');
  await expectMarks(page, rules, start, guide.hint(start, 1));
});

test('Hint says why, and says when it has no other choice', async ({ page }) => {
  const rules = GAMES.golf;
  const seed = Array.from({ length: 100 }, (_, nth) => `${nth}`.padStart(32, '0')).find(
    (each) => new Guide(rules).choices(deal(rules, each), 2).length === 1,
  );
  await openGame(page, `/play/golf/${seed}`);
  const [advice, reason] = [page.locator('.advice'), page.locator('[data-hint-reason]')];
  await page.keyboard.press('h');
  await expect(reason).toHaveText(/^[A-Z]\w+ \w+/);
  const words = await reason.textContent();
  await expect(spoken(page)).toContainText(words);
  await expect(advice).not.toContainText('No other hint.');
  await page.keyboard.press('h');
  await expect(advice).toContainText(`No other hint. ${words}`);
  await expect(spoken(page)).toContainText('No other hint.');
  await playWords(page, ['s']);
  await expect(reason).toHaveCount(0);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a ghost with no marks shows the move, with motion: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const { positions } = await openKnown(page, 'klondike');
    await playWords(page, ['s', 's', 's']);
    // Neither the ghost's timer nor its trip may run out while it is looked at.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        const animation = animate.apply(this, args);
        animation.pause();
        return animation;
      };
    });
    await button(page, 'hint').click();
    await expect(ghost(page)).toHaveClass('paper face-AH');
    await expectPosition(page, 'klondike', positions[3]);
    await expect(page.locator('[data-card="AH"]')).toHaveCount(1);

    const trip = await ghost(page).evaluate((paper) => {
      const [animation] = paper.getAnimations();
      const cornerAt = (ms) => {
        if (animation) animation.currentTime = ms;
        const { x, y } = paper.getBoundingClientRect();
        return [x, y].map(Math.round);
      };
      const [from, to] = [cornerAt(0), cornerAt(1_000)];
      return { from, to, takesPresses: document.elementFromPoint(to[0] + 9, to[1] + 9) === paper };
    });
    const cornerOf = async (locator) => {
      const { x, y } = await locator.boundingBox();
      return [x, y].map(Math.round);
    };
    const to = await cornerOf(pile(page, 'H'));
    const from = reducedMotion === 'reduce' ? to : await cornerOf(card(page, 'w:2'));
    expect(trip).toEqual({ from, to, takesPresses: false });

    await page.clock.runFor(3_000);
    await expect(ghost(page)).toHaveCount(0);
    await expect(hinted(page)).toBeVisible();
  });
}

test('at a dead end Hint says that no move is left', async ({ page }) => {
  const { seed, words } = deadEnd();
  await openGame(page, `/play/klondike3/${seed}`);
  await playWords(page, words);
  const advice = page.locator('.advice');
  await expect(advice).toContainText('No moves left');
  await page.keyboard.press('a');
  await expect(spoken(page)).toContainText('Finish is not offered');
  await button(page, 'hint').click();
  await expect(spoken(page)).toContainText('No moves left');
  await expect(notice(page)).toHaveCount(0);
  await expect(advice).toContainText('No moves left');
  await expect(page.locator('.hint')).toHaveCount(0);
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 844 });
    const tops = await advice
      .locator('a, button')
      .evaluateAll((buttons) => buttons.map(({ offsetTop }) => offsetTop));
    expect(new Set(tops).size).toBe(1);
  }
});

test('Hint works offline, and the game stays ranked @offline', async ({ page, network }) => {
  await readyOffline(page);
  network.cut();
  await openGame(page, '/play/spider1');
  await button(page, 'hint').click();
  await expect(spoken(page)).toContainText('Hint: ');
  await expect(page.locator('.standing')).toContainText('Ranked');
});

test.describe('with Hint fetched from the network', () => {
  test('without its worker the player is told so, and a later press works', async ({
    page,
    network,
  }) => {
    network.cut('/assets/hint-worker');
    await openKnown(page, 'klondike');
    await button(page, 'hint').click();
    await expect(notice(page)).toContainText('Hint could not be loaded');
    network.mend();
    await expect(async () => {
      await button(page, 'hint').click();
      await expect(hinted(page)).toBeVisible({ timeout: 2_000 });
    }).toPass();
  });

  test('an answer that comes after a move is not shown', async ({ page, network }) => {
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    network.meddle = (path) => (path.startsWith('/assets/hint-worker') ? held : undefined);
    await page.addInitScript(() => {
      window.hints = 0;
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener('message', ({ data }) =>
            setTimeout(() => {
              if (data[1]?.kind === 'hint') window.hints++;
            }),
          );
        }
      };
    });
    await openKnown(page, 'klondike');
    await button(page, 'hint').click();
    await expect(notice(page)).toContainText('Looking for a hint');
    await playWords(page, ['s']);
    release();
    await page.waitForFunction(() => window.hints === 1);
    await expect(page.locator('.hint, .ghost, .notice, [data-hint-reason]')).toHaveCount(0);
  });
});
