import { type Card, cardName } from '../../engine/cards.ts';
import { liftable } from '../../engine/moves.ts';
import {
  FIRST_FOUNDATION,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  pileName,
  STOCK,
  WASTE,
} from '../../engine/piles.ts';
import { cardsIn, downIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Settings } from '../../play/settings.ts';
import { suitMarkup } from '../art/suits.ts';
import type { Grip } from './drop.ts';
import { loadFaces } from './faces.ts';
import { cardLabel, describePile, stockLeft, turnsOver } from './labels.ts';
import { type Layout, layOut, type Point, type Spot, spread, type Zone } from './layout.ts';
import { type Journey, land, seenAt, travel, turnOver } from './motion.ts';
import {
  createSprite,
  dragBox,
  element,
  nextLayer,
  type Sprite,
  setLook,
  setSpot,
  turn,
} from './sprite.ts';

export type Mark = 'hint' | 'target' | 'landed' | 'lifted' | 'blocked';

/** Cards this deep in a squared pile stay drawn, to be seen while the ones above them fly. */
const DRAWN_DEPTH = 4;

function createPile(pile: Pile): HTMLElement {
  const made = element(isColumn(pile) ? 'pile column' : isCell(pile) ? 'pile cell' : 'pile');
  const slot = element('slot', made);
  made.dataset.pile = pileName(pile);
  made.tabIndex = -1;
  made.setAttribute('role', pile === STOCK ? 'button' : 'group');
  if (isFoundation(pile)) slot.innerHTML = suitMarkup(pile - FIRST_FOUNDATION);
  return made;
}

/**
 * Keeps the page in step with a position. It is outside Preact because a move should touch only
 * the piles that changed, and a drag only the cards in hand.
 */
export class BoardView {
  readonly root = element('board');
  readonly rules: Rules;
  position: Position;
  layout: Layout;
  private readonly piles: Map<Pile, HTMLElement>;
  private readonly sprites: Map<Card, Sprite>;
  private readonly marked = new Map<Mark, Element[]>();

  constructor(rules: Rules, position: Position) {
    this.rules = rules;
    this.position = position;
    this.layout = layOut(rules, { width: 0, height: 0 }, false);
    this.piles = new Map(rules.piles.map((pile) => [pile, createPile(pile)]));
    this.sprites = new Map(rules.deck.map((card) => [card, createSprite(card)]));
    this.root.append(...this.piles.values());
  }

  /** Lays everything out afresh, for a new size, setting or language. */
  arrange({ leftHanded, fourColours }: Settings): void {
    const board = { width: this.root.clientWidth, height: this.root.clientHeight };
    this.layout = layOut(this.rules, board, leftHanded);
    loadFaces(this.layout, fourColours);
    this.root.style.setProperty('--card', `${this.layout.card.width}px`);
    this.root.style.setProperty('--card-height', `${this.layout.card.height}px`);
    for (const [pile, { x, y, width, height }] of this.layout.zones) {
      const { style } = this.pileElement(pile);
      style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      this.drawPile(pile);
      for (const sprite of this.spritesIn(pile)) {
        land(sprite);
        sprite.box.style.zIndex = nextLayer();
      }
    }
  }

  /** Shows a new position at once, and animates the difference. */
  show(position: Position): void {
    const before = this.position;
    this.position = position;
    // Positions share the piles that they have in common.
    const changed = this.rules.piles.filter(
      (pile) => cardsIn(before, pile) !== cardsIn(position, pile),
    );
    // An empty stock looks different once the waste is empty too.
    if (turnsOver(before) !== turnsOver(position) && !changed.includes(STOCK)) changed.push(STOCK);
    const journeys = changed.flatMap((pile) => this.spritesIn(pile).map(departure));
    for (const pile of changed) this.drawPile(pile);
    travel(journeys.filter(({ sprite, fromPile }) => sprite.pile !== fromPile));
    for (const { sprite, fromPile, wasFaceUp } of journeys) {
      if (sprite.pile === fromPile && wasFaceUp !== sprite.isFaceUp) turnOver(sprite);
    }
  }

