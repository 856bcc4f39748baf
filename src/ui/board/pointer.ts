import { playOnto, routeOf } from '../../engine/controls.ts';
import { liftable } from '../../engine/liftable.ts';
import type { Pile, Selection } from '../../engine/piles.ts';
import { cardsIn, isEmpty } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import { viewStock } from '../../engine/views.ts';
import type { Settings } from '../../play/preferences/settings.ts';
import type { Listeners } from '../input/listeners.ts';
import type { BoardController } from './controller.ts';
import { dropPile } from './drop.ts';
import { putBack } from './journeys.ts';
import type { Point } from './layout/geometry.ts';
import { dragBox, land, type Sprite } from './sprite.ts';
import { isCramped, Tray } from './tray.ts';

/** How far a press moves before cards follow it, and what counts as the same spot, in pixels. */
export const MOUSE = { slop: 5, sameSpot: 6, quickStockMs: 180 };
const TOUCH = { slop: 8, sameSpot: 16, quickStockMs: 0 };
/** From the end of one press to the start of the next. */
const DOUBLE_MS = 300;
const LONG_PRESS_MS = 450;
/** A drag that never gets further than this was a tap that slid: in pixels, and in card widths. */
const SLIDE = { mostPx: 24, mostWidths: 0.45 };

interface Press {
  selection: Selection;
  /** The pile's cards when it was pressed. If they change, the press no longer means them. */
  cards: readonly number[];
  start: Point;
  startMs: number;
  farthest: number;
  feel: typeof MOUSE;
  isDouble: boolean;
}

