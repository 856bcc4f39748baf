import { playOnto, routeOf } from '../../engine/controls.ts';
import { liftable } from '../../engine/liftable.ts';
import { NO_PILE, type Pile, type Selection } from '../../engine/piles.ts';
import { cardsIn, isEmpty } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import { viewStock } from '../../engine/views.ts';
import type { Listeners } from '../input/listeners.ts';
import type { GameServices } from '../services.ts';
import type { BoardController } from './controller.ts';
import { dropPile } from './drop.ts';
import { putBack } from './journeys.ts';
import type { Point } from './layout/geometry.ts';
import { dragBox, land, type Sprite } from './sprite.ts';
import type { Tray } from './tray.ts';

/** How far a press moves before cards follow it, and what counts as the same spot, in pixels. */
const MOUSE = { slop: 5, sameSpot: 6, quickStockMs: 180 };
const TOUCH = { slop: 8, sameSpot: 16, quickStockMs: 0 };
/** From the end of one press to the start of the next. */
export const DOUBLE_MS = 300;
const LONG_PRESS_MS = 450;
/** An index that has shrunk to less than this is hard to read, so a long press spreads its column. */
const CRAMPED_BELOW = 0.9;
/** A drag that never gets further than this was a tap that slid: in pixels, and in card widths. */
const SLIDE = { mostPx: 24, mostWidths: 0.45 };

interface Press {
  pointerId: number;
  pointerType: string;
  selection: Selection;
  /** The pile's cards when it was pressed. If they change, the press no longer means them. */
  cards: readonly number[];
  start: Point;
  startMs: number;
  farthest: number;
  feel: typeof MOUSE;
  isDouble: boolean;
  /** Another pointer has tapped meanwhile, or landed after this one had long been down. */
  hasCompany: boolean;
  longPressTimer?: ReturnType<typeof setTimeout>;
}

