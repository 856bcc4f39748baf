import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Card, cardName, RANKS } from '../../engine/cards.ts';
import { specOf } from '../../engine/pile-specs.ts';
import type { Pile, Selection } from '../../engine/piles.ts';
import { cardsIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  changedPiles,
  markOfCard,
  openingRank,
  staysEmpty,
  viewPile,
  viewStock,
} from '../../engine/views.ts';
import type { SettingValues } from '../../play/preferences/settings.ts';
import { suitMarkup } from '../art/suits.ts';
import type { Strings } from '../i18n/strings.ts';
import { afterPaint } from '../paint.ts';
import type { Faces } from './faces.ts';
import { depart } from './journeys.ts';
import { cardLabel, describePile } from './labels.ts';
import type { Layout, Zone } from './layout/geometry.ts';
import { layOut } from './layout/layouts.ts';
import { type Spot, spread } from './layout/spread.ts';
import {
  createSprite,
  element,
  Layers,
  land,
  type Sprite,
  setLook,
  setSpot,
  turn,
} from './sprite.ts';

export type Mark = 'hint' | 'target' | 'landed' | 'lifted' | 'blocked' | 'pointed';

interface Needs {
  faces: Faces;
  language: { strings: ReadonlySignal<Strings> };
}

/** Cards this deep in the stock or the waste stay drawn, to be seen while the ones above them fly. */
const DRAWN_DEPTH = 4;

/** Whether a card lies squarely under the one that is so many `above` it. */
function liesUnder(spots: Spot[], index: number, above: number): boolean {
  const over = spots[index + above];
  return over?.x === spots[index]?.x && over?.y === spots[index]?.y;
}

function createPile(rules: Rules, position: Position, pile: Pile): HTMLElement {
  const { kind, name, suit } = specOf(rules, pile);
  const made = element(`pile ${kind}-pile`);
  const slot = element(staysEmpty(rules, pile) ? 'slot closed' : 'slot', made);
  const rank = openingRank(rules, position, pile);
  // Cards that have left the game carry no marks.
  if (kind !== 'discard') made.dataset.pile = name;
  made.tabIndex = -1;
  made.setAttribute('role', kind === 'stock' ? 'button' : 'group');
  if (suit !== null) slot.innerHTML = suitMarkup(suit);
  if (rank) slot.dataset.sign = RANKS.charAt(rank - 1).replace('T', '10');
  return made;
}

/**
 * Keeps the page in step with a position. It is outside Preact because a move should touch only
 * the piles that changed, and a drag only the cards in hand.
 */
export class BoardView {
  readonly root = element('board');
  readonly layout: Signal<Layout>;
  readonly layers = new Layers();
  /** The rest of the stock, where that lies apart and the screen has drawn it. */
  deck: HTMLElement | null = null;
  private readonly piles: Map<Pile, HTMLElement>;
  private readonly sprites: Map<Card, Sprite>;
  private readonly marked = new Map<Mark, Element[]>();

  constructor(
    private readonly needs: Needs,
    readonly rules: Rules,
    public position: Position,
  ) {
    this.layout = signal(layOut(rules, { width: 0, height: 0 }, false));
    this.piles = new Map(rules.piles.map((pile) => [pile, createPile(rules, position, pile)]));
    this.sprites = new Map(rules.deck.map((card) => [card, createSprite(card)]));
    this.root.append(...this.piles.values());
  }

