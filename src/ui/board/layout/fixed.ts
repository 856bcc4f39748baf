// For games whose shape only shrinks: it fills the board, with the other piles under the thumb.
import { best } from '../../../engine/best.ts';
import { isDropTarget, specOf } from '../../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../../engine/piles.ts';
import type { Rules } from '../../../engine/rules.ts';

import { FACES, type FaceStyle } from '../../art/face.ts';
import { dealtDepth, MOST_ABREAST, wrap } from './columns.ts';
import {
  ASPECT,
  cardSize,
  chooseFace,
  isSideways,
  type Layout,
  type Point,
  plainZone,
  type Size,
  type Space,
  wantsStockBelow,
  type Zone,
} from './geometry.ts';

/** From one card to the next in a row, in card widths. Places close up, or slivers would show between. */
const PITCH = { places: 1.025, leastColumns: 1.055, mostColumns: 1.16 };
/** From one row to the next, in card heights. */
const ROW_STEP = { least: 0.36, most: 0.6 };
/** A shape that is seen whole needs no larger cards. Sideways, these keep the face with a big index. */
const WIDEST = { usual: 150, sideways: 84 };
/** The share of a large board that is left clear at each edge. */
const EDGE_SHARE = 0.025;
/** The other piles grow towards this width, where the shape's own cards are small. */
const SIDE_CARD = { width: 76, mostScale: 1.9 };
const MARGIN = 6;
/** Between the shape and the other piles, and between tiers of columns, in card widths. */
const GAP = 0.3;
const NARROWEST_RAIL = 64;
/** A board lower than this has no room for the deck under two cards that can be read. */
const LOW_BOARD = 170;

interface Shape {
  /** How far across each pile is, and a place's row or a column's tier. */
  cells: Map<Pile, Point>;
  columns: number;
  tiers: number;
  /** How many rows down the deepest card of a tier lies. */
  depth: number;
}

/** A side pile, or the cards under the stock's top one. */
type Item = Pile | 'deck';

function shapeOf(rules: Rules, tiers: number): Shape {
  const seats = rules.places.map((pile) => specOf(rules, pile).seat as Point);
  const rows = [...new Set(seats.map(({ y }) => y))];
  const cells = new Map<Pile, Point>([
    ...wrap(rules, tiers),
    ...seats.map(({ x, y }, at) => [rules.places[at] as Pile, { x, y: rows.indexOf(y) }] as const),
  ]);
  const columns = Math.max(...[...cells.values()].map(({ x }) => x)) + 1;
  return { cells, columns, tiers, depth: Math.max(rows.length, dealtDepth(rules)) - 1 };
}

/** From the far side to the hand's. */
function sideItems(rules: Rules, shape: Shape): Item[] {
  const piles = rules.piles.filter((pile) => !shape.cells.has(pile)).reverse();
  // A stock that takes part in play cannot also be used by a tap.
  const hasDeck = (pile: Pile): boolean => pile === rules.stock && isDropTarget(rules, pile);
  return piles.flatMap((pile): Item[] => (hasDeck(pile) ? [pile, 'deck'] : [pile]));
}

interface FittedShape {
  face: FaceStyle;
  card: Size;
  size: Size;
  zonesAt(corner: Point): [Pile, Zone][];
}

/** The shape as large as fits a room, with `below` card widths to spare under it. */
function fitShape(
  rules: Rules,
  shape: Shape,
  board: Space,
  room: Size,
  below: number,
): FittedShape {
  const { tiers, depth } = shape;
  const isColumns = rules.columns.length > 0;
  const gaps = (tiers - 1) * GAP + below;
  const edge = Math.max(0, EDGE_SHARE * Math.min(board.width, board.height) - 2 * MARGIN);
  const heightAt = (step: number): number => tiers * (ASPECT + depth * step) + gaps;
  const widthAt = (step: number): number => {
    const across =
      (room.width - 4 * edge) / shape.columns / (isColumns ? PITCH.leastColumns : PITCH.places);
    const down = (room.height - 4 * edge) / heightAt(step);
    return Math.max(1, Math.min(across, down, isSideways(board) ? WIDEST.sideways : WIDEST.usual));
  };
  // Small cards have a larger index, which needs the rows further apart.
  const { leastStrip } =
    FACES[chooseFace(board, widthAt(ROW_STEP.least * ASPECT), false, tiers > 1)];
  const leastStep = Math.max(ROW_STEP.least * ASPECT, leastStrip / 100);
  const width = widthAt(leastStep);
  const face = chooseFace(board, width, room.height > width * heightAt(leastStep) * 1.3, tiers > 1);
  const card = cardSize(face, width);
  const pitch = isColumns
    ? Math.min(room.width / shape.columns, width * PITCH.mostColumns)
    : width * PITCH.places;
  const mostStep = isColumns
    ? (FACES[face].widestStrip / 100) * width
    : ROW_STEP.most * card.height;
  const spare = (room.height - 4 * edge - gaps * width) / tiers - card.height;
  const rowStep = Math.min(mostStep, Math.max(0, spare) / depth);
  const tierHeight = card.height + rowStep * depth;
  const tierStep = tierHeight + GAP * width;
  const size = {
    width: pitch * (shape.columns - 1) + width,
    height: tierStep * (tiers - 1) + tierHeight,
  };
  const zonesAt = (corner: Point): [Pile, Zone][] =>
    [...shape.cells].map(([pile, { x, y }]) => {
      const at = { x: corner.x + x * pitch, y: corner.y + y * (isColumns ? tierStep : rowStep) };
      return [pile, plainZone(at, card, isColumns ? tierHeight : card.height)];
    });
  return { face, card, size, zonesAt };
}

