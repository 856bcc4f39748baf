import type { Selection } from '../../engine/piles.ts';
import { faceUpIn } from '../../engine/position.ts';
import type { Point, Rect } from './layout/geometry.ts';
import { layOutLanes } from './layout/lanes.ts';
import type { Spot } from './layout/spread.ts';
import { element, land, type Sprite, setSpot } from './sprite.ts';
import type { BoardView } from './view.ts';

/** A finger that is held still drifts. It points at no card until it has gone this far. */
const DRIFT_PX = 14;
/** A card that is pointed at for less than this was only passed over. */
const REST_MS = 300;

const contains = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** A cramped column's face-up cards, spread over the board while a long press lasts. */
export class Tray {
  /** The card that the press points at, with those on it. */
  pointed: Selection | null = null;
  /** What a drag off the tray takes: the card last rested on, or else the one that was pressed. */
  inHand: Selection;
  private pointedSinceMs = 0;
  private hasMoved = false;
  private readonly backing: HTMLElement;
  private readonly corner: Point;
  private readonly area: Rect;
  private readonly sprites: Sprite[];

  /** `start`, like every point here, is in the window. */
  constructor(
    private readonly view: BoardView,
    pressed: Selection,
    private readonly start: Point,
  ) {
    const { from } = pressed;
    const zone = view.zoneOf(from);
    const board = view.root.getBoundingClientRect();
    const count = faceUpIn(view.position, from);
    const held = Math.max(0, count - (pressed.count || 1));
    const { tray, spots } = layOutLanes(view.layout.peek(), board, zone, count, held);
    this.inHand = pressed;
    this.corner = board;
    this.area = tray;
    this.backing = element('tray', view.root);
    const box = `left:${tray.x}px;top:${tray.y}px;width:${tray.width}px;height:${tray.height}px`;
    this.backing.style.cssText = `${box};z-index:${view.layers.next()}`;
    this.sprites = view.spritesOf({ from, count });
    for (const [index, sprite] of this.sprites.entries()) {
      land(sprite);
      setSpot(sprite, spots[index] as Spot, zone);
      sprite.box.style.zIndex = view.layers.next();
    }
  }

  /** Follows the press, and tells whether it is still on the tray. */
  follow(point: Point, timeMs: number): boolean {
    this.hasMoved ||= Math.hypot(point.x - this.start.x, point.y - this.start.y) > DRIFT_PX;
    if (!this.hasMoved) return true;
    const at = { x: point.x - this.corner.x, y: point.y - this.corner.y };
    const index = this.sprites.findIndex(({ spot }) => contains(spot, at));
    const count = index < 0 ? undefined : this.sprites.length - index;
    if (count !== this.pointed?.count) {
      if (this.pointed && timeMs - this.pointedSinceMs >= REST_MS) this.inHand = this.pointed;
      this.pointed = count ? { from: this.inHand.from, count } : null;
      this.pointedSinceMs = timeMs;
      this.view.mark('pointed', count ? this.sprites.slice(index).map(({ box }) => box) : []);
    }
    return contains(this.area, at);
  }

  /** Where a finger would take hold of the cards in hand, once they are back in their column. */
  grip(): Point {
    const { x, y, width, height } = (this.view.spritesOf(this.inHand)[0] as Sprite).spot;
    return { x: this.corner.x + x + width / 2, y: this.corner.y + y + height / 2 };
  }

  close(): void {
    this.backing.remove();
    this.view.mark('pointed');
    this.view.drawPile(this.inHand.from);
  }
}