  /** Lays everything out afresh, for a new size, setting or language. */
  arrange({ leftHanded, fourColours, largePrint, stockOnTop }: SettingValues): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    const layout = layOut(this.rules, { width, height, largePrint, stockOnTop }, leftHanded);
    this.layout.value = layout;
    this.needs.faces.choose(layout, fourColours, [...this.sprites.values()]);
    for (const [pile, { x, y, width, height, card }] of layout.zones) {
      const box = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      this.pileElement(pile).style.cssText =
        `${box};--card:${card.width}px;--card-height:${card.height}px`;
      this.drawPile(pile);
      for (const sprite of this.spritesIn(pile)) {
        land(sprite);
        sprite.box.style.zIndex = this.layers.next();
      }
    }
  }

  /** Shows a new position at once, and animates the difference. */
  show(position: Position): void {
    const changed = changedPiles(this.rules, this.position, position);
    this.position = position;
    const animate = depart(this, changed);
    for (const pile of changed) this.placeCards(pile);
    animate();
    afterPaint(() => {
      for (const pile of changed) this.finishPile(pile);
    });
  }

  zoneOf(pile: Pile): Zone {
    return this.layout.peek().zones.get(pile) as Zone;
  }

  pileElement(pile: Pile): HTMLElement {
    return this.piles.get(pile) as HTMLElement;
  }

  spritesIn(pile: Pile): Sprite[] {
    return cardsIn(this.position, pile).map((card) => this.sprites.get(card) as Sprite);
  }

  spritesOf({ from, count }: Selection): Sprite[] {
    return count > 0 ? this.spritesIn(from).slice(-count) : [];
  }

  /** The pile that an element is in, and how many of its cards it takes in: 0 if it is no card. */
  selectionAt(target: EventTarget | null): Selection | null {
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

  drawPile(pile: Pile): void {
    this.placeCards(pile);
    this.finishPile(pile);
  }

  /** What cannot wait: where a pile's cards are, which way up, and their marks and names. */
  private placeCards(pile: Pile): void {
    const { rules, position, needs } = this;
    const strings = needs.language.strings.peek();
    const container = this.pileElement(pile);
    const zone = this.zoneOf(pile);
    const spots = spread(this.layout.peek(), rules, position, pile);
    const { faceDown, shown } = viewPile(rules, position, pile);
    const { kind } = specOf(rules, pile);
    const stock = kind === 'stock' ? viewStock(rules, position) : null;
    const left = stock ? stock.left : kind === 'reserve' && spots.length;
    // The slot's own sign is under the cards.
    const pass = !stock?.playsTopCard && stock?.pass?.join('/');

    this.spritesIn(pile).forEach((sprite, index) => {
      const spot = spots[index] as Spot;
      const depth = spots.length - index;
      const isNamed = depth <= shown && kind !== 'discard';
      const isInPlay = kind === 'column' || kind === 'place' || (isNamed && depth === 1);
      sprite.showsEdge = isNamed && depth > 1 && spots[index + 1]?.x !== spot.x;
      const hasMoved = sprite.pile !== pile || sprite.index !== index;
      if (hasMoved) container.append(sprite.box);
      sprite.pile = pile;
      sprite.index = index;
      setSpot(sprite, spot, zone);
      turn(sprite, index >= faceDown);
      needs.faces.draw(sprite);
      if (hasMoved || isNamed || depth === 1)
        setLook(sprite, 'buried', this.isBuried(pile, spots, index));
      setLook(sprite, 'data-at', isInPlay && markOfCard(rules, pile, index));
      setLook(sprite, 'data-left', !!left && depth === 1 && `${left}`);
      setLook(sprite, 'data-pass', depth === 1 && (pass ?? false));
      setLook(sprite, 'data-card', isNamed && cardName(sprite.card));
      setLook(sprite, 'role', isNamed && 'img');
      setLook(sprite, 'aria-label', isNamed && cardLabel(strings, sprite.card));
    });
  }

  /** What can follow a frame later: the pile's name, and the shading of its cards. */
  private finishPile(pile: Pile): void {
    const { rules, position } = this;
    const container = this.pileElement(pile);
    const sprites = this.spritesIn(pile);
    const spots = sprites.map(({ spot }) => spot);
    const { liftable, isCovered } = viewPile(rules, position, pile);
    const { dimsBlocked } = specOf(rules, pile);
    sprites.forEach((sprite, index) => {
      setLook(sprite, 'dim', dimsBlocked && sprite.isFaceUp && spots.length - index > liftable);
      setLook(sprite, 'shaded', isCovered && sprite.isFaceUp);
      setLook(sprite, 'covered', liesUnder(spots, index, 1));
      setLook(sprite, 'buried', this.isBuried(pile, spots, index));
    });
    const strings = this.needs.language.strings.peek();
    container.setAttribute('aria-label', describePile(strings, rules, position, pile));
    const stock = pile === rules.stock && viewStock(rules, position);
    if (!stock) return;
    container.classList.toggle('turns-over', stock.turnsOver);
    if (stock.pass) (container.firstChild as HTMLElement).dataset.sign = stock.pass.join('/');
  }

  /** A game with no foundations ends with its cards on the waste, where the celebration needs them. */
  private isBuried(pile: Pile, spots: Spot[], index: number): boolean {
    const { stock, waste, foundations } = this.rules;
    const buries = pile === stock || (pile === waste && foundations.length > 0);
    return buries && liesUnder(spots, index, DRAWN_DEPTH);
  }
}
