// For games whose columns grow: they get all the height that the other piles leave.
import { fanOf, specOf } from '../../../engine/pile-specs.ts';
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
  plainZone,
  type Size,
  type Space,
  wantsStockBelow,
  ZERO,
  type Zone,
} from './geometry.ts';

const WIDEST_CARD = 168;
/** The share of a column's width that is left between cards, at the least and at the most. */
const GAP = { least: 0.055, most: 0.2 };
/** The board's height in card widths. Large print beside rails shows every index of a whole run. */
const HEIGHT_NEEDED = { shortColumns: 6.2, longColumns: 7, largePrint: 8.2, tallCards: 10 };
/** What each further row of side piles, and each further tier of columns, adds to that. */
const HEIGHT_OF = { row: 1.5, tier: 4.6 };
/** A board this many times as high as wide has room for tall cards. */
const TALL_FROM = { shortColumns: 1.35, longColumns: 1.55 };
/** A column that is dealt more cards than this will grow long. So will any with two decks. */
const SHORT_COLUMN = 7;
/** A rail of more piles than this lies in two lanes. */
const PILES_PER_LANE = 4;
/** The width that a lane takes, and its distance from the columns, in columns. */
const LANE = { room: 1.25, offset: 1.2 };
/** A board this many times as high as wide can spare a row for the stock alone. */
const TWO_ROWS_FROM = 1.5;
/** This many columns have cards large enough to give up some width to a lane. */
const FEW_COLUMNS = 5;

/** The piles of one side of the board: in rows above or below the columns, or in lanes beside them. */
interface Side {
  rows: Pile[][];
  isBelow: boolean;
  lanes: Pile[][];
}

interface Plan {
  left: Side;
  right: Side;
  rowsAbove: number;
  rowsBelow: number;
  /** How many tiers the columns wrap into, and how many stand in each. */
  tiers: number;
  abreast: number;
}

interface Grid {
  card: Size;
  face: FaceStyle;
  /** From one column to the next. */
  pitch: number;
  /** Where the first column starts, and how far it is to the end of the last. */
  left: number;
  width: number;
  margin: number;
}

type Alignment = 'left' | 'middle' | 'right';
type Placed = [Pile, Zone][];

function fanLength(rules: Rules, pile: Pile): number {
  const { slots, step } = fanOf(rules, pile);
  return (slots - 1) * step;
}

/** Of piles end to end, in card widths, where one card takes `each`. */
function lineLength(rules: Rules, piles: Pile[], each = 1): number {
  return piles.reduce((sum, pile) => sum + each + fanLength(rules, pile), 0);
}

/** Neighbours in the game's order go to neighbouring lines, so a suit's two foundations touch. */
function inLines(piles: Pile[], count: number): Pile[][] {
  return Array.from({ length: count }, (_, line) => piles.filter((_, at) => at % count === line));
}

const inRows = (piles: Pile[], count: number, isBelow = false): Side => ({
  rows: inLines(piles, count),
  isBelow,
  lanes: [],
});
const inLanes = (piles: Pile[]): Side => ({
  rows: [],
  isBelow: false,
  lanes: inLines(piles, Math.ceil(piles.length / PILES_PER_LANE)),
});

/**
 * The side piles go in lanes on a low board. They do on any wide one if the columns can spare the
 * width, if one row cannot hold them, or if large print needs the height for its strips.
 */
