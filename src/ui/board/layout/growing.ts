// For games whose columns grow: they get all the height that the other piles leave.
import { fanOf, specOf } from '../../../engine/pile-specs.ts';
import type { Pile } from '../../../engine/piles.ts';
import type { Rules } from '../../../engine/rules.ts';
import { FACES, type FaceStyle } from '../../art/face.ts';
import {
  cardSize,
  chooseFace,
  isSideways,
  type Layout,
  plainZone,
  type Size,
  type Space,
  ZERO,
  type Zone,
} from './geometry.ts';

const WIDEST_CARD = 168;
/** The share of a column's width that is left between cards, at the least and at the most. */
const GAP = { least: 0.055, most: 0.2 };
/** The board's height in card widths. */
const HEIGHT_NEEDED = { shortColumns: 6.2, longColumns: 7 };
/** In large print beside rails, where it lets a run from king to ace show every index. */
const LARGE_PRINT_HEIGHT = 8.2;
/** A board this many times as high as wide has room for tall cards. */
const TALL_FROM = { shortColumns: 1.35, longColumns: 1.55 };
/** A column that is dealt more cards than this will grow long. So will any with two decks. */
const SHORT_COLUMN = 7;
/** A rail of more piles than this lies in two lanes. */
const PILES_PER_LANE = 4;
/** The width that a lane takes, and its distance from the columns, in columns. */
const LANE = { room: 1.25, offset: 1.2 };

interface Grid {
  card: Size;
  face: FaceStyle;
  /** From one column to the next. */
  pitch: number;
  /** Where the first column starts. */
  left: number;
  margin: number;
}

type Placed = [Pile, Zone][];

function fanLength(rules: Rules, pile: Pile): number {
  const { slots, step } = fanOf(rules, pile);
  return (slots - 1) * step;
}

function pilesIn(rules: Rules, area: 'home' | 'supply'): Pile[] {
  return rules.piles.filter((pile) => specOf(rules, pile).seat.area === area);
}

function lengthOfColumns(rules: Rules): 'shortColumns' | 'longColumns' {
  const dealt = rules.columns.map((column) => rules.dealOrder.filter((to) => to === column).length);
  return rules.deck.length > 52 || Math.max(...dealt) > SHORT_COLUMN
    ? 'longColumns'
    : 'shortColumns';
}

/** `spare` is the room left and right of the columns, in columns. */
function makeGrid(rules: Rules, board: Space, spare: [number, number], widest: number): Grid {
  const columns = rules.columns.length;
  const room = board.width / (columns + spare[0] + spare[1]);
  const width = Math.max(1, Math.min(room * (1 - GAP.least), widest, WIDEST_CARD));
  const pitch = Math.min(room, width * (1 + GAP.most));
  const left = (board.width - pitch * (columns - 1 - spare[0] + spare[1]) - width) / 2;
  const margin = Math.max(4, Math.min(pitch - width, 16));
  const isTall = board.height > board.width * TALL_FROM[lengthOfColumns(rules)];
  const face = chooseFace(board, width, isTall);
  return { card: cardSize(face, width), face, pitch, left, margin };
}

function columnZones(rules: Rules, board: Space, grid: Grid, y: number): Placed {
  return rules.columns.map((column, index) => [
    column,
    plainZone({ x: grid.left + index * grid.pitch, y }, grid.card, board.height - y - 4),
  ]);
}

/** Lays piles along the top from the left edge or the right. The stock keeps to the edge. */
function rowZones(rules: Rules, grid: Grid, piles: Pile[], atRight: boolean): Placed {
  const { card, pitch, left, margin } = grid;
  const fullWidth = pitch * (rules.columns.length - 1) + card.width;
  const fromEdge = atRight && !piles.includes(rules.stock) ? [...piles].reverse() : piles;
  // Where the row has no empty slot, its two halves close up to leave a gap between them.
  const isFull = rules.piles.length === 2 * rules.columns.length;
  const stride = isFull ? card.width * 1.025 : pitch;
  let used = 0;
  return fromEdge.map((pile) => {
    const extra = fanLength(rules, pile) * card.width;
    const width = card.width + extra;
    const x = left + (atRight ? fullWidth - used - width : used);
    const step = fanOf(rules, pile).step * card.width;
    const fansLeft = atRight && pile === rules.stock;
    used += stride + extra;
    const fan = {
      origin: { x: fansLeft ? extra : 0, y: 0 },
      step: { x: fansLeft ? -step : step, y: 0 },
    };
    return [pile, { x, y: margin, width, height: card.height, card, ...fan }];
  });
}

