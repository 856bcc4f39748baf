import { type Card, KING, rankOf } from '../cards.ts';
import { clearingGame } from '../clearing/game.ts';
import { places, row } from '../clearing/places.ts';
import type { Move } from '../notation.ts';
import { declarePile, givesTop, type PileSet, type PileSpec, stock } from '../pile-specs.ts';
import { type Position, topOf } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';
import { SQUARED } from '../seats.ts';

const ROWS = [1, 2, 3, 4, 5, 6, 7].map((count) => row((7 - count) / 2, count));
const PAIRS_TOP: Partial<PileSpec> = { gives: givesTop, accepts: refusePair };
const PLACES = places(ROWS, PAIRS_TOP);

export const pyramid: Rules = clearingGame({
  id: 'pyramid',
  layout: PLACES,
  side: [
    stock(PAIRS_TOP),
    declarePile('waste', 'w', { ...PAIRS_TOP, whyNoMore: 'covered' }),
    declarePile('discard', 'x', { seat: { area: 'home', fan: SQUARED }, accepts: refuseAlone }),
  ],
  dealOrder: PLACES.map((_, place) => place),
  turnOverLimit: 2,
});

function refusePair(_: PileSet, position: Position, { from, to }: Move): Refusal | null {
  const partner = topOf(position, to);
  if (partner === undefined) return { refused: 'no-such-move' };
  const sum = rankOf(topOf(position, from) as Card) + rankOf(partner);
  return sum === KING ? null : { refused: 'not-thirteen' };
}

function refuseAlone(_: PileSet, position: Position, { from }: Move): Refusal | null {
  return rankOf(topOf(position, from) as Card) === KING ? null : { refused: 'needs-partner' };
}