  /** Animates the columns' cards out of the stock, or up from the player's side of the table. */
  deal(): void {
    const stock = this.layout.zones.get(STOCK);
    const from = stock
      ? { x: stock.x + stock.origin.x, y: stock.y }
      : { x: (this.root.clientWidth - this.layout.card.width) / 2, y: this.root.clientHeight };
    const journeys = this.rules.columns.flatMap((column) =>
      this.spritesIn(column).map((sprite) => {
        const fromIndex = -(sprite.index * this.rules.columns.length + column);
        return { sprite, from, fromPile: STOCK, fromIndex, wasFaceUp: false };
      }),
    );
    travel(journeys);
  }

  pileElement(pile: Pile): HTMLElement {
    return this.piles.get(pile) as HTMLElement;
  }

  spritesIn(pile: Pile): Sprite[] {
    return cardsIn(this.position, pile).map((card) => this.sprites.get(card) as Sprite);
  }

  spritesOf({ from, count }: Grip): Sprite[] {
    return count > 0 ? this.spritesIn(from).slice(-count) : [];
  }

  /** The pile that an element is in, and how many of its cards it takes in: 0 if it is no card. */
  gripAt(target: EventTarget | null): Grip | null {
    const from = this.rules.piles.find((pile) => this.pileElement(pile).contains(target as Node));
    if (from === undefined) return null;
    const sprite = this.spritesIn(from).find(({ box }) => box === target);
    return { from, count: sprite ? sizeOf(this.position, from) - sprite.index : 0 };
  }

  /** What stands for a pile as a destination: its top card, or its empty slot. */
  topElement(pile: Pile): HTMLElement {
    return this.spritesIn(pile).at(-1)?.box ?? (this.pileElement(pile).firstChild as HTMLElement);
  }

  /** Moves a mark to these elements; with none, clears it. */
  mark(mark: Mark, elements: Element[] = []): void {
    for (const each of this.marked.get(mark) ?? []) each.classList.remove(mark);
    for (const each of elements) each.classList.add(mark);
    this.marked.set(mark, elements);
  }

  drag(sprites: Sprite[], by: Point): void {
    for (const sprite of sprites) {
      land(sprite);
      dragBox(sprite, by);
    }
  }

  /** Sends cards that were dragged and not moved back to their pile. */
  putBack(sprites: Sprite[]): void {
    const journeys = sprites.filter(({ at, spot }) => at !== spot).map(departure);
    for (const { sprite } of journeys) dragBox(sprite, null);
    travel(journeys);
  }

  private drawPile(pile: Pile): void {
    const { rules, position, layout } = this;
    const container = this.pileElement(pile);
    const spots = spread(layout, rules, position, pile);
    const firstFaceUp = downIn(position, pile);
    // Dimming helps only where cards lie in sequences that cannot travel together.
    const dims = isColumn(pile) && rules.liesOn !== rules.travelsWith;
    const firstFree = dims ? spots.length - liftable(rules, position, pile) : 0;

    this.spritesIn(pile).forEach((sprite, index) => {
      const spot = spots[index] as Spot;
      const isFaceUp = index >= firstFaceUp;
      const isTop = index === spots.length - 1;
      const isInPlay = isColumn(pile) || (pile !== STOCK && isTop);
      const isCoveredBy = (above: number): boolean =>
        spots[index + above]?.x === spot.x && spots[index + above]?.y === spot.y;
      const isNamed = isFaceUp && (isInPlay || (pile === WASTE && !isCoveredBy(1)));
      if (sprite.pile !== pile || sprite.index !== index) container.append(sprite.box);
      sprite.pile = pile;
      sprite.index = index;
      setSpot(sprite, spot, layout.zones.get(pile) as Zone);
      turn(sprite, isFaceUp);
      setLook(sprite, {
        dim: isFaceUp && index < firstFree,
        covered: isCoveredBy(1),
        buried: pile === STOCK && isCoveredBy(DRAWN_DEPTH),
        'data-at': isInPlay && `${pileName(pile)}:${index}`,
        'data-card': isNamed && cardName(sprite.card),
        'data-left': isTop && pile === STOCK && `${stockLeft(rules, position)}`,
        role: isNamed && 'img',
        'aria-label': isNamed && cardLabel(sprite.card),
      });
    });

    container.setAttribute('aria-label', describePile(rules, position, pile));
    if (pile === STOCK) container.classList.toggle('turns-over', turnsOver(position));
  }
}

function departure(sprite: Sprite): Journey {
  const { pile, index, isFaceUp } = sprite;
  return { sprite, from: seenAt(sprite), fromPile: pile, fromIndex: index, wasFaceUp: isFaceUp };
}
