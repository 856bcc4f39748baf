import { type Card, rankOf } from '../cards.ts';
import { declarePile, type PileSpec } from '../pile-specs.ts';
import { topOf } from '../position.ts';

/** A waste that accepts a card whose rank differs from its top card's by one of these `gaps`. */
export function neighbourWaste(gaps: readonly number[]): PileSpec {
  return declarePile('waste', 'w', {
    accepts(_, position, { from, to }) {
      const gap = rankOf(topOf(position, from) as Card) - rankOf(topOf(position, to) as Card);
      return gaps.includes(Math.abs(gap)) ? null : { refused: 'not-a-neighbour' };
    },
  });
}
