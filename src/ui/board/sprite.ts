import { type Card, cardName } from '../../engine/cards.ts';
import type { Pile } from '../../engine/piles.ts';
import type { Point } from './layout/geometry.ts';
import type { Spot } from './layout/spread.ts';

/** A box's classes (true or false), and its attributes (their text, or false for none). */
type Look = Record<string, string | boolean>;

/**
 * One card in the page. Its `box` is the part that shows, and is always where the game has the
 * card: it takes the presses. Its `paper` is what is drawn, and is all that animations move.
 */
export interface Sprite {
  readonly card: Card;
  readonly box: HTMLElement;
  readonly paper: HTMLElement;
  pile: Pile;
  index: number;
  /** Its place on the board, and where its box is now, which differs in a drag. */
  spot: Spot;
  at: Point;
  /** Its spot, from its pile's corner. */
  inPile: Point;
  isFaceUp: boolean;
  /** Only its left half shows. */
  showsEdge: boolean;
  picture: string;
  markup: string;
  look: Look;
  /** It has no animation until it has left. */
  flight: { animation: Animation | null; from: Point } | null;
}

export function element(className: string, parent?: HTMLElement): HTMLElement {
  const made = document.createElement('div');
  made.className = className;
  parent?.append(made);
  return made;
}

export function createSprite(card: Card): Sprite {
  const box = element('card');
  const paper = element('paper back', box);
  const at = { x: 0, y: 0, width: 0, height: 0, squeeze: 1 };
  return {
    card,
    box,
    paper,
    pile: -1,
    index: 0,
    spot: at,
    at,
    inPile: { x: Number.NaN, y: Number.NaN },
    isFaceUp: false,
    showsEdge: false,
    picture: '',
    markup: '',
    look: {},
    flight: null,
  };
}

/** Touches the page only where the look has changed, since most of a pile's cards have not. */
export function setLook({ box, look }: Sprite, name: string, now: Look[string]): void {
  const was = look[name] ?? false;
  if (was === now) return;
  look[name] = now;
  if (typeof now === 'string') box.setAttribute(name, now);
  else if (typeof was === 'string') box.removeAttribute(name);
  else box.classList.toggle(name, now);
}

export function faceClass(card: Card): string {
  return `face-${cardName(card)}`;
}

/** What stands in for its class's face, if anything: another picture, or markup. */
export function setFace(sprite: Sprite, picture: string, markup: string): void {
  if (sprite.picture !== picture) sprite.paper.style.backgroundImage = picture;
  if (sprite.markup !== markup) sprite.paper.innerHTML = markup;
  sprite.picture = picture;
  sprite.markup = markup;
}

/** A face-down card has nothing in the page that tells it from another. */
export function turn(sprite: Sprite, isFaceUp: boolean): void {
  if (sprite.isFaceUp === isFaceUp) return;
  sprite.isFaceUp = isFaceUp;
  sprite.paper.className = `paper ${isFaceUp ? faceClass(sprite.card) : 'back'}`;
}

export function land(sprite: Sprite): void {
  sprite.flight?.animation?.cancel();
  sprite.flight = null;
  setLook(sprite, 'waits', false);
}

/** Moves the box `by` away from its spot; with null, back onto it. */
export function dragBox(sprite: Sprite, by: Point | null): void {
  const { spot, box } = sprite;
  sprite.at = by ? { x: spot.x + by.x, y: spot.y + by.y } : spot;
  box.style.transform = by ? `translate(${by.x}px,${by.y}px)` : '';
}

/** A card at rest has no transform: a hundred of them make every frame dearer to composite. */
export function setSpot(sprite: Sprite, spot: Spot, zone: Point): void {
  const { box, paper, spot: was } = sprite;
  const wasDragged = sprite.at !== was;
  const [left, top] = [spot.x - zone.x, spot.y - zone.y];
  if (left !== sprite.inPile.x) box.style.left = `${left}px`;
  if (top !== sprite.inPile.y) box.style.top = `${top}px`;
  sprite.inPile = { x: left, y: top };
  if (spot.height !== was.height) box.style.height = `${spot.height}px`;
  if (spot.squeeze !== was.squeeze) {
    paper.style.setProperty('--squeeze', spot.squeeze < 1 ? `${spot.squeeze * 100}%` : '');
  }
  sprite.spot = spot;
  sprite.at = spot;
  if (wasDragged) dragBox(sprite, null);
}

/**
 * The stacking order. A card that moves comes to rest on top of its neighbours, so once raised it
 * need never be lowered, and its landing costs no repaint.
 */
export class Layers {
  private top = 0;

  /** A `z-index` above every card so far. */
  next(): string {
    return `${++this.top}`;
  }
}