interface Drag {
  pointerId: number;
  press: Press;
  sprites: Sprite[];
  target: Element | undefined;
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Taps, drags, long presses and right-clicks, by mouse, pen or any number of fingers. */
export function listenToPointer(
  listeners: Listeners,
  controller: BoardController,
  settings: Settings,
): void {
  const { view } = controller;
  const { rules } = view;
  const presses = new Map<number, Press>();
  let latestPress: Press | null = null;
  let lastTap: (Press & { endMs: number }) | null = null;
  let drag: Drag | null = null;
  let longPress: { pointerId: number; press: Press; tray: Tray } | null = null;
  let longPressTimer: ReturnType<typeof setTimeout> | undefined;
  /** A finger's or a pen's long press asks for a menu just as a right-click does. */
  let isFingerOrPen = false;

  const usesStock = ({ from }: Selection): boolean =>
    from === rules.stock && liftable(rules, view.position, from) === 0;
  const turnsQuickly = ({ from }: Selection): boolean =>
    from === rules.stock && viewStock(rules, view.position)?.takesQuickPresses === true;
  const isStale = ({ selection, cards }: Press): boolean =>
    !usesStock(selection) && cardsIn(view.position, selection.from) !== cards;
  const isAtLastTap = ({ start, feel }: Press): boolean =>
    lastTap !== null && distance(start, lastTap.start) <= feel.sameSpot;
  const hasOnlySlid = ({ farthest, selection }: Press): boolean =>
    farthest <= Math.min(SLIDE.mostPx, SLIDE.mostWidths * view.zoneOf(selection.from).card.width);

  function selectionAt(target: EventTarget | null): Selection | null {
    const selection = view.selectionAt(target);
    // The fanned cards of the waste are all a handle for its top one.
    const isHandle = selection?.from === rules.waste && !isEmpty(view.position, rules.waste);
    return isHandle ? { from: rules.waste, count: 1 } : selection;
  }

  function tap(selection: Selection): void {
    const tapCard = (): void =>
      settings.current.peek().tapToChoose ? controller.lift(selection) : controller.tap(selection);
    if (usesStock(selection)) controller.play('stock');
    else if (controller.lifted) controller.tapWhileLifted(selection, tapCard);
    else if (selection.count > 0) tapCard();
  }

  function pileUnder({ press, sprites }: Drag): Pile | null {
    if (hasOnlySlid(press)) return null;
    const { at } = sprites[0] as Sprite;
    return dropPile(rules, view.position, view.layout.peek(), press.selection, at);
  }

  function startDrag(pointerId: number, press: Press): void {
    presses.clear();
    if (isStale(press) || !controller.canLift(press.selection)) return;
    const sprites = view.spritesOf(press.selection);
    for (const { box } of sprites) {
      box.classList.add('dragged');
      box.style.zIndex = view.layers.next();
    }
    drag = { pointerId, press, sprites, target: undefined };
  }

  function targetOf(now: Drag): Element | undefined {
    const pile = pileUnder(now);
    const play = pile !== null && playOnto(rules, view.position, now.press.selection, pile);
    if (!play || isRefusal(play)) return undefined;
    const { sources, to } = routeOf(rules, view.position, play);
    return view.topElement(sources.length > 1 ? pile : to);
  }

  function follow(now: Drag, point: Point): void {
    const { press } = now;
    const wasSliding = hasOnlySlid(press);
    press.farthest = Math.max(press.farthest, distance(point, press.start));
    // Until then it may yet be a tap, which a hint or a lifted card gives its meaning.
    if (wasSliding && !hasOnlySlid(press)) controller.clearMarks();
    for (const sprite of now.sprites) {
      land(sprite);
      dragBox(sprite, { x: point.x - press.start.x, y: point.y - press.start.y });
    }
    const target = targetOf(now);
    if (target !== now.target) view.mark('target', target && [target]);
    now.target = target;
  }

  function endDrag(drops: boolean): void {
    if (!drag) return;
    const { sprites, press, target } = drag;
    const pile = drops && !isStale(press) ? pileUnder(drag) : null;
    drag = null;
    if (target) view.mark('target');
    for (const { box } of sprites) box.classList.remove('dragged');
    if (pile !== null) controller.putOn(press.selection, pile);
    putBack(view, sprites);
  }

  function startLongPress(pointerId: number, press: Press): void {
    if (presses.get(pointerId) !== press || isStale(press) || !controller.isPlaying) return;
    presses.clear();
    longPress = { pointerId, press, tray: new Tray(view, press.selection, press.start) };
  }

  function endLongPress(): void {
    clearTimeout(longPressTimer);
    longPress?.tray.close();
    longPress = null;
  }

  /** A long press that leaves its tray goes on as a drag. */
  function dragOffTray(pointerId: number, press: Press, tray: Tray): void {
    endLongPress();
    const selection = tray.inHand;
    if (selection.count === 0) return;
    const start = selection === press.selection ? press.start : tray.grip();
    controller.clearMarks();
    startDrag(pointerId, { ...press, selection, start, farthest: Infinity });
  }

  function onDown(event: PointerEvent): void {
    isFingerOrPen = event.pointerType !== 'mouse' && event.button === 0;
    // A second finger calls a drag or a long press off.
    const wasDragging = drag !== null || longPress !== null;
    endDrag(false);
    endLongPress();
    const selection = selectionAt(event.target);
    if (wasDragging || !selection || event.button !== 0) return;
    const feel = event.pointerType === 'touch' ? TOUCH : MOUSE;
    const [start, startMs] = [pointOf(event), event.timeStamp];
    const cards = cardsIn(view.position, selection.from);
    const press = { selection, cards, start, startMs, farthest: 0, feel, isDouble: false };
    if (lastTap && isAtLastTap(press)) {
      press.isDouble = turnsQuickly(selection)
        ? startMs - lastTap.startMs < feel.quickStockMs
        : startMs - lastTap.endMs < DOUBLE_MS;
    }
    presses.set(event.pointerId, press);
    latestPress = press;
    if (isCramped(view, selection.from))
      longPressTimer = setTimeout(startLongPress, LONG_PRESS_MS, event.pointerId, press);
  }

  /** It follows a mouse's `pointerdown`, and only it has the system's own count of clicks. */
  function onMouseDown({ detail }: MouseEvent): void {
    if (!latestPress || detail < 2 || turnsQuickly(latestPress.selection)) return;
    latestPress.isDouble ||= lastTap === null || isAtLastTap(latestPress);
  }

  function onMove(event: PointerEvent): void {
    if (longPress?.pointerId === event.pointerId) {
      const { pointerId, press, tray } = longPress;
      if (!tray.follow(pointOf(event), event.timeStamp)) dragOffTray(pointerId, press, tray);
    }
    const press = presses.get(event.pointerId);
    const canDrag = press && press.selection.count > 0 && !usesStock(press.selection);
    if (canDrag && distance(pointOf(event), press.start) > press.feel.slop) {
      startDrag(event.pointerId, press);
    }
    if (drag?.pointerId !== event.pointerId) return;
    if (isStale(drag.press) || !controller.isPlaying) endDrag(false);
    else follow(drag, pointOf(event));
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    if (longPress?.pointerId === event.pointerId) {
      const { press, tray } = longPress;
      // On a busy page the timer can overtake the end of a short press.
      const isShort = event.timeStamp - press.startMs < LONG_PRESS_MS && !press.isDouble;
      const taken = tray.pointed ?? (isShort ? press.selection : null);
      endLongPress();
      if (taken) tap(taken);
    }
    let press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (drag?.pointerId === event.pointerId) {
      if (hasOnlySlid(drag.press)) press = drag.press;
      endDrag(true);
    }
    if (!press || press.isDouble || isStale(press)) return;
    // Sliding well off the stock calls the press off, as with any button.
    if (distance(pointOf(event), press.start) > view.zoneOf(press.selection.from).card.width)
      return;
    lastTap = { ...press, endMs: event.timeStamp };
    tap(press.selection);
  }

  function cancel(): void {
    presses.clear();
    endDrag(false);
    endLongPress();
  }

  function onContextMenu(event: MouseEvent): void {
    if (isFingerOrPen || (event as PointerEvent).pointerType === 'touch') return;
    // On a Mac it may be a press with Ctrl, which must not be a tap as well.
    cancel();
    controller.sendHome();
  }

  /** Screen readers and voice control click without pressing. */
  function onClick(event: MouseEvent): void {
    const selection = event.detail === 0 ? selectionAt(event.target) : null;
    if (selection) tap(selection);
  }

  const { position, status } = controller.game;
  for (const each of [position, status, view.layout]) listeners.own(each.subscribe(endLongPress));
  listeners.own(endLongPress);
  listeners.on(view.root, 'pointerdown', onDown);
  listeners.on(view.root, 'click', onClick);
  listeners.on(view.root, 'mousedown', onMouseDown);
  listeners.on(view.root, 'contextmenu', onContextMenu);
  listeners.on(window, 'pointermove', onMove);
  listeners.on(window, 'pointerup', onUp);
  for (const type of ['pointercancel', 'blur', 'resize'] as const)
    listeners.on(window, type, cancel);
}