function sideCard(face: FaceStyle, card: Size, widest: number): Size {
  const wanted = Math.min(SIDE_CARD.width, card.width * SIDE_CARD.mostScale);
  return cardSize(face, Math.max(1, Math.min(Math.max(card.width, wanted), widest)));
}

function assemble(base: Layout, side: Size, placed: [Item, Point][]): Layout {
  const layout = { ...base, zones: new Map(base.zones) };
  for (const [item, at] of placed) {
    if (item === 'deck') layout.deck = { ...at, ...side };
    else layout.zones.set(item, plainZone(at, side));
  }
  return layout;
}

/** The other piles lie in a row: under the shape unless the player wants it on top. */
function withRow(
  rules: Rules,
  shape: Shape,
  board: Space,
  items: Item[],
  leftHanded: boolean,
): Layout {
  const room = { width: board.width - MARGIN, height: board.height - 4 * MARGIN };
  const { face, card, size, zonesAt } = fitShape(rules, shape, board, room, ASPECT + GAP);
  const spare = room.height - size.height - GAP * card.width;
  const widest = Math.min((spare * card.width) / card.height, room.width / items.length / 1.2);
  const side = sideCard(face, card, widest);
  const free = spare - side.height;
  const isAtThumb = wantsStockBelow(board) && rules.stock !== NO_PILE;
  const gap = GAP * card.width + (isAtThumb ? free / 2 : Math.min(free / 3, side.height / 2));
  const height = size.height + gap + side.height;
  const top = isAtThumb ? board.height - MARGIN - height : (board.height - height) / 2;
  const [shapeY, rowY] = board.stockOnTop
    ? [top + side.height + gap, top]
    : [top, top + size.height + gap];

  const pitch = side.width * 1.14;
  const across = board.width - side.width - (items.length - 1) * pitch;
  const left = isAtThumb ? (leftHanded ? 2 * MARGIN : across - 2 * MARGIN) : across / 2;
  const placed = (leftHanded ? [...items].reverse() : items).map((item, at): [Item, Point] => [
    item,
    { x: left + at * pitch, y: rowY },
  ]);
  const zones = new Map(zonesAt({ x: (board.width - size.width) / 2, y: shapeY }));
  return assemble({ card, face, zones }, side, placed);
}

/** The piles that are played from share a rail on the hand's side. Any other lies across from it. */
function withRails(
  rules: Rules,
  shape: Shape,
  board: Space,
  items: Item[],
  leftHanded: boolean,
): Layout {
  const isAcross = (item: Item): boolean =>
    item === 'deck' ? board.height < LOW_BOARD : specOf(rules, item).seat.area === 'home';
  const [across, near] = [items.filter(isAcross), items.filter((item) => !isAcross(item))];
  const rails = across.length > 0 ? 2 : 1;
  const railWidth = Math.max(NARROWEST_RAIL, board.width / (shape.columns + 3)) + 2 * MARGIN;
  const room = {
    width: board.width - rails * railWidth - MARGIN,
    height: board.height - 2 * MARGIN,
  };
  const { face, card, size, zonesAt } = fitShape(rules, shape, board, room, 0);
  const tallest = room.height / near.length - MARGIN;
  const side = sideCard(face, card, Math.min(railWidth - 2 * MARGIN, tallest / ASPECT));
  const gap = Math.min(side.width / 2, (room.width - size.width) / 4);
  const left =
    (board.width - size.width + (rails - 2) * (railWidth + gap) * (leftHanded ? -1 : 1)) / 2;
  const middles = [left - gap - railWidth / 2, left + size.width + gap + railWidth / 2];
  const [farMiddle, nearMiddle] = (leftHanded ? middles.reverse() : middles) as [number, number];

  const rail = (stacked: Item[], middle: number): [Item, Point][] => {
    const pitch = side.height + MARGIN;
    const top = (board.height - stacked.length * pitch + MARGIN) / 2;
    return stacked.map((item, at) => [item, { x: middle - side.width / 2, y: top + at * pitch }]);
  };
  const zones = new Map(zonesAt({ x: left, y: (board.height - size.height) / 2 }));
  return assemble({ card, face, zones }, side, [
    ...rail(across, farMiddle),
    ...rail(near, nearMiddle),
  ]);
}

/** Takes whichever arrangement gives clearly larger cards, and else the row. */
function arrange(rules: Rules, shape: Shape, board: Space, leftHanded: boolean): Layout {
  const items = sideItems(rules, shape);
  const inRow = withRow(rules, shape, board, items, leftHanded);
  const beside = withRails(rules, shape, board, items, leftHanded);
  return beside.card.width > inRow.card.width * 1.1 ? beside : inRow;
}

/** Many columns wrap into whichever number of tiers gives the largest cards. */
export function layOut(rules: Rules, board: Space, leftHanded: boolean): Layout {
  const choices = rules.columns.length > MOST_ABREAST ? [2, 3] : [1];
  const layouts = choices.map((tiers) => arrange(rules, shapeOf(rules, tiers), board, leftHanded));
  return best(layouts, ({ card }) => card.width) as Layout;
}
