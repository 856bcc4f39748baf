import { SUIT_SIZE } from '../../engine/cards.ts';
import { isColumn, isFoundation, type Pile, STOCK, WASTE } from '../../engine/piles.ts';
import { downIn, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { FACES, type FaceStyle } from '../art/face.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

/** Where a pile lies on the board. Its first card is at `origin` within it. */
export interface Zone extends Rect {
  origin: Point;
  /** From one fanned card to the next. Columns work theirs out from their length. */
  step: Point;
}

export interface Layout {
  card: Size;
  face: FaceStyle;
  zones: Map<Pile, Zone>;
}

/** Where a card lies on the board, and how much of its height shows. */
export interface Spot extends Point {
  height: number;
  /** Below 1 when the card's index must shrink to fit what shows. */
  squeeze: number;
}

const WIDEST_CARD = 168;
/** The share of a column's width that is left between cards, at the least and at the most. */
const GAP = { least: 0.055, most: 0.2 };
/** A board this low and wide keeps its other piles at the sides, to give columns its height. */
const SIDEWAYS = { maxHeight: 520, minRatio: 1.35 };
/** The board's height in card widths, for one deck and for two. */
const HEIGHT_NEEDED = { oneDeck: 6.2, twoDecks: 7 };
/** A board this many times as high as wide has room for tall cards, which are easier to hit. */
const TALL_FROM = { oneDeck: 1.35, twoDecks: 1.55 };
const ZERO: Point = { x: 0, y: 0 };

/** How many cards or packets of a pile show side by side, and how far apart in card widths. */
function fanOf(rules: Rules, pile: Pile): { places: number; step: number } {
  if (pile === WASTE) return { places: rules.draw, step: 0.5 };
  if (isFoundation(pile)) {
    const foundations = rules.piles.filter(isFoundation).length;
    return { places: rules.deck.length / SUIT_SIZE / foundations, step: 0.3 };
  }
  if (pile !== STOCK || rules.piles.includes(WASTE)) return { places: 1, step: 0 };
  const dealt = rules.heights.reduce((sum, height) => sum + height);
  return { places: (rules.deck.length - dealt) / rules.draw, step: 0.22 };
}

function fanLength(rules: Rules, pile: Pile): number {
  const { places, step } = fanOf(rules, pile);
  return (places - 1) * step;
}

/** The foundations, and the piles that feed the columns: stock and waste, or cells. */
function sidePiles(rules: Rules): { homes: Pile[]; reserves: Pile[] } {
  const others = rules.piles.filter((pile) => !isColumn(pile));
  return {
    homes: others.filter(isFoundation),
    reserves: others.filter((pile) => !isFoundation(pile)),
  };
}

interface Grid {
  card: Size;
  face: FaceStyle;
  /** From one column to the next. */
  pitch: number;
  /** Where the first column starts. */
  left: number;
  margin: number;
}

function isSideways({ width, height }: Size): boolean {
  return height < SIDEWAYS.maxHeight && width > height * SIDEWAYS.minRatio;
}

function decksOf(rules: Rules): 'oneDeck' | 'twoDecks' {
  return rules.deck.length > 52 ? 'twoDecks' : 'oneDeck';
}

function chooseFace(rules: Rules, board: Size, cardWidth: number): FaceStyle {
  if (cardWidth >= 88) return 'full';
  // Sideways there is width to spare and no height, so the index must be a lower one.
  const face = cardWidth < (isSideways(board) ? 42 : 49) ? 'bold' : 'medium';
  return board.height > board.width * TALL_FROM[decksOf(rules)] ? `${face}Tall` : face;
}

function makeGrid(rules: Rules, board: Size, spareSlots: number, widest: number): Grid {
  const columns = rules.columns.length;
  const room = board.width / (columns + spareSlots);
  const width = Math.max(1, Math.min(room * (1 - GAP.least), widest, WIDEST_CARD));
  const pitch = Math.min(room, width * (1 + GAP.most));
  const left = (board.width - pitch * (columns - 1) - width) / 2;
  const margin = Math.max(4, Math.min(pitch - width, 16));
  const face = chooseFace(rules, board, width);
  const card = { width, height: (width * FACES[face].height) / 100 };
  return { card, face, pitch, left, margin };
}

function columnZones(rules: Rules, board: Size, grid: Grid, top: number): [Pile, Zone][] {
  const size = { width: grid.card.width, height: board.height - top - 4 };
  return rules.columns.map((column, index) => [
    column,
    { x: grid.left + index * grid.pitch, y: top, ...size, origin: ZERO, step: ZERO },
  ]);
}

/** Lays piles along the top from the left edge or the right. The stock keeps to the edge. */
function rowZones(rules: Rules, grid: Grid, piles: Pile[], atRight: boolean): [Pile, Zone][] {
  const { card, pitch, left, margin } = grid;
  const fullWidth = pitch * (rules.columns.length - 1) + card.width;
  const fromEdge = atRight && !piles.includes(STOCK) ? piles.toReversed() : piles;
  // Where the row has no empty slot, its two halves close up to leave a gap between them.
  const isFull = rules.piles.length === 2 * rules.columns.length;
  const stride = isFull ? card.width * 1.025 : pitch;
  let used = 0;
  return fromEdge.map((pile) => {
    const extra = fanLength(rules, pile) * card.width;
    const width = card.width + extra;
    const x = left + (atRight ? fullWidth - used - width : used);
    const step = fanOf(rules, pile).step * card.width;
    const fansLeft = atRight && pile === STOCK;
    used += stride + extra;
    const fan = {
      origin: { x: fansLeft ? extra : 0, y: 0 },
      step: { x: fansLeft ? -step : step, y: 0 },
    };
    return [pile, { x, y: margin, width, height: card.height, ...fan }];
  });
}

function railZones(rules: Rules, grid: Grid, piles: Pile[], x: number): [Pile, Zone][] {
  const { card, margin } = grid;
  let y = margin;
  return piles.map((pile) => {
    const height = card.height + fanLength(rules, pile) * card.width;
    const step = { x: 0, y: fanOf(rules, pile).step * card.width };
    const zone = { x, y, width: card.width, height, origin: ZERO, step };
    y += height + 4;
    return [pile, zone];
  });
}

function uprightZones(rules: Rules, board: Size, leftHanded: boolean): [Grid, [Pile, Zone][]] {
  const { homes, reserves } = sidePiles(rules);
  const grid = makeGrid(rules, board, 0.06, board.height / HEIGHT_NEEDED[decksOf(rules)]);
  const top = grid.margin + grid.card.height + Math.max(10, grid.card.width * 0.18);
  const zones = [
    ...rowZones(rules, grid, homes, leftHanded),
    ...rowZones(rules, grid, reserves, !leftHanded),
    ...columnZones(rules, board, grid, top),
  ];
  return [grid, zones];
}

function sidewaysZones(rules: Rules, board: Size, leftHanded: boolean): [Grid, [Pile, Zone][]] {
  const { homes, reserves } = sidePiles(rules);
  const aspect = FACES.medium.height / 100;
  const railLength = (piles: Pile[]): number =>
    piles.reduce((sum, pile) => sum + aspect + fanLength(rules, pile), 0);
  const longest = Math.max(4 * aspect, railLength(homes), railLength(reserves));
  const grid = makeGrid(rules, board, 2.5, (board.height - 28) / longest);
  const leftRail = grid.left - grid.pitch * 1.2;
  const rightRail = board.width - leftRail - grid.card.width;
  const zones = [
    ...railZones(rules, grid, homes, leftHanded ? rightRail : leftRail),
    ...railZones(rules, grid, reserves, leftHanded ? leftRail : rightRail),
    ...columnZones(rules, board, grid, grid.margin),
  ];
  return [grid, zones];
}

export function layOut(rules: Rules, board: Size, leftHanded: boolean): Layout {
  const arrange = isSideways(board) ? sidewaysZones : uprightZones;
  const [{ card, face }, zones] = arrange(rules, board, leftHanded);
  return { card, face, zones: new Map(zones) };
}

/** Face-down cards give up their room first, then the face-up ones close up evenly. */
function spreadColumn(layout: Layout, zone: Zone, size: number, down: number): Spot[] {
  const { card, face } = layout;
  const strip = (FACES[face].leastStrip / 100) * card.width;
  const room = Math.max(0, zone.height - card.height);
  const covered = Math.max(0, size - down - 1);
  const widestDown = Math.min(card.width * 0.2, 14);
  const downStep = Math.max(3, Math.min(widestDown, (room - covered * strip) / (down || 1)));
  const upStep = Math.min(
    (FACES[face].widestStrip / 100) * card.width,
    (room - down * downStep) / (covered || 1),
  );
  return Array.from({ length: size }, (_, index) => {
    const y = zone.y + Math.min(index, down) * downStep + Math.max(0, index - down) * upStep;
    if (index === size - 1) return { x: zone.x, y, height: card.height, squeeze: 1 };
    if (index < down) return { x: zone.x, y, height: downStep, squeeze: 1 };
    return { x: zone.x, y, height: upStep, squeeze: Math.min(1, upStep / strip) };
  });
}

/** A spot for each card of a pile, from its buried card to its top. */
export function spread(layout: Layout, rules: Rules, position: Position, pile: Pile): Spot[] {
  const zone = layout.zones.get(pile) as Zone;
  const size = sizeOf(position, pile);
  if (isColumn(pile)) return spreadColumn(layout, zone, size, downIn(position, pile));
  const { places } = fanOf(rules, pile);
  const placeOf = (index: number): number => {
    if (pile === WASTE) return Math.max(0, index - Math.max(0, size - places));
    return Math.min(places - 1, Math.floor(index / (pile === STOCK ? rules.draw : SUIT_SIZE)));
  };
  return Array.from({ length: size }, (_, index) => ({
    x: zone.x + zone.origin.x + placeOf(index) * zone.step.x,
    y: zone.y + zone.origin.y + placeOf(index) * zone.step.y,
    height: layout.card.height,
    squeeze: 1,
  }));
}
