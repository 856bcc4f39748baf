// For games in which a card is taken onto a waste card one rank above or below it.
import { best } from '../best.ts';
import { type Card, rankOf } from '../cards.ts';
import { liftable, refuseMove } from '../moves.ts';
import type { Move } from '../notation.ts';
import { declarePile, type PileSpec, specOf } from '../pile-specs.ts';
import { downIn, isEmpty, type Position, sizeOf, topOf } from '../position.ts';
import type { Rules } from '../rules.ts';

/** How many cards ahead a hint looks. */
const LONGEST_CHAIN = 12;
/** What uncovering a card is worth to a hint, where taking one is worth 1. */
const UNCOVERING = 0.1;

/** A waste that accepts a card whose rank differs from its top card's by one of these `gaps`. */
export function neighbourWaste(gaps: readonly number[]): PileSpec {
  return declarePile('waste', 'w', {
    accepts(_, position, { from, to }) {
      const gap = rankOf(topOf(position, from) as Card) - rankOf(topOf(position, to) as Card);
      return gaps.includes(Math.abs(gap)) ? null : { refused: 'not-a-neighbour' };
    },
  });
}

/** The first card of the best chain that the cards now face up allow, or else the stock. */
export function chainHint(rules: Rules, start: Position): Move | 'stock' | null {
  const seen = rules.piles.filter((pile) => downIn(start, pile) === 0);
  const takes = (position: Position): Move[] =>
    seen
      .filter((from) => liftable(rules, position, from) > 0)
      .map((from) => ({ from, to: rules.waste, count: 1 }))
      .filter((move) => !refuseMove(rules, position, move));

  function chainWorth(position: Position, move: Move, cardsLeft: number): number {
    const after = rules.afterMove(position, move);
    const onward = cardsLeft > 1 ? takes(after) : [];
    const worths = onward.map((next) => chainWorth(after, next, cardsLeft - 1));
    return 1 + UNCOVERING * cardsBeneath(rules, after, move) + Math.max(0, ...worths);
  }

  const move = best(takes(start), (each) => chainWorth(start, each, LONGEST_CHAIN));
  return move ?? (isEmpty(start, rules.stock) ? null : 'stock');
}

/** The cards left in the column that a move came from, or the places that it has freed. */
function cardsBeneath(rules: Rules, after: Position, { from }: Move): number {
  const freed = rules.places.filter(
    (place) => specOf(rules, place).coveredBy.includes(from) && liftable(rules, after, place) > 0,
  );
  return sizeOf(after, from) + freed.length;
}
