// Every screen in turn, found by marks alone, so in any language.
import { honestWins } from '../honest-wins.ts';
import { wonReplay } from '../vectors.ts';
import {
  askCoach,
  button,
  follow,
  openGame,
  openSheet,
  playWords,
  pressNew,
  wonCard,
} from './board.ts';
import { postChallenge, startRun } from './challenging.ts';
import { pastTicket, postWin, uniqueName } from './fixtures.ts';
import { asRelaxed, dealRecord, gameOfLength, nearlyWon, playerRecord, store } from './stored.ts';

const HOUR = 3_600_000;

function unfold(page) {
  return page.locator('details').evaluateAll((all) => {
    for (const each of all) each.open = true;
  });
}

/** As if they had been chosen in another tab. The other settings stay. */
export function changeSettings(page, change) {
  return page.evaluate((chosen) => {
    const item = 'solitaire-th:settings';
    localStorage.setItem(
      item,
      JSON.stringify({ ...JSON.parse(localStorage.getItem(item)), ...chosen }),
    );
    dispatchEvent(new StorageEvent('storage'));
  }, change);
}

/** An hour into a game and nearly won, so that the clock and the counts are at their widest. */
function longRelaxedGame() {
  const { seed, actions } = wonReplay('klondike');
  const words = actions.split(' ').slice(0, -1);
  const clock = { elapsedMs: HOUR, wallMs: Date.now() };
  const origin = { kind: 'new', sort: 'winnable' };
  return asRelaxed(gameOfLength(words.length, { game: 'klondike', seed, words, origin, clock }));
}

/** Yields each screen's name while it shows. */
export async function* everyScreen(page, server) {
  // The tour's own limit is long, and a screen that never comes should not use it up.
  page.setDefaultTimeout(30_000);
  const { ticket, key } = await pastTicket(server, HOUR);
  const [rival] = await honestWins(key, 1);
  const player = {
    name: uniqueName(),
    country: 'AE',
    key: crypto.randomUUID().replaceAll('-', ''),
  };
  const posted = await postWin(server, { ...rival, ticket, offline: true, player });
  const { record, seed } = await nearlyWon(server);
  const overdue = gameOfLength(2, { clock: { elapsedMs: HOUR + 1, wallMs: Date.now() } });
  const others = [overdue, longRelaxedGame()].map(dealRecord);
  await store(page, record, ...others, playerRecord(uniqueName()));

  await openGame(page, '/play/klondike');
  yield 'game';
  await follow(page, '/');
  await page.locator('.tile .badge').first().waitFor();
  yield 'menu';
  await openSheet(page);
  yield 'new game';
  await page.keyboard.press('Escape');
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
    ['/tables/klondike?among=friends', '.share'],
    ['/stats/klondike', '.times'],
    ['/me', '[data-achievement]'],
    ['/today', '[data-trophy]'],
    ['/games', '.badge.over'],
    ['/learn/yukon', '[data-lesson-step]'],
    ['/learn/canfield', '.picture'],
    ['/recent', '.whole-row'],
    [`/review/${seed}`, '.comparison'],
    [`/replay/${rival.seed}`, '[type="range"]'],
    [`/play/klondike/${rival.seed}?race`, 'progress'],
    [`/play/spider2/${overdue.seed}`, '[data-result="time-up"]'],
    [`/player/${posted.player.id}`, '.actions [data-action="follow"]'],
    ['/deal', '[name="deal"]'],
    ['/help', '.example'],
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
  await page.locator('.advice').waitFor();
  yield 'a lesson offered';
  await button(page, 'hint').click();
  await page.locator('[data-hint-reason]').waitFor();
  yield 'a hint';
  await playWords(page, ['0a', '0b', '0c', '0d']);
  await page.locator('.advice a[href^="/review"]').waitFor();
  yield 'no moves left';
  await page.keyboard.press('Control+z');
  await openSheet(page);
  yield 'the game’s sheet';
  await pressNew(button(page, 'rules'));
  await page.locator('dialog .picture').first().waitFor();
  yield 'the rules';
  await page.keyboard.press('Escape');
  await askCoach(page);
  await page.locator('.strip .button').first().waitFor();
  yield 'the coach asks';
  await pressNew(page.locator('.strip .button').first());
  await page.locator('.led strong').filter({ hasText: /\S/ }).waitFor();
  yield 'the coach';

  await follow(page, '/tables/klondike');
  await page.locator('tbody').waitFor();
  await openSheet(page);
  yield 'filters';
  await page.keyboard.press('Escape');
  await page.locator('tr:not(.own) button').first().click();
  yield 'a row';
  await pressNew(button(page, 'report'));
  await button(page, 'report-time').waitFor();
  yield 'the report form';

  const challenge = await postChallenge(server, { isWon: true });
  await follow(page, `/c/${challenge.id}`);
  await button(page, 'start').waitFor();
  yield 'a challenge';
  await follow(page, '/');
  await page.locator('.challenge-call').waitFor();
  yield 'a challenge calls';
  await openSheet(page);
  await pressNew(button(page, 'challenge'));
  await page.locator('[data-deals]').first().waitFor();
  yield 'making a challenge';
  await page.keyboard.press('Escape');
  await follow(page, `/c/${challenge.id}`);
  await startRun(page);
  await page.locator('.race').waitFor();
  yield 'a run';
  await openSheet(page);
  yield 'a run’s sheet';
  await pressNew(button(page, 'give-up'));
  await button(page, 'rematch').waitFor();
  yield 'after a challenge';

  await follow(page, '/settings');
  const file = page.locator('.transfer [type="file"]');
  await file.setInputFiles({ name: 'bad.json', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await page.locator('.transfer .problem').waitFor();
  yield 'a bad file';
  await file.setInputFiles('tests/samples/2/player.json');
  await page.locator('.transfer [role="status"]:not(.problem) p + p').first().waitFor();
  yield 'a file added';

  await changeSettings(page, { relaxedClock: true, showMoves: true });
  await follow(page, '/play/klondike?relaxed');
  await page.locator('[data-count="score"]').waitFor();
  yield 'a relaxed game';
  await button(page, 'pause').click();
  await button(page, 'resume').waitFor();
  yield 'paused';
}

/** Whatever makes the page scroll sideways, and the words that stick out of their control or onto a tool. */
export function misfits(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const found = scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : [];
    const advice = document.querySelector('.play > .advice > p');
    const icon = document.querySelector('.toolbar svg');
    if (advice?.getBoundingClientRect().bottom > icon?.getBoundingClientRect().top + 2)
      found.push(advice.textContent);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const parent = text.parentElement;
      const isShown =
        parent.checkVisibility() && !parent.closest('svg, select, .ranking th :is(bdi, small)');
      if (!isShown || !text.data.trim()) continue;
      const around = [];
      for (let each = parent; each; each = each.parentElement) around.push(each);
      // These are for a screen reader alone.
      if (around.some((each) => getComputedStyle(each).clipPath !== 'none')) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      const control = parent.closest(
        '.badge, .standing, a, button, label, summary, h1, th, td, dialog, .sheet, .panel',
      );
      const boxes = [control?.getBoundingClientRect(), { left: 0, right: clientWidth }];
      if (boxes.some((box) => box && (left < box.left - 1 || right > box.right + 1)))
        found.push(text.data);
    }
    return found;
  });
}
