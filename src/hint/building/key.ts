import type { Card } from '../../engine/cards.ts';
import { specOf } from '../../engine/pile-specs.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

const FACES = 52;

/**
 * A hash that tells arrangements apart. Which column or cell holds what makes no difference to it,
 * nor which copy of a card lies where.
 */
export function keyOf(rules: Rules, position: Position): number {
  return rules.piles.reduce((key, pile) => key + keyOfPile(rules, position, pile), 0);
}

/** The key of `after`, from that of `before`. It reads only the piles that differ. */
export function keyAfter(rules: Rules, before: Position, key: number, after: Position): number {
  let change = 0;
  for (let pile = 0; pile < after.piles.length; pile++) {
    if (after.piles[pile] === before.piles[pile]) continue;
    change += keyOfPile(rules, after, pile) - keyOfPile(rules, before, pile);
  }
  return key + change;
}

/** 48 bits, so that the sum for up to 32 piles is exact. */
function keyOfPile(rules: Rules, position: Position, pile: Pile): number {
  const cards = cardsIn(position, pile);
  if (cards.length === 0) return 0;
  const { kind } = specOf(rules, pile);
  const role = kind === 'column' ? 1 : kind === 'cell' ? 2 : 3 + pile;
  let low = Math.imul(role + 64 * cards.length, 0x9e3779b1);
  let high = low;
  for (let index = downIn(position, pile); index < cards.length; index++) {
    const face = ((cards[index] as Card) % FACES) + 2;
    low = Math.imul(low ^ (low >>> 15) ^ face, 0x85ebca6b);
    high = Math.imul((high ^ (high >>> 13)) + face, 0xc2b2ae35);
  }
  return (high >>> 16) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0);
}
