import { best } from '../best.ts';
import { type Card, KING, rankOf } from '../cards.ts';
import { clearingGame } from '../clearing/game.ts';
import { places, row } from '../clearing/places.ts';
import { legalMoves } from '../moves.ts';
import type { Move } from '../notation.ts';
import {
  declarePile,
  givesTop,
  type PileSet,
  type PileSpec,
  specOf,
  stock,
} from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import { isEmpty, type Position, topOf } from '../position.ts';
import { isRefusal, type Refusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';
import { SQUARED } from '../seats.ts';
import { unseenInStock } from '../stock.ts';

const ROWS = [1, 2, 3, 4, 5, 6, 7].map((count) => row((7 - count) / 2, count));
const PAIRS_TOP: Partial<PileSpec> = { gives: givesTop, accepts: refusePair };
const PLACES = places(ROWS, PAIRS_TOP);
const WORTH = { king: 1_000, cardInLayout: 100, any: 1 };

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
  hint,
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

function hint(rules: Rules, position: Position): Move | 'stock' | null {
  const move = best(legalMoves(rules, position), (each) => worth(rules, position, each));
  return move ?? (stockMayHelp(rules, position) ? 'stock' : null);
}

/** A king costs nothing. Then come pairs that spare the stock, and of those the most in the way. */
function worth(rules: Rules, position: Position, { from, to }: Move): number {
  const worthOf = (pile: Pile): number =>
    rules.places.includes(pile)
      ? WORTH.cardInLayout + cardsHeldBy(rules, position, pile)
      : WORTH.any;
  return worthOf(from) + (to === rules.discard ? WORTH.king : worthOf(to));
}

/** How many cards wait on a place, directly or through others. */
function cardsHeldBy(rules: Rules, position: Position, place: Pile): number {
  const held = new Set([place]);
  for (let above = place - 1; above >= 0; above--) {
    const waits = specOf(rules, above).coveredBy.some((pile) => held.has(pile));
    if (waits && !isEmpty(position, above)) held.add(above);
  }
  return held.size - 1;
}

/** Unseen cards may always help. Once all are seen, a play must come up in the passes that are left. */
function stockMayHelp(rules: Rules, start: Position): boolean {
  if (unseenInStock(rules, start) > 0) return true;
  for (let next = rules.useStock(start); !isRefusal(next); next = rules.useStock(next)) {
    if (legalMoves(rules, next).length > 0) return true;
  }
  return false;
}