interface Drag {
  press: Press;
  sprites: Sprite[];
  target: Element | undefined;
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A palm is a touch, so a pen or a mouse is always what the player means. */
const outranks = (press: Press, other: Press): boolean =>
  press.pointerType !== 'touch' && other.pointerType === 'touch';

/**
 * Taps, drags, long presses and right-clicks, by mouse, pen or any number of fingers. Any pointer
 * may be a resting hand, so one affects the others by what it does, and never by coming down.
 */
export function listenToPointer(
  listeners: Listeners,
  controller: BoardController,
  { settings, loadTray }: Pick<GameServices, 'settings' | 'loadTray'>,
): void {
  const { view } = controller;
  const { rules } = view;
  const presses = new Map<number, Press>();
  let latestPress: Press | null = null;
  let lastTap: (Press & { endMs: number }) | null = null;
  let drag: Drag | null = null;
  let longPress: { press: Press; tray: Tray } | null = null;
  let LoadedTray: typeof Tray | null = null;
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

  /** Whether a press that moves may take over. Of two fingers, the one that travels means it. */
  function mayDrag(press: Press): boolean {
    const holder = (drag ?? longPress)?.press;
    if (!holder || outranks(press, holder)) return true;
    if (outranks(holder, press)) return false;
    return drag ? hasOnlySlid(holder) && press.farthest > holder.farthest : !hasOnlySlid(press);
  }

  function mayTap(press: Press, endMs: number): boolean {
    const others = [...presses.values()];
    if (others.some((other) => outranks(other, press))) return false;
    const mayBeResting = press.pointerType === 'touch' && (press.hasCompany || longPress !== null);
    if (mayBeResting && endMs - press.startMs >= LONG_PRESS_MS) return false;
    return !drag || hasOnlySlid(drag.press) || outranks(press, drag.press);
  }

  function startDrag(press: Press): void {
    clearTimeout(press.longPressTimer);
    if (isStale(press) || !controller.canLift(press.selection)) {
      release(press);
      return;
    }
    endDrag(false);
    endLongPress();
    const sprites = view.spritesOf(press.selection);
    for (const { box } of sprites) {
      box.classList.add('dragged');
      box.style.zIndex = view.layers.next();
    }
    drag = { press, sprites, target: undefined };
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
    if (!hasOnlySlid(press)) releaseRivals(press);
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

  async function awaitLongPress(press: Press): Promise<void> {
    press.longPressTimer = setTimeout(startLongPress, LONG_PRESS_MS, press);
    LoadedTray ??= (await loadTray()).Tray;
  }

  function startLongPress(press: Press): void {
    if (!LoadedTray) {
      // Its code is late. Whatever would have cancelled the first timer cancels this one.
      press.longPressTimer = setTimeout(startLongPress, LONG_PRESS_MS / 4, press);
      return;
    }
    const holder = longPress?.press ?? (drag && !hasOnlySlid(drag.press) ? drag.press : null);
    if (holder && !outranks(press, holder)) return;
    if (isStale(press) || !controller.isPlaying) return;
    endDrag(false);
    endLongPress();
    longPress = { press, tray: new LoadedTray(view, press.selection, press.start) };
  }

  function endLongPress(): void {
    if (!longPress) return;
    presses.delete(longPress.press.pointerId);
    longPress.tray.close();
    longPress = null;
  }

  /** A long press that leaves its tray goes on as a drag. */
  function dragOffTray(held: Press, tray: Tray): void {
    endLongPress();
    const selection = tray.inHand;
    if (selection.count === 0) return;
    const start = selection === held.selection ? held.start : tray.grip();
    const press = { ...held, selection, start, farthest: Infinity };
    controller.clearMarks();
    presses.set(press.pointerId, press);
    startDrag(press);
  }

  /** Forgets a press, and puts back what it holds. */
  function release(press: Press): void {
    clearTimeout(press.longPressTimer);
    presses.delete(press.pointerId);
    if (drag?.press === press) endDrag(false);
    if (longPress?.press === press) endLongPress();
  }

  function releaseRivals(press: Press): void {
    for (const other of presses.values()) {
      if (other !== press && !outranks(other, press)) release(other);
    }
  }

  function onDown(event: PointerEvent): void {
    const { pointerId, pointerType, timeStamp: startMs } = event;
    isFingerOrPen = pointerType !== 'mouse' && event.button === 0;
    const selection = selectionAt(event.target);
    for (const other of presses.values()) {
      // A primary pointer is the only one of its type, so the end of any other went unheard.
      if (event.isPrimary && other.pointerType === pointerType) release(other);
      else if (selection && startMs - other.startMs >= LONG_PRESS_MS) other.hasCompany = true;
    }
    if (!selection || event.button !== 0) return;
    const press: Press = {
      pointerId,
      pointerType,
      selection,
      cards: cardsIn(view.position, selection.from),
      start: pointOf(event),
      startMs,
      farthest: 0,
      feel: pointerType === 'touch' ? TOUCH : MOUSE,
      isDouble: false,
      hasCompany: false,
    };
    if (drag && !hasOnlySlid(drag.press) && !outranks(press, drag.press)) return;
    if (lastTap && isAtLastTap(press)) {
      press.isDouble = turnsQuickly(selection)
        ? startMs - lastTap.startMs < press.feel.quickStockMs
        : startMs - lastTap.endMs < DOUBLE_MS;
    }
    presses.set(pointerId, press);
    latestPress = press;
    if (view.spritesIn(selection.from).some(({ spot }) => spot.squeeze < CRAMPED_BELOW))
      void awaitLongPress(press);
  }

  /** It follows a mouse's `pointerdown`, and only it has the system's own count of clicks. */
  function onMouseDown({ detail }: MouseEvent): void {
    if (!latestPress || detail < 2) return;
    // That count goes on rising for a player who steadily turns card after card.
    if (latestPress.selection.from === rules.stock && rules.waste !== NO_PILE) return;
    latestPress.isDouble ||= lastTap === null || isAtLastTap(latestPress);
  }

  function onMove(event: PointerEvent): void {
    const point = pointOf(event);
    const press = presses.get(event.pointerId);
    if (!press) return;
    if (longPress?.press === press) {
      if (!longPress.tray.follow(point, event.timeStamp)) dragOffTray(press, longPress.tray);
    } else if (drag?.press !== press && press.selection.count > 0 && !usesStock(press.selection)) {
      const farthest = distance(point, press.start);
      if (farthest > press.feel.slop && mayDrag({ ...press, farthest })) startDrag(press);
    }
    if (drag?.press.pointerId !== event.pointerId) return;
    if (isStale(drag.press) || !controller.isPlaying) release(drag.press);
    else follow(drag, point);
  }

  /** Two thumbs may overlap, so the other fingers can still tap, if they lift soon. */
  function tapWith(press: Press, selection: Selection): void {
    for (const other of presses.values()) {
      other.hasCompany = true;
      clearTimeout(other.longPressTimer);
      if (outranks(press, other)) release(other);
    }
    endDrag(false);
    endLongPress();
    tap(selection);
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    const press = presses.get(event.pointerId);
    if (!press) return;
    const tray = longPress?.press === press ? longPress.tray : null;
    if (drag?.press === press) endDrag(true);
    release(press);
    if (tray?.pointed) {
      tapWith(press, tray.pointed);
      return;
    }
    // On a busy page the timer can overtake the end of a short press.
    if (tray && event.timeStamp - press.startMs >= LONG_PRESS_MS) return;
    if (!hasOnlySlid(press) || press.isDouble || isStale(press)) return;
    if (!mayTap(press, event.timeStamp)) return;
    // Sliding well off the stock calls the press off, as with any button.
    if (distance(pointOf(event), press.start) > view.zoneOf(press.selection.from).card.width)
      return;
    lastTap = { ...press, endMs: event.timeStamp };
    tapWith(press, press.selection);
  }

  /** A system that recognises a palm cancels that pointer alone. */
  function onCancel({ pointerId }: PointerEvent): void {
    const press = presses.get(pointerId);
    if (press) release(press);
  }

  function cancel(): void {
    for (const press of presses.values()) release(press);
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
  listeners.own(cancel);
  listeners.on(view.root, 'pointerdown', onDown);
  listeners.on(view.root, 'click', onClick);
  listeners.on(view.root, 'mousedown', onMouseDown);
  listeners.on(view.root, 'contextmenu', onContextMenu);
  listeners.on(window, 'pointermove', onMove);
  listeners.on(window, 'pointerup', onUp);
  listeners.on(window, 'pointercancel', onCancel);
  for (const type of ['blur', 'resize'] as const) listeners.on(window, type, cancel);
}
