import { FACES } from '../../art/face.ts';
import type { Layout, Rect, Size, Zone } from './geometry.ts';
import type { Spot } from './spread.ts';

/** Around the lanes and between them, in pixels. */
const MARGIN = 6;

export interface Lanes {
  /** What the cards lie on. */
  tray: Rect;
  spots: Spot[];
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/**
 * Room for `count` cards of a column with every index at full size, in as few lanes as the board's
 * height allows. The lane of card number `held` keeps to the column, if the board's edges let it.
 */
export function layOutLanes(
  { face }: Layout,
  board: Size,
  zone: Zone,
  count: number,
  held: number,
): Lanes {
  const { card } = zone;
  const { leastStrip, widestStrip } = FACES[face];
  const room = Math.max(0, board.height - 2 * MARGIN - card.height);
  const pitch = card.width + MARGIN;
  const needed = Math.ceil(count / (1 + Math.floor(room / ((leastStrip / 100) * card.width))));
  const perLane = Math.ceil(count / Math.min(needed, Math.floor((board.width - MARGIN) / pitch)));
  const step = Math.min((widestStrip / 100) * card.width, room / (perLane - 1 || 1));
  const squeeze = Math.min(1, step / ((leastStrip / 100) * card.width));
  const width = Math.ceil(count / perLane) * pitch + MARGIN;
  const height = (perLane - 1) * step + card.height + 2 * MARGIN;
  const x = clamp(zone.x - MARGIN - Math.floor(held / perLane) * pitch, board.width - width);
  const y = clamp(zone.y - MARGIN, board.height - height);
  const spots = Array.from({ length: count }, (_, index): Spot => {
    const row = index % perLane;
    const at = { x: x + MARGIN + Math.floor(index / perLane) * pitch, y: y + MARGIN + row * step };
    const isLast = row === perLane - 1 || index === count - 1;
    return isLast ? { ...at, ...card, squeeze: 1 } : { ...at, ...card, height: step, squeeze };
  });
  return { tray: { x, y, width, height }, spots };
}
