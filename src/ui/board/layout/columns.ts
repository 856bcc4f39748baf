// What both kinds of layout ask about a game's columns.
import type { Pile } from '../../../engine/piles.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Point } from './geometry.ts';

/** More columns than this are too narrow to read on an upright phone. */
export const MOST_ABREAST = 10;

/** The most cards that the deal gives a column. */
export function dealtDepth({ columns, dealOrder }: Rules): number {
  return Math.max(0, ...columns.map((column) => dealOrder.filter((to) => to === column).length));
}

/** Each column's place across and its tier, in reading order. A short last tier is centred. */
export function wrap({ columns }: Rules, tiers: number): [Pile, Point][] {
  const abreast = Math.ceil(columns.length / tiers);
  return columns.map((column) => {
    const y = Math.floor(column / abreast);
    const missing = Math.max(0, (y + 1) * abreast - columns.length);
    return [column, { x: (column % abreast) + missing / 2, y }];
  });
}
