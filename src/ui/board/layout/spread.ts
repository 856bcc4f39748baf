import { fanOf, isColumn } from '../../../engine/pile-specs.ts';
import type { Pile } from '../../../engine/piles.ts';
import { downIn, type Position, sizeOf } from '../../../engine/position.ts';
import type { Rules } from '../../../engine/rules.ts';
import { slotInFan } from '../../../engine/seats.ts';
import { FACES } from '../../art/face.ts';
import type { Layout, Point, Size, Zone } from './geometry.ts';

/** Where a card lies on the board, how wide it is, and how much of its height shows. */
export interface Spot extends Point, Size {
  /** Below 1 when the card's index must shrink to fit what shows. */
  squeeze: number;
}

/** How much of a face-down card shows, in card widths. It grows once a column is `from` widths high. */
const DOWN_STRIP = { least: 0.14, most: 0.72, from: 4.5, growth: 0.13 };

/** On an upright phone the deal then fills the height, and does not huddle at the top. */
function downStrip({ height, card }: Zone): number {
  const { least, most, from, growth } = DOWN_STRIP;
  return Math.max(least, Math.min((height / card.width - from) * growth, most));
}

/** Face-down cards give up their room first, then the face-up ones close up evenly. */
function spreadColumn({ face }: Layout, zone: Zone, size: number, down: number): Spot[] {
  const { x, card } = zone;
  const { width } = card;
  const strip = (FACES[face].leastStrip / 100) * width;
  const widestUp = (FACES[face].widestStrip / 100) * width;
  const room = Math.max(0, zone.height - card.height);
  const covered = Math.max(0, size - down - 1);
  const widestDown = downStrip(zone) * width;
  const downStep = Math.max(3, Math.min(widestDown, (room - covered * widestUp) / (down || 1)));
  const upStep = Math.min(widestUp, (room - down * downStep) / (covered || 1));
  return Array.from({ length: size }, (_, index) => {
    const y = zone.y + Math.min(index, down) * downStep + Math.max(0, index - down) * upStep;
    if (index === size - 1) return { x, y, ...card, squeeze: 1 };
    if (index < down) return { x, y, width, height: downStep, squeeze: 1 };
    return { x, y, width, height: upStep, squeeze: Math.min(1, upStep / strip) };
  });
}

/** A spot for each card of a pile, from its buried card to its top. */
export function spread(layout: Layout, rules: Rules, position: Position, pile: Pile): Spot[] {
  const zone = layout.zones.get(pile) as Zone;
  const size = sizeOf(position, pile);
  if (isColumn(rules, pile)) return spreadColumn(layout, zone, size, downIn(position, pile));
  const fan = fanOf(rules, pile);
  return Array.from({ length: size }, (_, index) => ({
    x: zone.x + zone.origin.x + slotInFan(fan, size, index) * zone.step.x,
    y: zone.y + zone.origin.y + slotInFan(fan, size, index) * zone.step.y,
    ...zone.card,
    squeeze: 1,
  }));
}