function seatSides(rules: Rules, board: Space, abreast: number): [Side, Side] {
  const [home, supply] = ['home', 'supply'].map((area) =>
    rules.piles.filter((pile) => specOf(rules, pile).seat.area === area),
  ) as [Pile[], Pile[]];
  const rows = Math.ceil(lineLength(rules, [...home, ...supply]) / abreast);
  const sparesWidth = supply.length <= (abreast < MOST_ABREAST ? 1 : 0);
  const prefersLanes = sparesWidth || rows > 1 || board.largePrint;
  if (isSideways(board) || (prefersLanes && board.width > board.height))
    return [inLanes(home), inLanes(supply)];
  const homeAlone = inRows(home, Math.ceil(home.length / abreast));
  if (rules.stock !== NO_PILE && wantsStockBelow(board)) {
    const sharesRow = rows === 1 && board.height < board.width * TWO_ROWS_FROM;
    return [sharesRow ? inRows(home, 1, true) : homeAlone, inRows(supply, 1, true)];
  }
  return rows > 1 && abreast <= FEW_COLUMNS
    ? [homeAlone, inLanes(supply)]
    : [inRows(home, rows), inRows(supply, rows)];
}

function makePlan(rules: Rules, board: Space, leftHanded: boolean): Plan {
  const { length } = rules.columns;
  const tiers = board.height > board.width ? Math.ceil(length / MOST_ABREAST) : 1;
  const abreast = Math.ceil(length / tiers);
  const sides = seatSides(rules, board, abreast);
  const rowsOf = (isBelow: boolean): number =>
    Math.max(...sides.map((side) => (side.isBelow === isBelow ? side.rows.length : 0)));
  // Cells lie on the left for either hand, as players know them.
  const isSupplyLeft = leftHanded || rules.cells.length > 0;
  const [left, right] = (isSupplyLeft ? sides.reverse() : sides) as [Side, Side];
  return { left, right, rowsAbove: rowsOf(false), rowsBelow: rowsOf(true), tiers, abreast };
}

function lengthOfColumns(rules: Rules): 'shortColumns' | 'longColumns' {
  const { deck, dealOrder, waste, draw } = rules;
  const rowsToCome = waste === NO_PILE ? (deck.length - dealOrder.length) / draw : 0;
  return deck.length > 52 || dealtDepth(rules) + rowsToCome > SHORT_COLUMN
    ? 'longColumns'
    : 'shortColumns';
}

function makeGrid(rules: Rules, board: Space, plan: Plan): Grid {
  const { tiers, abreast } = plan;
  const rows = plan.rowsAbove + plan.rowsBelow;
  const length = lengthOfColumns(rules);
  const [before, after] = [plan.left, plan.right].map(({ lanes }) =>
    lanes.length > 0 ? lanes.length - 1 + LANE.room : 0.03,
  ) as [number, number];
  const room = board.width / (before + abreast + after);

  const lanes = [...plan.left.lanes, ...plan.right.lanes];
  const longestLane = Math.max(
    PILES_PER_LANE * ASPECT,
    ...lanes.map((lane) => lineLength(rules, lane, ASPECT)),
  );
  const more = Math.max(0, rows - 1) * HEIGHT_OF.row + (tiers - 1) * HEIGHT_OF.tier;
  const needed = HEIGHT_NEEDED[rows ? length : board.largePrint ? 'largePrint' : 'shortColumns'];
  const widest = Math.min(
    WIDEST_CARD,
    lanes.length > 0 ? (board.height - 28) / longestLane : Infinity,
    isSideways(board) ? Infinity : board.height / (needed + more),
  );

  const width = Math.max(1, Math.min(room * (1 - GAP.least), widest));
  const pitch = Math.min(room, width * (1 + GAP.most));
  const isTall =
    board.height >
    Math.max(board.width * TALL_FROM[length], width * (HEIGHT_NEEDED.tallCards + more));
  const face = chooseFace(board, width, isTall, tiers > 1);
  return {
    card: cardSize(face, width),
    face,
    pitch,
    left: (board.width - pitch * (abreast - 1 - before + after) - width) / 2,
    width: pitch * (abreast - 1) + width,
    margin: Math.max(4, Math.min(pitch - width, 16)),
  };
}

