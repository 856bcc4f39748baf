import type { Listeners } from './listeners.ts';

const BUTTONS = '[data-action="undo"], [data-action="redo"]';
/** A finger that goes further than this is left to the browser to judge. */
const SLOP_PX = 10;

/**
 * Presses the buttons that move cards as the finger lifts. The browser's own click comes a task
 * later, after hit tests and a repaint that cost half as much again as the move.
 */
export function listenToQuickTaps(listeners: Listeners): void {
  // By button, so that a hand that rests elsewhere does not replace the press.
  const presses = new WeakMap<Element, PointerEvent>();
  const buttonAt = (target: EventTarget | null): HTMLElement | null =>
    target instanceof Element ? target.closest(BUTTONS) : null;

  listeners.on(document, 'pointerdown', (event) => {
    const button = buttonAt(event.target);
    if (button) presses.set(button, event);
  });
  listeners.on(document, 'touchend', (event) => {
    const button = buttonAt(event.target);
    const press = button && presses.get(button);
    const touch = [...event.changedTouches].find(({ target }) => target === press?.target);
    if (button) presses.delete(button);
    if (!button || !press || !touch || !event.cancelable) return;
    if (Math.hypot(touch.clientX - press.clientX, touch.clientY - press.clientY) > SLOP_PX) return;
    event.preventDefault();
    button.click();
  });
}
