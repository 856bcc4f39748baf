import { type Card, SUITS, suitOf } from '../../engine/cards.ts';
import type { Pile } from '../../engine/piles.ts';
import { type FaceStyle, faceMarkup } from '../art/face.ts';
import type { Point, Spot } from './layout.ts';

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
  spot: Spot;
  /** The box's place on the board, with any drag added. */
  at: Point;
  /** Null while face down. */
  face: FaceStyle | null;
  flight: { animation: Animation; from: Point } | null;
}

export function element(className: string, parent?: HTMLElement): HTMLElement {
  const made = document.createElement('div');
  made.className = className;
  parent?.append(made);
  return made;
}

/** Writes an attribute only if it differs, since each write costs a style pass. */
export function setAttribute(target: Element, name: string, value: string | null): void {
  if (target.getAttribute(name) === value) return;
  if (value === null) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

export function createSprite(card: Card): Sprite {
  const box = element('card');
  const paper = element('paper back', box);
  const spot = { x: 0, y: 0, height: 0, squeeze: 1 };
  return { card, box, paper, pile: -1, index: 0, spot, at: spot, face: null, flight: null };
}

/** A face-down card has nothing in the page that tells it from another. */
export function showFace(sprite: Sprite, face: FaceStyle | null): void {
  if (sprite.face === face) return;
  sprite.face = face;
  sprite.paper.className = face ? `paper suit-${SUITS[suitOf(sprite.card)]}` : 'paper back';
  sprite.paper.innerHTML = face ? faceMarkup(sprite.card, face) : '';
}

/** Puts the box at its spot within `zone`, or `drag` away from there. */
export function placeBox(sprite: Sprite, zone: Point, drag: Point = { x: 0, y: 0 }): void {
  const [x, y] = [sprite.spot.x + drag.x, sprite.spot.y + drag.y];
  sprite.at = { x: zone.x + x, y: zone.y + y };
  sprite.box.style.transform = `translate(${x}px,${y}px)`;
}

export function setSpot(sprite: Sprite, zone: Point, spot: Spot): void {
  const { style } = sprite.box;
  if (spot.height !== sprite.spot.height) style.height = `${spot.height}px`;
  if (spot.squeeze !== sprite.spot.squeeze) style.setProperty('--squeeze', `${spot.squeeze}`);
  sprite.spot = spot;
  placeBox(sprite, zone);
}
