import { best } from '../../engine/best.ts';
import type { Card } from '../../engine/cards.ts';
import { refuseMove } from '../../engine/moves.ts';
import type { Move } from '../../engine/notation.ts';
import { foundationOf, isFoundation, type Pile, STOCK, WASTE } from '../../engine/piles.ts';
import { type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Layout, Point, Rect } from './layout.ts';

/** Cards that the player has hold of: the top `count` of a pile. */
export interface Grip {
  from: Pile;
  count: number;
}

/** A card that is this much over its own pile was put back, whatever its edge touches. */
const PUT_BACK_SHARE = 0.75;

function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** The move meant by putting cards on a pile. Any foundation means the card's own. */
export function moveOnto(position: Position, { from, count }: Grip, pile: Pile): Move {
  const to = isFoundation(pile) ? foundationOf(topOf(position, from, count) as Card) : pile;
  return { from, to, count };
}

/**
 * The move meant by letting go with the leading card `at` a point: onto the legal pile that it
 * overlaps most, else onto the illegal one, to be refused with a reason. Null over no other pile.
 */
export function dropMove(
  rules: Rules,
  position: Position,
  layout: Layout,
  grip: Grip,
  at: Point,
): Move | null {
  const card = { ...at, ...layout.card };
  const share = (pile: Pile): number =>
    overlap(card, layout.zones.get(pile) as Rect) / (card.width * card.height);
  if (share(grip.from) >= PUT_BACK_SHARE) return null;
  const piles = rules.piles.filter((pile) => ![grip.from, STOCK, WASTE].includes(pile));
  const legal = piles.filter(
    (pile) => !refuseMove(rules, position, moveOnto(position, grip, pile)),
  );
  const pile = best(legal, share) ?? best(piles, (each) => share(each) - share(grip.from));
  return pile === null ? null : moveOnto(position, grip, pile);
}
