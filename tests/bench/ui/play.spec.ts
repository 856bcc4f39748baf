// `npm run bench -- ui`. It reports figures and holds none to a limit; see docs/performance.md.

import {
  button,
  centreOf,
  endsOf,
  expectPosition,
  fingers,
  isTap,
  openGame,
  openKnown,
  pile,
  playWords,
  settled,
} from '../../browser/board.ts';
import { expect, test } from '../../browser/fixtures.ts';
import { dealRecord, gameOfLength, store, storedGames } from '../../browser/stored.ts';
import { PHONE, percentile, slowCpu, summary } from './measures.ts';

const FRAME_MS = 1000 / 60;
/** A quick player's pace, and just outside the window of a double tap. */
const BETWEEN_TAPS_MS = 300;
const PRESS_MS = 60;
const DRAG_MOVES = 600;
const REPEATS = 50;
const ROUNDS = 10;
const TAPS_A_ROUND = 10;

test.use(PHONE);

async function slowDown(page) {
  await page.evaluate(() => navigator.serviceWorker?.ready);
  await settled(page);
  await slowCpu(page);
}

async function recordTaps(page) {
  await page.evaluate(() => {
    window.taps = [];
    let begunAt = 0;
    const begin = () => {
      begunAt = performance.now();
    };
    // The page's own listeners run between these two.
    addEventListener('pointerup', begin, { capture: true });
    addEventListener('touchend', ({ timeStamp }) => {
      const tap = { timeStamp, scriptMs: performance.now() - begunAt, shownMs: 16 };
      window.taps.push(tap);
      requestAnimationFrame(() => {
        const paintEnds = () => {
          tap.paintedMs = performance.now() - timeStamp;
        };
        scheduler.postTask(paintEnds, { priority: 'user-blocking' });
      });
    });
    // Event Timing rounds to 8 ms, and reports nothing under 16.
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) {
        const tap = window.taps.find(({ timeStamp }) => timeStamp === startTime);
        if (tap && name === 'pointerup') tap.shownMs = duration;
      }
    }).observe({ type: 'event', durationThreshold: 16 });
  });
}

async function press(page, send, point) {
  await send('touchStart', point);
  await page.waitForTimeout(PRESS_MS);
  await send('touchEnd');
}

function report(what, taps) {
  console.log(`${what}, ${taps.length} taps`);
  console.log(`  in the page's script: ${summary(taps.map((tap) => tap.scriptMs))}`);
  console.log(`  to the frame painted: ${summary(taps.map((tap) => tap.paintedMs))}`);
  console.log(`  to the frame on screen: ${summary(taps.map((tap) => tap.shownMs))}`);
}

