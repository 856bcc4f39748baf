import { refuseLift, refuseMove } from '../../engine/moves.ts';
import type { Move } from '../../engine/notation.ts';
import { isColumn, STOCK, WASTE } from '../../engine/piles.ts';
import { cardsIn, isEmpty } from '../../engine/position.ts';
import { settings } from '../../play/settings.ts';
import { dropMove, type Grip, moveOnto } from '../board/drop.ts';
import type { Point } from '../board/layout.ts';
import { nextLayer, type Sprite } from '../board/sprite.ts';
import type { Hand } from './hand.ts';

/** How far a press moves before it is a drag, and what counts as the same spot, in pixels. */
const MOUSE = { slop: 5, sameSpot: 6, doubleMs: 300, quickStockMs: 180 };
const TOUCH = { slop: 8, sameSpot: 14, doubleMs: 200, quickStockMs: 0 };

interface Press {
  grip: Grip;
  /** The pile's cards when it was pressed. If they change, the press no longer means them. */
  cards: readonly number[];
  start: Point;
  atMs: number;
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

/** Taps and drags, by mouse, pen or any number of fingers. Returns how to stop listening. */
export function listenToPointer(hand: Hand): () => void {
  const { view } = hand;
  const presses = new Map<number, Press>();
  let lastTap: Press | null = null;
  let drag: Drag | null = null;

  const isStale = ({ grip, cards }: Press): boolean =>
    grip.from !== STOCK && cardsIn(view.position, grip.from) !== cards;

  function gripAt(target: EventTarget | null): Grip | null {
    const grip = view.gripAt(target);
    // The fanned cards of the waste are all a handle for its top one.
    const isHandle = grip?.from === WASTE && !isEmpty(view.position, WASTE);
    return isHandle ? { from: WASTE, count: 1 } : grip;
  }

  function choose(grip: Grip): void {
    const { lifted } = hand;
    const { rules, position } = view;
    if (!lifted) {
      if (grip.count > 0) hand.lift(grip);
      return;
    }
    const isOtherCard = grip.count > 0 && !refuseLift(rules, position, grip.from, grip.count);
    const isChangeOfMind =
      isOtherCard &&
      (grip.from === lifted.from
        ? grip.count !== lifted.count
        : !isColumn(grip.from) &&
          refuseMove(rules, position, moveOnto(position, lifted, grip.from)));
    if (isChangeOfMind) hand.lift(grip);
    else hand.place(grip.from);
    // A refused place lets go, so that the next tap starts afresh.
    if (hand.lifted === lifted) hand.clearMarks();
  }

  function tap(grip: Grip): void {
    if (grip.from === STOCK) hand.tap(grip);
    else if (hand.lifted || settings.peek().tapToChoose) choose(grip);
    else if (grip.count > 0) hand.tap(grip);
  }

  function dropOf({ press, sprites }: Drag): Move | null {
    const lead = sprites[0] as Sprite;
    return dropMove(view.rules, view.position, view.layout, press.grip, lead.at);
  }

  function startDrag(pointerId: number, press: Press): void {
    presses.clear();
    if (isStale(press) || !hand.canLift(press.grip)) return;
    hand.clearMarks();
    const sprites = view.spritesOf(press.grip);
    for (const { box } of sprites) {
      box.classList.add('dragged');
      box.style.zIndex = nextLayer();
    }
    drag = { pointerId, press, sprites, target: undefined };
  }

  function follow(now: Drag, { x, y }: Point): void {
    view.drag(now.sprites, { x: x - now.press.start.x, y: y - now.press.start.y });
    const move = dropOf(now);
    const isLegal = move && !refuseMove(view.rules, view.position, move);
    const target = isLegal ? view.topElement(move.to) : undefined;
    if (target !== now.target) view.mark('target', target && [target]);
    now.target = target;
  }

  function endDrag(drops: boolean): void {
    if (!drag) return;
    const { sprites } = drag;
    const move = drops && !isStale(drag.press) ? dropOf(drag) : null;
    drag = null;
    view.mark('target');
    for (const { box } of sprites) box.classList.remove('dragged');
    if (move) hand.play(move);
    view.putBack(sprites);
  }

  function onDown(event: PointerEvent): void {
    // A second finger calls a drag off.
    const wasDragging = drag !== null;
    endDrag(false);
    const grip = gripAt(event.target);
    if (wasDragging || !grip || event.button !== 0) return;
    const feel = event.pointerType === 'touch' ? TOUCH : MOUSE;
    const turnsQuickly = grip.from === STOCK && view.rules.piles.includes(WASTE);
    const [start, atMs] = [pointOf(event), event.timeStamp];
    const isDouble =
      lastTap?.grip.from === grip.from &&
      atMs - lastTap.atMs < (turnsQuickly ? feel.quickStockMs : feel.doubleMs) &&
      distance(start, lastTap.start) <= feel.sameSpot;
    const cards = cardsIn(view.position, grip.from);
    presses.set(event.pointerId, { grip, cards, start, atMs, feel, isDouble });
  }

  function onMove(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    const canDrag = press && press.grip.count > 0 && press.grip.from !== STOCK;
    if (canDrag && distance(pointOf(event), press.start) > press.feel.slop) {
      startDrag(event.pointerId, press);
    }
    if (drag?.pointerId !== event.pointerId) return;
    if (isStale(drag.press) || !hand.isPlaying) endDrag(false);
    else follow(drag, pointOf(event));
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    if (drag?.pointerId === event.pointerId) endDrag(true);
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press || press.isDouble || isStale(press)) return;
    // Sliding well off the stock calls the press off, as with any button.
    if (distance(pointOf(event), press.start) > view.layout.card.width) return;
    lastTap = press;
    tap(press.grip);
  }

  function cancel(): void {
    presses.clear();
    endDrag(false);
  }

  /** Screen readers and voice control click without pressing. */
  function onClick(event: MouseEvent): void {
    const grip = event.detail === 0 ? gripAt(event.target) : null;
    if (grip) tap(grip);
  }

  const listening = new AbortController();
  const { signal } = listening;
  view.root.addEventListener('pointerdown', onDown, { signal });
  view.root.addEventListener('click', onClick, { signal });
  // No menu on a long press, no keyboard cursor for a player who is using the mouse, and none of
  // the browser's own touch gestures, each of which costs a hit test and a paint.
  for (const type of ['contextmenu', 'mousedown', 'touchstart']) {
    view.root.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  for (const type of ['pointercancel', 'blur', 'resize'])
    addEventListener(type, cancel, { signal });
  return () => listening.abort();
}
