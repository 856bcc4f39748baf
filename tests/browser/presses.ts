// Presses at a person's pace. They carry their own times, so that a slow machine changes nothing.

const HELD_MS = 40;
/** Longer than any double click. */
const DELIBERATE_MS = 520;

async function pressAt(page, momentsMs, send) {
  const lengthMs = momentsMs.at(-1) + HELD_MS;
  // A page takes every time from before its birth for 0.
  const ageMs = await page.evaluate(() => performance.now());
  if (ageMs < lengthMs) await page.waitForTimeout(lengthMs - ageMs);
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() - lengthMs;
  for (const [index, moment] of momentsMs.entries()) {
    await send(cdp, true, (start + moment) / 1000, index);
    await send(cdp, false, (start + moment + HELD_MS) / 1000, index);
  }
  await cdp.detach();
}

/** With `counted`, the system takes them for one double click. */
export function clickAt(page, { x, y }, momentsMs, { counted = false } = {}) {
  return pressAt(page, momentsMs, (cdp, isDown, timestamp, index) =>
    cdp.send('Input.dispatchMouseEvent', {
      type: isDown ? 'mousePressed' : 'mouseReleased',
      x,
      y,
      timestamp,
      button: 'left',
      clickCount: counted ? index + 1 : 1,
    }),
  );
}

/** A finger never lands on the same pixel twice. */
export function tapAt(page, { x, y }, momentsMs) {
  return pressAt(page, momentsMs, (cdp, isDown, timestamp, index) =>
    cdp.send('Input.dispatchTouchEvent', {
      type: isDown ? 'touchStart' : 'touchEnd',
      touchPoints: isDown ? [{ x: x + 3 * (index % 2), y: y + 2 * (index % 2) }] : [],
      timestamp,
    }),
  );
}

/** Pointers that are down together. Each event comes 20 ms after the last, or `wait` later. */
export async function hands(page) {
  const cdp = await page.context().newCDPSession(page);
  let nowMs = Date.now();
  const stamp = () => {
    nowMs += HELD_MS / 2;
    return nowMs / 1000;
  };
  const touches = new Map();

  function finger(id) {
    const send = (type, touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: stamp() });
    const put = (type) => (point) => send(type, [...touches.set(id, { ...point, id }).values()]);
    function up() {
      const lifted = touches.get(id);
      touches.delete(id);
      return send('touchEnd', [lifted]);
    }
    return {
      down: put('touchStart'),
      move: put('touchMove'),
      up,
      cancel: () => send('touchCancel', []),
    };
  }

  function pen() {
    let at = null;
    const send = (type, buttons) => (point) => {
      at = point ?? at;
      const how = { pointerType: 'pen', button: 'left', buttons, clickCount: 1 };
      return cdp.send('Input.dispatchMouseEvent', { type, ...at, ...how, timestamp: stamp() });
    };
    return {
      down: send('mousePressed', 1),
      move: send('mouseMoved', 1),
      up: send('mouseReleased', 0),
    };
  }

  function wait() {
    nowMs += DELIBERATE_MS;
  }

  return { finger: finger(0), palm: finger(1), pen: pen(), wait };
}

/** Presses Enter at a time on the wall clock, waiting for it if need be. */
export async function enterAt(page, wallMs) {
  await page.waitForTimeout(Math.max(0, wallMs - Date.now()));
  const cdp = await page.context().newCDPSession(page);
  const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp: wallMs / 1000 };
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  await cdp.detach();
}

export async function hold(page, key) {
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

export const doubleClick = (page, point) => clickAt(page, point, [0, 400], { counted: true });
export const doubleTap = (page, point) => tapAt(page, point, [0, 250]);

/** Ends the gesture before, so that the next press is one of its own. */
export const pause = (page) => page.waitForTimeout(DELIBERATE_MS);
