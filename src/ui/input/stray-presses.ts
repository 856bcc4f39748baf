// A double click or tap is one gesture, though its first press may put something else under the
// finger: a result card, a warning, a whole screen. The rest of the gesture must not reach that.

/** From one press's end to the next one's start. Systems call up to about 500 ms a double click. */
const GESTURE_MS = 450;
/** A mouse has the system's own count. Only a control within `data-guarded` also goes by the time. */
const GUARDED_CLICK_MS = 300;
/** A run of Enters at a person's pace stops at a card, where one more would deal. */
const RUN_OF_KEYS_MS = 900;
const SAME_SPOT_PX = { touch: 24, mouse: 8 };

/** The board is one control, since it has rules of its own for quick presses. */
const CONTROLS = '.board, a, button, label, input, select, summary';

interface Press {
  control: Element | null;
  endMs: number;
}

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

/** A control with `data-once` takes a double click, or a held key, as one press. */
const takesOne = (control: Element | null): boolean => control?.hasAttribute('data-once') ?? false;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointer(): void {
  let first: (Press & { x: number; y: number }) | null = null;
  let isAtSpot = false;
  let isStray = false;
  let control: Element | null = null;
  /** By pointer, since a hand may come to rest in the middle of a press. */
  const pressed = new Map<number, Element | null>();
  const reachesTooFar = (): boolean => control !== first?.control || takesOne(control);

  function onDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, pointerType, timeStamp } = event;
    const radius = pointerType === 'mouse' ? SAME_SPOT_PX.mouse : SAME_SPOT_PX.touch;
    control = controlOf(event);
    pressed.set(event.pointerId, control);
    const clickMs = control?.closest('[data-guarded]') ? GUARDED_CLICK_MS : -Infinity;
    const withinMs = pointerType === 'mouse' ? clickMs : GESTURE_MS;
    isAtSpot = first !== null && Math.hypot(x - first.x, y - first.y) <= radius;
    isStray = isAtSpot && timeStamp - (first?.endMs ?? 0) < withinMs && reachesTooFar();
    if (isStray) event.stopImmediatePropagation();
  }

  /** Only this event has the system's own count of clicks. */
  function onMouseDown(event: MouseEvent): void {
    isStray ||= event.detail > 1 && isAtSpot && reachesTooFar();
    if (isStray) event.preventDefault();
  }

  function onUp({ clientX: x, clientY: y, timeStamp, pointerId }: PointerEvent): void {
    control = pressed.get(pointerId) ?? null;
    pressed.delete(pointerId);
    // A stray press prolongs the gesture, so that a finger that keeps tapping reaches nothing.
    first = { control: isStray ? (first?.control ?? null) : control, x, y, endMs: timeStamp };
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('pointerup', onUp, true);
  // A click with no count comes from a key or a screen reader.
  addEventListener('click', (event) => isStray && event.detail > 0 && swallow(event), true);
}

function guardKeys(): void {
  let first: Press | null = null;

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') {
      first = null;
      return;
    }
    const control = controlOf(event);
    const isAtCard = event.target instanceof Element && event.target.closest('.sheet');
    const withinMs = isAtCard ? RUN_OF_KEYS_MS : GESTURE_MS;
    const goesOn = first !== null && (event.repeat || event.timeStamp - first.endMs < withinMs);
    const isStray = goesOn && (control !== first?.control || (event.repeat && takesOne(control)));
    first = { control: isStray ? (first?.control ?? null) : control, endMs: event.timeStamp };
    if (isStray) swallow(event);
  }

  addEventListener('keydown', onKey, true);
  const endGesture = (): void => {
    first = null;
  };
  // Text that is pasted or filled in comes with no key.
  for (const type of ['pointerdown', 'input']) addEventListener(type, endGesture, true);
}

export function ignoreStrayPresses(): void {
  guardPointer();
  guardKeys();
}