test('tap to the next painted frame', async ({ page }) => {
  const { words, positions } = await openKnown(page, 'spider2');
  await slowDown(page);
  await recordTaps(page);
  const { send, drag } = await fingers(page);
  const wasTap = [];
  for (const [index, word] of words.slice(0, -1).entries()) {
    const taps = word === 's' || isTap('spider2', positions[index], word);
    const [from, to] = word === 's' ? [await centreOf(pile(page, 's'))] : await endsOf(page, word);
    await (taps ? press(page, send, from) : drag(from, to));
    wasTap.push(taps);
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
  await expectPosition(page, 'spider2', positions.at(-2));
  const taps = (await page.evaluate(() => window.taps)).filter((_, index) => wasTap[index]);
  report('two-suit Spider', taps);
});

async function openFloor(page) {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <body style="touch-action: none; height: 100vh"><p style="position: absolute">box</p>`);
  await page.evaluate(() => {
    const box = document.querySelector('p');
    addEventListener('pointerup', ({ clientX }) => {
      box.style.left = `${clientX}px`;
      box.animate({ transform: ['translateX(80px)', 'none'] }, 220);
    });
  });
  return [80, 240].map((x) => ({ x, y: 300 }));
}

/** Gives the points to tap in turn, once the app has nothing left to install or warm up. */
async function openToTap(page, game, ...more) {
  await openKnown(page, game);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expect(page.locator('.warm-faces > *')).toHaveCount(52);
  await settled(page);
  return Promise.all([pile(page, 's'), ...more].map(centreOf));
}

const AGAINST_FLOOR = [
  { name: 'a page that slides one box', open: openFloor },
  {
    name: "a tap on Klondike's stock",
    goal: 'must reach 1.5×, aim for 1.2×',
    open: (page) => openToTap(page, 'klondike'),
  },
  {
    name: 'dealing and undoing a Spider row',
    goal: 'must reach 2×, aim for 1.5×',
    open: (page) => openToTap(page, 'spider2', button(page, 'undo')),
  },
];

test('taps against the floor', async ({ browser, baseURL, viewport }) => {
  const runs = [];
  for (const measure of AGAINST_FLOOR) {
    const page = await browser.newPage({ ...PHONE, baseURL, viewport });
    const points = await measure.open(page);
    await recordTaps(page);
    runs.push({ ...measure, page, points, send: (await fingers(page)).send });
  }
  // They take turns, so that whatever else the machine is doing falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, points, send } of runs) {
      const cdp = await slowCpu(page);
      for (let count = 0; count < TAPS_A_ROUND; count++) {
        await press(page, send, points[count % points.length]);
        await page.waitForTimeout(BETWEEN_TAPS_MS);
      }
      // A slowed page keeps a core busy even when idle.
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
  }
  let floorMs = 0;
  for (const { name, goal, page } of runs) {
    const times = await page.evaluate(() => window.taps.map((tap) => tap.paintedMs));
    expect(times).toHaveLength(ROUNDS * TAPS_A_ROUND);
    if (goal) expect((await storedGames(page))[0].words).toHaveLength(times.length);
    floorMs ||= percentile(times, 0.95);
    const ratio = (percentile(times, 0.95) / floorMs).toFixed(2);
    console.log(`${name}: ${goal ? `${ratio}× the floor (${goal}); ` : ''}${summary(times)}`);
    await page.close();
  }
});

for (const length of [50, 5_000]) {
  test(`a move at action ${length}`, async ({ page }) => {
    const saved = gameOfLength(length);
    await store(page, dealRecord(saved));
    await openGame(page, `/play/spider2/${saved.seed}`);
    await slowDown(page);
    await recordTaps(page);
    const { send } = await fingers(page);
    const [card] = await endsOf(page, saved.words[0]);
    const undo = await centreOf(button(page, 'undo'));
    for (const point of Array(REPEATS).fill([card, undo]).flat()) {
      await press(page, send, point);
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
    expect((await storedGames(page))[0].words).toHaveLength(length + 2 * REPEATS);
    const taps = await page.evaluate(() => window.taps);
    const moves = taps.filter((_, index) => index % 2 === 0);
    report(`from action ${length}`, moves);
  });
}

test('frames while dragging a 10-card run', async ({ page }) => {
  const { words } = await openKnown(page, 'spider1');
  const first = words.findIndex((word) => /x1\d$/.test(word));
  await playWords(page, words.slice(0, first));
  await slowDown(page);
  const [from] = await endsOf(page, `${words[first].slice(0, 2)}x10`);
  const { send } = await fingers(page);
  await send('touchStart', from);
  await send('touchMove', { x: from.x, y: from.y + 20 });
  await expect(page.locator('.dragged')).toHaveCount(10);
  await page.evaluate(() => {
    window.frameTimes = [];
    const record = (time) => window.frameTimes.push(time) && requestAnimationFrame(record);
    requestAnimationFrame(record);
  });
  const moves = [];
  for (let step = 0; step < DRAG_MOVES; step++) {
    const point = { x: 195 + 175 * Math.sin(step / 25), y: 330 + 150 * Math.sin(step / 40) };
    // Not awaited one by one: a finger does not wait for the page.
    moves.push(send('touchMove', point));
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
  await Promise.all(moves);
  const times = await page.evaluate(() => window.frameTimes);
  const due = Math.round((times.at(-1) - times[0]) / FRAME_MS);
  const share = (100 * (times.length - 1)) / due;
  console.log(`dragging 10 cards: ${share.toFixed(1)}% of ${due} frames on time`);
});
