// A seeded monkey wanders over every screen. `MONKEYS` and `MONKEY_STEPS` make the run longer.
import { makeChance } from '../simulation/chance.ts';
import { readyOffline } from './board.ts';
import { expect, uniqueName } from './fixtures.ts';
import { refusal, test } from './network.ts';
import { clickAt, doubleClick, doubleTap, tapAt } from './presses.ts';
import { nearlyWon, store, storedDeals, storedWins, waitingWins } from './stored.ts';

const MONKEYS = Number(process.env.MONKEYS ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 100);

const GESTURES = [
  (page, point) => tapAt(page, point, [0]),
  (page, point) => clickAt(page, point, [0]),
  doubleTap,
  doubleClick,
];
const KEYS = ['d', 'd', 'u', 'h', 'n', 'a', 'Enter', 'Tab', 'ArrowRight', 'Escape'];

test.use({ hasTouch: true });
test.setTimeout(150_000 + STEPS * 500);

/** Runs in the page: the middle of one of the things that can be pressed, and what it says. */
function findTarget({ share, wantsCard }) {
  // No select, since the monkey reads only English.
  const controls = 'a, button, summary, [type=checkbox], [type=radio]';
  const cards = [
    ...document.querySelectorAll(
      '.board:not([inert]) :is(.pile > [data-card]:last-child, .stock-pile)',
    ),
  ];
  const sheet = document.querySelector('dialog[open]');
  const all =
    wantsCard && !sheet && cards.length > 0
      ? cards
      : [...(sheet ?? document).querySelectorAll(controls)];
  const target = all[Math.floor(share * all.length)];
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return { ...point, words: document.elementFromPoint(point.x, point.y)?.textContent ?? '' };
}

/** Runs in the page: the game that an open sheet says its button will end. */
function gameAtStake() {
  if (!document.querySelector('dialog [data-action="new-deal"] small')) return null;
  return document.querySelector('dialog [name="game"]')?.value ?? 'in hand';
}

const isRanked = ({ mode }) => mode.kind === 'ranked';

for (let seed = 1; seed <= MONKEYS; seed++) {
  test(`monkey ${seed} meets no error, and loses no game unasked`, async ({
    page,
    network,
    server,
  }) => {
    const chance = makeChance(seed);
    const name = uniqueName();
    await readyOffline(page);
    await store(
      page,
      (await nearlyWon(server, { short: 1 })).record,
      ...(await waitingWins(server, 2, name)),
    );
    await page.goto('/');

    /** The games that have begun, as last saved, and those that the monkey has agreed to give up. */
    const begun = new Map();
    const [leftAsked, coachAsked] = [new Set(), new Set()];
    const screens = new Set();
    let current = null;
    let story = [];

    async function act() {
      const atStake = await page.evaluate(gameAtStake);
      function agreeToLeave() {
        if (atStake === 'in hand') leftAsked.add(current);
        for (const { id, game } of begun.values()) if (game === atStake) leftAsked.add(id);
      }
      const roll = chance.below(100);
      if (roll < 5) return page.goBack({ waitUntil: 'commit' }).then(() => 'Back');
      if (roll < 8) return page.reload().then(() => 'reload');
      if (roll < 12) {
        const busy = (path) => path.startsWith('/api/') && refusal(503, 'unavailable');
        network.meddle = chance.pick([() => 'cut', busy, () => {}]);
        return 'weather';
      }
      if (roll < 27) {
        const key = chance.pick(KEYS);
        const focused = await page.evaluate(() => document.activeElement.textContent);
        if (key === 'n' || (key === 'Enter' && focused.startsWith('New deal'))) agreeToLeave();
        if (key === 'Enter' && focused === 'Use the coach') coachAsked.add(current);
        await page.keyboard.press(key);
        return key;
      }
      const target = await page.evaluate(findTarget, {
        share: chance.below(1000) / 1000,
        wantsCard: roll < 55,
      });
      const gesture = chance.below(GESTURES.length);
      if (!target) return 'nothing';
      if (/^(New deal )?Ends your game/.test(target.words)) agreeToLeave();
      if (target.words === 'Use the coach') coachAsked.add(current);
      await GESTURES[gesture](page, target);
      return `gesture ${gesture} on "${target.words.slice(0, 30)}"`;
    }

    async function check() {
      const deals = await storedDeals(page);
      const games = deals.filter(({ outcome }) => outcome.kind === 'open');
      for (const [id, before] of begun) {
        const saved = deals.find((deal) => deal.id === id);
        const isKept = saved.outcome.kind !== 'left' && saved.words.length >= before.words.length;
        expect(isKept || leftAsked.has(id), `${id} lost after ${story}`).toBe(true);
        const keepsStanding = isRanked(saved) === isRanked(before) || coachAsked.has(id);
        expect(keepsStanding, `${id} became practice after ${story}`).toBe(true);
      }
      begun.clear();
      for (const deal of games.filter(({ isBegun }) => isBegun)) begun.set(deal.id, deal);
      current = games.sort((a, b) => b.outcome.seenAt - a.outcome.seenAt)[0]?.id;
    }

    for (let step = 0; step < STEPS; step++) {
      if (!/^http.*\/[^.]*$/.test(page.url())) await page.goto('/');
      await page.locator('main:not(.waiting)').waitFor();
      await check();
      await expect(page.getByText('Something went wrong'), `${story}`).toHaveCount(0);
      screens.add(new URL(page.url()).pathname.split('/')[1]);
      story = [...story.slice(-5), await act()];
    }

    network.mend();
    await page.goto('/games');
    await check();
    await expect
      .poll(() => page.locator('.begun').getByRole('link', { name: 'Resume' }).count())
      .toBeGreaterThanOrEqual(begun.size);
    expect((await storedWins(page)).length).toBeGreaterThanOrEqual(2);
    expect(screens.size, [...screens].join(' ')).toBeGreaterThanOrEqual(5);
  });
}
