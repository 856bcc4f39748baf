import sharp from 'sharp';
import { button, endsOf, playWords, shown } from '../browser/board.ts';
import { expect, ownEntry, uniqueName } from '../browser/fixtures.ts';
import { test as base, NEW_WORDS } from '../browser/next-build.ts';
import { findWin } from '../browser/ranked.ts';
import { storedGames } from '../browser/stored.ts';
import { firefox, webkit } from './drivers.ts';
import { ENTER, pageOf } from './page.ts';

const test = base.extend({
  /** Starts an engine, closing the one before. */
  open: async ({ folder, network }, use) => {
    let driver = null;
    await use(async (engine) => {
      await driver?.close();
      driver = await engine(folder);
      console.log(`${engine.name} ${driver.version}`);
      await driver.send('resize', { width: 900, height: 900 });
      return pageOf(driver, network.url);
    });
    await driver?.close();
  },
});

// Several starts of a browser, and a whole game through a slow protocol.
test.setTimeout(600_000);

const expectText = (page, words) => expect.poll(page.text).toMatch(words);
const expectCards = (page) =>
  expect.poll(async () => Object.keys(await shown(page)).length).toBe(52);
const settled = (page) =>
  expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);

/** The cards at the tops of the columns that have no ink, or no paper, where they lie. */
async function blankCards(page, picture) {
  const tops = await page.evaluate(() =>
    [...'01234567'].map((column) => {
      const top = [...document.querySelectorAll(`[data-at^="${column}:"]`)].at(-1);
      const { x, y, width, height } = top.getBoundingClientRect();
      const [left, above, wide, high] = [x + 8, y + 8, width - 16, height - 16].map(Math.round);
      return [top.dataset.card, { left, top: above, width: wide, height: high }];
    }),
  );
  const blank = [];
  for (const [name, area] of tops) {
    const greys = await sharp(picture).extract(area).greyscale().raw().toBuffer();
    if (!greys.some((grey) => grey < 130) || !greys.some((grey) => grey > 220)) blank.push(name);
  }
  return blank;
}

async function expectDragAndFlight(page, word) {
  const before = await shown(page);
  const [from, to] = await endsOf(page, word);
  const cardAt = ({ x, y }) => document.elementFromPoint(x, y).closest('[data-card]').dataset.card;
  const name = await page.evaluate(cardAt, from);
  const paperTop = (held) =>
    document.querySelector(`[data-card="${held}"] > *`).getBoundingClientRect().y;
  const restingTop = await page.evaluate(paperTop, name);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y + 60);
  await expect.poll(() => page.evaluate(paperTop, name)).toBeGreaterThan(restingTop + 40);
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expect.poll(() => shown(page)).not.toEqual(before);
  await settled(page);

  // Undo's flight, held half way, has the card between its two places.
  const [start, halfWay, end] = await page.evaluate((held) => {
    const paper = () => document.querySelector(`[data-card="${held}"] > *`);
    const place = () => JSON.stringify(paper().getBoundingClientRect());
    const places = [place()];
    document.querySelector('[data-action="undo"]').click();
    const [flight] = paper().getAnimations();
    flight.currentTime = flight.effect.getTiming().duration / 2;
    places.push(place());
    flight.finish();
    return [...places, place()];
  }, name);
  expect([start, end]).not.toContain(halfWay);
  expect(await shown(page)).toEqual(before);
}

for (const engine of [firefox, webkit]) {
  test(`${engine.name}: one visit, a win with no network, and the time is ranked`, async ({
    open,
    network,
    server,
  }) => {
    const name = uniqueName();
    const picture = (title) => page.screenshot(test.info().outputPath(`${title}.png`));
    // WebKit keeps nothing on disk while it is driven, so there the page is only loaded afresh.
    const relaunch = async () => {
      if (engine === firefox) page = await open(engine);
      await page.goto('/');
    };
    let page = await open(engine);
    await page.goto('/');
    await expectText(page, 'Ready offline');

    network.cut();
    await relaunch();
    await expectText(page, 'Ready offline');
    await picture('menu');
    await page.locator('.tiles [href="/play/freecell"]').click();
    await expectCards(page);
    await expectText(page, /Ranked/i);
    const words = await findWin(page);
    await settled(page);
    await expect.poll(async () => blankCards(page, await picture('table'))).toEqual([]);
    await expectDragAndFlight(page, words[0]);

    await playWords(page, words.slice(0, -1));
    const position = await shown(page);
    // A move is saved after its paint, and the relaunch kills the browser without warning.
    await storedGames(page);
    await relaunch();
    await expect.poll(() => shown(page)).toEqual(position);
    const seconds = () => {
      const [minutes, rest] = document.querySelector('[role="timer"]').textContent.split(':');
      return minutes * 60 + Number(rest);
    };
    await expect.poll(() => page.evaluate(seconds)).toBeGreaterThan(words.length / 10);
    await button(page, 'finish').click();
    await expectText(page, 'Waiting');
    await page.locator('[name="name"]').click();
    await page.evaluate(() => {
      const country = document.querySelector('[name="country"]');
      country.value = 'TH';
      country.dispatchEvent(new Event('change'));
    });
    await page.keyboard.type(name + ENTER);
    const saveLabel = () => document.querySelector('.name-form button').textContent;
    await expect.poll(() => page.evaluate(saveLabel)).toBe('Waiting');
    await picture('won');

    await relaunch();
    await expectText(page, '1 win waiting to be sent');
    expect(await ownEntry(server, 'freecell', name)).toBeNull();
    network.mend();
    await page.goto('/wins');
    await expectText(page, /Ranked\s+#\d+ in the world/);
    const entry = await ownEntry(server, 'freecell', name);
    expect(entry).toMatchObject({ country: 'TH', moves: words.length + 1, undos: 1 });
    await page.goto('/tables/freecell');
    await expectText(page, name);
  });

  test(`${engine.name}: an update is offered, keeps a game, and then works offline`, async ({
    open,
    network,
    nextBuild,
  }) => {
    const page = await open(engine);
    await page.goto('/');
    await expectText(page, 'Ready offline');
    await page.locator('.tiles [href="/play/pyramid"]').click();
    await expectText(page, 'Pass 1/3');
    await page.keyboard.press('d');
    const position = await shown(page);

    network.app = nextBuild;
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.locator('[href="/"]').click();
    await expectText(page, 'A new version is ready');
    await page.locator('.banner .button').click();
    // The page reloads under the driver.
    await expect(async () => expect(await page.text()).toMatch(NEW_WORDS)).toPass();

    network.cut();
    await page.goto('/play/pyramid');
    await expect.poll(() => shown(page)).toEqual(position);
  });
}
