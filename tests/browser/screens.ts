// Every screen in turn, found by marks alone, so in any language.
import { honestWins } from '../honest-wins.ts';
import { button, openGame, wonCard } from './board.ts';
import { pastTicket, postWin, uniqueName } from './fixtures.ts';
import { nearlyWon, playerRecord, store } from './stored.ts';

/** Follows a link within the app, which is quicker than a load. */
function follow(page, href) {
  return page.evaluate((address) => {
    const link = document.body.appendChild(document.createElement('a'));
    link.href = address;
    link.click();
    link.remove();
  }, href);
}

function unfold(page) {
  return page.locator('details').evaluateAll((all) => {
    for (const each of all) each.open = true;
  });
}

/** Yields each screen's name while it shows. */
export async function* everyScreen(page, server) {
  const { ticket, key } = await pastTicket(server, 3_600_000);
  const [rival] = await honestWins(key, 1);
  const player = { name: uniqueName(), country: 'AE' };
  await postWin(server, { ...rival, ticket, offline: true, player });
  const { record, seed } = await nearlyWon(server);
  await store(page, record, playerRecord(uniqueName()));

  await openGame(page, '/play/klondike');
  yield 'game';
  await follow(page, '/');
  await page.locator('.badge').waitFor();
  yield 'menu';
  await page.goBack();
  await button(page, 'finish').click();
  await wonCard(page).locator('[data-state="ranked"]').waitFor();
  yield 'result';
  await button(page, 'more').click();
  await page.locator('.more-results').waitFor();
  yield 'result, unfolded';

  for (const [path, sign] of [
    ['/wins', '.win-state'],
    ['/tables/klondike', 'tbody'],
    ['/tables/golf?period=today', '.coach-race'],
    ['/tables/klondike?among=friends', '[href*="among=friends"][aria-current]'],
    ['/stats/klondike', '.chart'],
    ['/calendar/klondike', '.month'],
    ['/recent', '.whole-row'],
    [`/review/${seed}`, '.comparison'],
    [`/replay/${rival.seed}`, '[type="range"]'],
    [`/play/klondike/${rival.seed}?race`, 'progress'],
    ['/deal', '[name="deal"]'],
    ['/help', 'kbd'],
    ['/settings', '[name="language"]'],
    ['/daily/pyramid', '[data-action="draw"]'],
  ]) {
    await follow(page, path);
    await page.locator(sign).first().waitFor();
    await unfold(page);
    yield path;
  }

  await follow(page, '/play/freecell/ms-1');
  await page.locator('[data-pile="a"]').waitFor();
  await button(page, 'coach').click();
  await page.locator('.strip .button').first().waitFor();
  yield 'the coach asks';
  await page.locator('.strip .button').first().click();
  await page.locator('.led strong').filter({ hasText: /\S/ }).waitFor();
  yield 'the coach';
}

/** Whatever makes the page scroll sideways, and the words that stick out of their control. */
export function misfits(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const found = scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const parent = text.parentElement;
      const isShown = parent.checkVisibility() && !parent.closest('svg, select, .heading small');
      if (!isShown || !text.data.trim()) continue;
      const around = [];
      for (let each = parent; each; each = each.parentElement) around.push(each);
      // These are for a screen reader alone.
      if (around.some((each) => getComputedStyle(each).clipPath !== 'none')) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      const control = parent.closest(
        '.badge, .standing, a, button, label, summary, h1, th, td, .sheet, .panel',
      );
      const scrolls = around.some((each) => each.matches('.families'));
      const boxes = [control?.getBoundingClientRect(), !scrolls && { left: 0, right: clientWidth }];
      if (boxes.some((box) => box && (left < box.left - 1 || right > box.right + 1)))
        found.push(text.data);
    }
    return found;
  });
}
