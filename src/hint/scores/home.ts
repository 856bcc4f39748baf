import { type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

/** How far the foundations have run ahead of the lowest. Cards so far ahead may yet be needed. */
export function unevenness({ foundations }: Rules, position: Position): number {
  let least = Infinity;
  for (const pile of foundations) least = Math.min(least, sizeOf(position, pile));
  let total = 0;
  for (const pile of foundations) total += (sizeOf(position, pile) - least) ** 2;
  return total;
}
