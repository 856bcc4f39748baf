import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';

export const ENTER = '\uE007';

/** As much of Playwright's `page` as `tests/browser` needs to read a table and play on it. */
export function pageOf({ send }, origin) {
  const evaluate = (work, argument = null) =>
    send('run', { script: `return (${work})(arguments[0])`, args: [argument] });
  const act = (type, actions) => send('act', { actions: [{ type, id: type, actions }] });
  const mouse = {
    move: (x, y) =>
      act('pointer', [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 }]),
    down: () => act('pointer', [{ type: 'pointerDown', button: 0 }]),
    up: () => act('pointer', [{ type: 'pointerUp', button: 0 }]),
  };
  const strokes = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  const type = (text) => act('key', [...text].flatMap(strokes));

  async function click(selector) {
    const centre = (wanted) => {
      const box = document.querySelector(wanted)?.getBoundingClientRect();
      const isStill = !document.querySelector('.sheet')?.getAnimations().length;
      return box && isStill ? [box.x + box.width / 2, box.y + box.height / 2] : null;
    };
    await expect.poll(() => evaluate(centre, selector), selector).not.toBeNull();
    await mouse.move(...(await evaluate(centre, selector)));
    await mouse.down();
    await mouse.up();
  }

  return {
    evaluate,
    mouse,
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y);
      await mouse.up();
    },
    keyboard: { press: type, type },
    locator: (selector) => ({ click: () => click(selector) }),
    goto: (path) => send('navigate', { url: origin + path }),
    text: () => evaluate(() => document.body.textContent),
    async screenshot(path) {
      const picture = Buffer.from(await send('screenshot', { full: false }), 'base64');
      writeFileSync(path, picture);
      return picture;
    },
  };
}
