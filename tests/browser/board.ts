// Reading and playing the board through its stable marks, as a player or an outside tool would.
import { expect } from '@playwright/test';
import { cardName } from '../../src/engine/cards.ts';
import { tap } from '../../src/engine/controls.ts';
import { makeAction, parseAction } from '../../src/engine/notation.ts';
import { cardsIn, downIn } from '../../src/engine/position.ts';
import { GAMES, positionsOf } from '../games.ts';
import { wonReplay } from '../vectors.ts';

export const button = (page, action) => page.locator(`[data-action="${action}"]`);
export const pile = (page, name) => page.locator(`[data-pile="${name}"]`);
export const card = (page, at) => page.locator(`[data-at="${at}"]`);
export const spoken = (page) => page.locator('.spoken');
export const wonCard = (page) => page.locator('[data-result="won"]');

/** Until then the board holds input back, and what is read of it may be out of date. */
export async function takesInput(page) {
  const isReady = () => document.querySelector('.board[role="application"]') !== null;
  await expect.poll(() => page.evaluate(isReady), { intervals: [20] }).toBe(true);
}

export async function openGame(page, path) {
  await page.goto(path);
  await takesInput(page);
}

/** Follows a link within the app, which is quicker than a load. */
export function follow(page, href) {
  return page.evaluate((address) => {
    const link = document.body.appendChild(document.createElement('a'));
    link.href = address;
    link.click();
    link.remove();
  }, href);
}

/** Opens the deal of a known win as practice, and gives its words and its positions. */
export async function openKnown(page, game, why) {
  const { seed, actions } = wonReplay(game, why);
  await openGame(page, `/play/${game}/${seed}`);
  const words = actions.split(' ');
  return { seed, words, positions: positionsOf(game, seed, words) };
}

export async function readyOffline(page) {
  await page.goto('/');
  await expect(page.getByText('Ready offline')).toBeVisible();
}

/** Every `data-at` in the page, with its card or null. */
export function shown(page) {
  return page.evaluate(() => {
    const cards = [...document.querySelectorAll('[data-at]')];
    return Object.fromEntries(cards.map(({ dataset }) => [dataset.at, dataset.card ?? null]));
  });
}

/** What `shown` should give for a position. */
function marksOf(game, position) {
  const marks = GAMES[game].specs.flatMap(({ kind, name }, pile) => {
    const all = cardsIn(position, pile).map((one, index) => [
      kind === 'place' ? `p:${pile}` : `${name}:${index}`,
      index < downIn(position, pile) ? null : cardName(one),
    ]);
    if (kind === 'column') return all;
    const isHidden = kind === 'discard' || (kind === 'stock' && game !== 'pyramid');
    return isHidden ? [] : all.slice(-1);
  });
  return Object.fromEntries(marks);
}

export async function expectPosition(page, game, position) {
  await expect.poll(() => shown(page)).toEqual(marksOf(game, position));
}

export async function clockSeconds(page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':');
  return minutes * 60 + Number(seconds);
}

/** Where to take hold of a move's cards, and where to let go of them. */
export function endsOf(page, word) {
  return page.evaluate((move) => {
    if (move[0] === '-') {
      // A card is taken onto its partner, or else onto the discard or the waste.
      const [first, second] = move
        .match(/\w\w/g)
        .map((name) => document.querySelector(`[data-card="${name}"]`));
      const onto =
        second ?? document.querySelector('.discard-pile') ?? document.querySelector('.waste-pile');
      const boxes = [first, onto].map((each) => each.getBoundingClientRect());
      return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    }
    const count = Number(move.slice(3) || 1);
    const cards = [...document.querySelectorAll(`[data-at^="${move[0]}:"]`)];
    const from = cards.at(-count).getBoundingClientRect();
    const to = document.querySelector(`[data-pile="${move[1]}"]`).getBoundingClientRect();
    const grip = { x: from.width / 2, y: Math.min(from.height / 2, 8) };
    return [from, to].map(({ x, y }) => ({ x: x + grip.x, y: y + grip.y }));
  }, word);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const KEYS = { s: 'd', u: 'u', f: 'a' };

/** A drag's events are sent together, in order: one by one, each would wait for a frame. */
async function quickDrag(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, point) =>
    cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
  return (from, to) =>
    Promise.all([send('mousePressed', from), send('mouseMoved', to), send('mouseReleased', to)]);
}

/** Drags with the mouse, and uses letter keys for the rest. The quickest way through a game. */
export async function playWords(page, words) {
  await takesInput(page);
  // The other engines' pages bring a drag of their own.
  const drag = page.drag ?? (await quickDrag(page));
  for (const word of words) {
    if (KEYS[word]) await page.keyboard.press(KEYS[word]);
    else await drag(...(await endsOf(page, word)));
  }
}

/** Real touches, through the browser's input pipeline. */
export async function fingers(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    send,
    async tap(point) {
      await send('touchStart', point);
      await send('touchEnd');
    },
    async drag(from, to) {
      await send('touchStart', from);
      await send('touchMove', to);
      await send('touchEnd');
    },
  };
}

/** Whether tapping a move's cards would make that very move. */
export function isTap(game, position, word) {
  const rules = GAMES[game];
  const { play } = tap(rules, position, parseAction(rules, word));
  return play !== undefined && makeAction(rules, play) === word;
}

/** Opens the rest of a win's card. */
export async function showMore(page) {
  // The card drops a press that comes as it appears.
  await expect(async () => {
    if ((await button(page, 'more').getAttribute('aria-expanded')) === 'false')
      await button(page, 'more').click();
    await expect(page.locator('.more-results')).toBeVisible({ timeout: 500 });
  }).toPass();
}

/** Presses a control that has just appeared, which ignores a press that comes as it does. */
export function pressNew(control) {
  return control.dispatchEvent('click');
}

/** Opens the sheet behind the game's name, or on Play the New game sheet. */
export async function openSheet(page) {
  await button(page, 'options').click();
  await page.locator('dialog[open]').waitFor();
}

/** Deals again by the buttons, through the sheet if the game has begun. */
export async function dealAgain(page) {
  await openSheet(page);
  await pressNew(button(page, 'new-deal'));
}

export async function restart(page) {
  await openSheet(page);
  await pressNew(button(page, 'restart'));
}

/** The coach is beside Hint's reason. It then asks, unless it has helped before. */
export async function askCoach(page) {
  await button(page, 'hint').click();
  await pressNew(button(page, 'coach'));
}

/** Waits out a race's countdown. */
export function raceStarted(page) {
  return page.locator('[data-status="playing"] .race').waitFor();
}

export async function submitName(page, name, country) {
  await page.locator('[name="name"]').fill(name);
  await page.locator('[name="country"]').selectOption(country);
  await page.locator('[name="name"]').press('Enter');
}

export async function giveName(page, name, country) {
  await submitName(page, name, country);
  await expect(page.getByRole('button', { name: /^(Saved|Waiting)$/ })).toBeVisible();
}

/** As if the player had chosen these on an earlier visit. */
export function useSettings(page, settings) {
  return page.addInitScript((chosen) => {
    localStorage.setItem('solitaire-th:settings', JSON.stringify(chosen));
  }, settings);
}

/** Waits until nothing is moving. */
export function settled(page) {
  return page.waitForFunction(
    () => document.getAnimations().length === 0 && !document.querySelector('.waits'),
  );
}
