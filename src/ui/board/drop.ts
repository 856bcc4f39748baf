import { best } from '../../engine/best.ts';
import { playOnto } from '../../engine/controls.ts';
import { isDropTarget } from '../../engine/pile-specs.ts';
import type { Pile, Selection } from '../../engine/piles.ts';
import { isEmpty, type Position } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Layout, Point, Rect, Zone } from './layout/geometry.ts';

/** A card that is this much over its own pile was put back, whatever its edge touches. */
const PUT_BACK_SHARE = 0.75;

function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * The pile meant by letting go with the leading card `at` a point: the legal one that it overlaps
 * most, else an illegal one, to be refused with a reason. Null over no other pile.
 */
export function dropPile(
  rules: Rules,
  position: Position,
  layout: Layout,
  selection: Selection,
  at: Point,
): Pile | null {
  const { from } = selection;
  const zoneOf = (pile: Pile): Zone => layout.zones.get(pile) as Zone;
  const card = { x: at.x, y: at.y, ...zoneOf(from).card };
  const share = (pile: Pile): number => overlap(card, zoneOf(pile)) / (card.width * card.height);
  if (share(from) >= PUT_BACK_SHARE) return null;
  const isGone = (pile: Pile): boolean => rules.places.includes(pile) && isEmpty(position, pile);
  const touched = rules.piles.filter(
    (pile) => pile !== from && share(pile) > 0 && isDropTarget(rules, pile) && !isGone(pile),
  );
  const legal = touched.filter((pile) => !isRefusal(playOnto(rules, position, selection, pile)));
  return best(legal, share) ?? best(touched, (pile) => share(pile) - share(from));
}