function columnZones(rules: Rules, board: Space, grid: Grid, plan: Plan): Placed {
  const { card, margin } = grid;
  const { tiers } = plan;
  const gap = Math.max(10, card.width * 0.18);
  const heightOf = (rows: number): number => rows && rows * (margin + card.height) + gap;
  const top = heightOf(plan.rowsAbove) || margin;
  const stride = (board.height - (heightOf(plan.rowsBelow) || 4) - top + gap) / tiers;
  return wrap(rules, tiers).map(([column, { x, y }]) => [
    column,
    plainZone({ x: grid.left + x * grid.pitch, y: top + y * stride }, card, stride - gap),
  ]);
}

/** Lays piles along a row from its left end or its right, or in its middle. The stock keeps to the end. */
function rowZones(rules: Rules, grid: Grid, piles: Pile[], y: number, from: Alignment): Placed {
  const { card, pitch, left } = grid;
  const atRight = from === 'right';
  const fromEdge = atRight && !piles.includes(rules.stock) ? [...piles].reverse() : piles;
  const sidePiles = rules.piles.length - rules.columns.length;
  // Where the row has no empty slot, its two halves close up to leave a gap between them.
  const stride = sidePiles === rules.columns.length ? card.width * 1.025 : pitch;
  const length = lineLength(rules, piles) * card.width + (piles.length - 1) * (stride - card.width);
  let used = from === 'middle' ? (grid.width - length) / 2 : 0;
  return fromEdge.map((pile) => {
    const extra = fanLength(rules, pile) * card.width;
    const width = card.width + extra;
    const x = left + (atRight ? grid.width - used - width : used);
    const step = fanOf(rules, pile).step * card.width;
    const fansLeft = atRight && pile === rules.stock;
    used += stride + extra;
    const fan = {
      origin: { x: fansLeft ? extra : 0, y: 0 },
      step: { x: fansLeft ? -step : step, y: 0 },
    };
    return [pile, { x, y, width, height: card.height, card, ...fan }];
  });
}

function laneZones(rules: Rules, { card, face, margin }: Grid, piles: Pile[], x: number): Placed {
  let y = margin;
  return piles.map((pile) => {
    // It keeps to the lane's far end, or it would pass for the last card of the waste's fan.
    if (pile === rules.reserve) y = Math.max(y, margin + (PILES_PER_LANE - 1) * (card.height + 4));
    const fan = fanOf(rules, pile);
    const index = pile === rules.waste ? FACES[face].leastStrip / 100 : 0;
    const step = { x: 0, y: Math.max(fan.step, index) * card.width };
    const height = card.height + (fan.slots - 1) * step.y;
    const zone = { x, y, width: card.width, height, origin: ZERO, step, card };
    y += height + 4;
    return [pile, zone];
  });
}

export function layOut(rules: Rules, board: Space, leftHanded: boolean): Layout {
  const plan = makePlan(rules, board, leftHanded);
  const grid = makeGrid(rules, board, plan);
  const { card, margin } = grid;
  const sideZones = ({ rows, isBelow, lanes }: Side, atRight: boolean): Placed => {
    const other = atRight ? plan.left : plan.right;
    const sharesRow =
      [...other.lanes, ...(other.isBelow === isBelow ? other.rows : [])].flat().length > 0;
    const alignment = sharesRow || isBelow ? (atRight ? 'right' : 'left') : 'middle';
    const top = isBelow ? board.height - margin - card.height : margin;
    const first = atRight ? plan.abreast - 1 + LANE.offset : 1 - lanes.length - LANE.offset;
    return [
      ...rows.flatMap((row, at) =>
        rowZones(rules, grid, row, top + at * (card.height + margin), alignment),
      ),
      ...lanes.flatMap((lane, at) =>
        laneZones(rules, grid, lane, grid.left + (first + at) * grid.pitch),
      ),
    ];
  };
  const zones = new Map([
    ...sideZones(plan.left, false),
    ...sideZones(plan.right, true),
    ...columnZones(rules, board, grid, plan),
  ]);
  return { card, face: grid.face, zones };
}
