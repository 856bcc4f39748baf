import type { Listeners } from './listeners.ts';

const BUTTONS = '[data-action="undo"], [data-action="redo"], [data-action="draw"]';
/** A finger that goes further than this is left to the browser to judge. */
const SLOP_PX = 10;

/**
 * Presses the buttons that move cards as the finger lifts. The browser's own click comes a task
 * later, after hit tests and a repaint that cost half as much again as the move.
 */
export function listenToQuickTaps(listeners: Listeners): void {
  let down: PointerEvent | null = null;
  listeners.on(document, 'pointerdown', (event) => {
    down = event;
  });
  listeners.on(document, 'touchend', (event) => {
    const press = down;
    const [touch] = event.changedTouches;
    down = null;
    if (!press || !touch || !event.cancelable || press.target !== touch.target) return;
    const button = (touch.target as Element).closest<HTMLElement>(BUTTONS);
    const slid = Math.hypot(touch.clientX - press.clientX, touch.clientY - press.clientY);
    if (!button || slid > SLOP_PX) return;
    event.preventDefault();
    button.click();
  });
}
