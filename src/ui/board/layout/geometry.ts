import type { Pile } from '../../../engine/piles.ts';
import { FACES, type FaceStyle } from '../../art/face.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The board that a game is laid out on. */
export interface Space extends Size {
  /** A bigger index is wanted than the cards' size would have. */
  largePrint?: boolean;
  /** Even on an upright phone. */
  stockOnTop?: boolean;
}

export type Rect = Point & Size;

/** Where a pile lies on the board. Its first card is at `origin` within it. */
export interface Zone extends Rect {
  origin: Point;
  /** From one fanned card to the next. Columns work theirs out from their length. */
  step: Point;
  /** The size of this pile's cards. */
  card: Size;
}

export interface Layout {
  /** The size of the cards in the columns or places. */
  card: Size;
  face: FaceStyle;
  zones: Map<Pile, Zone>;
  /** Where the rest of the stock lies, in a game where a tap on its top card plays that. */
  deck?: Rect;
}

export const ZERO: Point = { x: 0, y: 0 };
/** A card's height in card widths, unless it is a tall one. */
export const ASPECT = FACES.medium.height / 100;

/** A board this low and wide is a phone on its side. */
const SIDEWAYS = { maxHeight: 520, minRatio: 1.35 };

export function isSideways({ width, height }: Size): boolean {
  return height < SIDEWAYS.maxHeight && width > height * SIDEWAYS.minRatio;
}

const WIDEST_PHONE = 600;

/** Whether the stock belongs at the bottom, where the hand that holds a phone can reach it. */
export function wantsStockBelow(board: Space): boolean {
  return board.width <= WIDEST_PHONE && !isSideways(board) && !board.stockOnTop;
}

/** Tall cards are easier to hit, where there is room for them. */
export function chooseFace(
  board: Space,
  cardWidth: number,
  isTall: boolean,
  isWrapped = false,
): FaceStyle {
  if (cardWidth >= 88 && !board.largePrint) return 'full';
  // Sideways or in tiers, a column has little height, so the index must be a lower one.
  const isNarrow = cardWidth < (isSideways(board) || isWrapped ? 42 : 49);
  const [narrow, wide] = board.largePrint
    ? (['large', 'bold'] as const)
    : (['bold', 'medium'] as const);
  const face = isNarrow ? narrow : wide;
  return isTall ? `${face}Tall` : face;
}

export function cardSize(face: FaceStyle, width: number): Size {
  return { width, height: (width * FACES[face].height) / 100 };
}

/** A zone for cards that lie squared, or with `height` for a column. */
export function plainZone(at: Point, card: Size, height = card.height): Zone {
  return { ...at, width: card.width, height, origin: ZERO, step: ZERO, card };
}
