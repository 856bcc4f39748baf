import { declarePile, givesTop, type PileSpec } from '../pile-specs.ts';

/** How far each row lies below the last, in card heights. */
const ROW_STEP = 0.5;

/**
 * Places in overlapping rows, from the top row down. Each is given by its distance from the left in
 * card widths, and is covered by those that overlap it in the next row.
 */
export function places(rows: readonly number[][], more: Partial<PileSpec> = {}): PileSpec[] {
  const spots = rows.flatMap((row, depth) => row.map((x) => ({ x, depth })));
  return spots.map(({ x, depth }, place) => {
    const coveredBy = spots.flatMap((other, pile) =>
      other.depth === depth + 1 && Math.abs(other.x - x) < 1 ? [pile] : [],
    );
    const seat = { area: 'grid', x, y: depth * ROW_STEP } as const;
    return declarePile('place', `p${place}`, { seat, coveredBy, gives: givesTop, ...more });
  });
}

/** A row of `count` places that touch, the first at `left`. */
export function row(left: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => left + index);
}