/** Neighbours in the game's order lie side by side, so a suit's two foundations share a row. */
function lanesOf(piles: Pile[]): Pile[][] {
  const count = Math.ceil(piles.length / PILES_PER_LANE);
  return Array.from({ length: count }, (_, lane) => piles.filter((_, at) => at % count === lane));
}

function laneZones(rules: Rules, { card, face, margin }: Grid, piles: Pile[], x: number): Placed {
  let y = margin;
  return piles.map((pile) => {
    const fan = fanOf(rules, pile);
    const index = pile === rules.waste ? FACES[face].leastStrip / 100 : 0;
    const step = { x: 0, y: Math.max(fan.step, index) * card.width };
    const height = card.height + (fan.slots - 1) * step.y;
    const zone = { x, y, width: card.width, height, origin: ZERO, step, card };
    y += height + 4;
    return [pile, zone];
  });
}

function withTopRow(rules: Rules, board: Space, leftHanded: boolean): [Grid, Placed] {
  const widest = board.height / HEIGHT_NEEDED[lengthOfColumns(rules)];
  const grid = makeGrid(rules, board, [0.03, 0.03], widest);
  const top = grid.margin + grid.card.height + Math.max(10, grid.card.width * 0.18);
  const zones = [
    ...rowZones(rules, grid, pilesIn(rules, 'home'), leftHanded),
    ...rowZones(rules, grid, pilesIn(rules, 'supply'), !leftHanded),
    ...columnZones(rules, board, grid, top),
  ];
  return [grid, zones];
}

function withRails(rules: Rules, board: Space, leftHanded: boolean): [Grid, Placed] {
  const rails = [lanesOf(pilesIn(rules, 'home')), lanesOf(pilesIn(rules, 'supply'))];
  const [left, right] = (leftHanded ? rails.reverse() : rails) as [Pile[][], Pile[][]];
  const aspect = FACES.medium.height / 100;
  const laneLength = (piles: Pile[]): number =>
    piles.reduce((sum, pile) => sum + aspect + fanLength(rules, pile), 0);
  const longest = Math.max(PILES_PER_LANE * aspect, ...[...left, ...right].map(laneLength));
  const spare = (lanes: Pile[][]): number => lanes.length && lanes.length - 1 + LANE.room;
  const heightNeeded = board.largePrint ? LARGE_PRINT_HEIGHT : HEIGHT_NEEDED.shortColumns;
  const widest = Math.min(
    (board.height - 28) / longest,
    isSideways(board) ? Infinity : board.height / heightNeeded,
  );
  const grid = makeGrid(rules, board, [spare(left), spare(right)], widest);
  const leftmost = grid.left - grid.pitch * (left.length - 1 + LANE.offset);
  const firstRight = grid.left + grid.pitch * (rules.columns.length - 1 + LANE.offset);
  const zones = [
    ...left.flatMap((lane, at) => laneZones(rules, grid, lane, leftmost + at * grid.pitch)),
    ...right.flatMap((lane, at) => laneZones(rules, grid, lane, firstRight + at * grid.pitch)),
    ...columnZones(rules, board, grid, grid.margin),
  ];
  return [grid, zones];
}

/**
 * The other piles go to the sides on a low board. They do on any wide one if they need only one
 * side, or if large print needs the height for its strips.
 */
export function layOut(rules: Rules, board: Space, leftHanded: boolean): Layout {
  const prefersRails = board.largePrint || pilesIn(rules, 'supply').length === 0;
  const arrange =
    isSideways(board) || (prefersRails && board.width > board.height) ? withRails : withTopRow;
  const [{ card, face }, zones] = arrange(rules, board, leftHanded);
  return { card, face, zones: new Map(zones) };
}
