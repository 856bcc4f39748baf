import { type Card, DECK_SIZE, rankOf } from '../engine/cards.ts';
import { specOf, takenTo } from '../engine/pile-specs.ts';
import type { Pile } from '../engine/piles.ts';
import { cardsIn, downIn, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { stockGoesRound } from '../engine/stock.ts';
import { columnsThatDiffer } from './seen.ts';

/** A key has 52 bits, so that the sum of two is exact. */
const KEYS = 2 ** 52;

/** Piles of one role are alike. Any other has a role of its own, from `OWN` on. */
const ROLE = { column: 1, cell: 2, foundation: 3, OWN: 4 };

const within = (sum: number): number => (sum < 0 ? sum + KEYS : sum < KEYS ? sum : sum - KEYS);

/**
 * A hash that is equal for positions from which the same can be done. Mostly it makes no difference
 * which column or cell holds what, and never which copy of a card lies where.
 */
export function keyOf(rules: Rules, position: Position): number {
  const differing = columnsThatDiffer(rules, position);
  let key = stockGoesRound(rules) ? 0 : position.turnOvers;
  for (const pile of rules.piles) key = within(key + keyOfPile(rules, position, pile, differing));
  return key;
}

/** The key of `after`, from that of `before`. It reads only the piles that differ. */
export function keyAfter(rules: Rules, before: Position, key: number, after: Position): number {
  const differing = columnsThatDiffer(rules, after);
  if (after.turnOvers !== before.turnOvers || differing !== columnsThatDiffer(rules, before)) {
    return keyOf(rules, after);
  }
  let changed = key;
  for (let pile = 0; pile < after.piles.length; pile++) {
    if (after.piles[pile] === before.piles[pile]) continue;
    const change =
      keyOfPile(rules, after, pile, differing) - keyOfPile(rules, before, pile, differing);
    changed = within(changed + change);
  }
  return changed;
}

function keyOfPile(rules: Rules, position: Position, pile: Pile, differing: number): number {
  const cards = cardsIn(position, pile);
  const { kind } = specOf(rules, pile);
  if (cards.length === 0 || kind === 'discard') return 0;
  const top = cards[cards.length - 1] as Card;
  // The top card of a foundation tells the rest, and only its rank counts on a waste that takes cards.
  if (kind === 'foundation') return hash(ROLE.foundation, 64 * cards.length + (top % DECK_SIZE));
  if (rules.declared.kind === 'clearing' && pile === takenTo(rules)) {
    return hash(ROLE.OWN + pile, rankOf(top));
  }
  const isAlike = kind === 'cell' || (kind === 'column' && pile >= differing);
  return hash(isAlike ? ROLE[kind] : ROLE.OWN + pile, downIn(position, pile), cards);
}

const NO_CARDS: readonly Card[] = [];

function hash(role: number, detail: number, cards = NO_CARDS): number {
  let low = Math.imul(role + 64 * detail, 0x9e3779b1);
  let high = Math.imul(low ^ (low >>> 16), 0x7feb352d);
  for (let index = 0; index < cards.length; index++) {
    const card = cards[index] as Card;
    const face = card < DECK_SIZE ? card + 2 : (card % DECK_SIZE) + 2;
    low = Math.imul(low ^ (low >>> 15) ^ face, 0x85ebca6b);
    high = Math.imul((high ^ (high >>> 13)) + face, 0xc2b2ae35);
  }
  low = Math.imul(low ^ (low >>> 16), 0x846ca68b);
  high = Math.imul(high ^ (high >>> 15), 0x27d4eb2f);
  return (high >>> 12) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0);
}
