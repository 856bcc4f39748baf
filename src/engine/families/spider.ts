import { best } from '../best.ts';
import { ACE, type Card, descends, descendsInSuit, rankOf, SUIT_SIZE, SUITS } from '../cards.ts';
import { afterMove, legalMoves } from '../moves.ts';
import type { Move } from '../notation.ts';
import { foundationOf, isFoundation, type Pile, STOCK } from '../piles.ts';
import {
  cardsHome,
  cardsIn,
  dealTo,
  downIn,
  isEmpty,
  type Position,
  runLength,
  shift,
  sizeOf,
  topOf,
  turnsCard,
} from '../position.ts';
import { equip, isRefusal, type Refusal, type Rules } from '../rules.ts';

export function spider(suits: string): Rules {
  const foundations = [...SUITS].filter((suit) => suits.includes(suit)).join('');
  const rules: Rules = {
    ...equip(suits, `s${foundations}0123456789`),
    family: 'spider',
    heights: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
    dealsFaceDown: true,
    draw: 10,
    liesOn: descends,
    travelsWith: descendsInSuit,
    takesBack: false,
    objection: (_, { to }) => (isFoundation(to) ? { refused: 'runs-go-home' } : null),
    settle: sendRunHome,
    useStock: (position) => dealRow(rules, position),
    offersFinish: () => false,
    hint: (position) => hint(rules, position),
  };
  return rules;
}

function sendRunHome(position: Position, column: Pile): Position {
  const top = topOf(position, column) as Card;
  if (rankOf(top) !== ACE || runLength(position, column, descendsInSuit) < SUIT_SIZE) {
    return position;
  }
  return shift(position, { from: column, to: foundationOf(top), count: SUIT_SIZE }, true);
}

function dealRow({ columns }: Rules, position: Position): Position | Refusal {
  if (isEmpty(position, STOCK)) return { refused: 'stock-empty' };
  if (columns.some((column) => isEmpty(position, column))) {
    const onTable = columns.reduce((sum, column) => sum + sizeOf(position, column), 0);
    return { refused: onTable < columns.length ? 'too-few-cards' : 'empty-column' };
  }
  return columns.reduce(sendRunHome, dealTo(position, columns));
}

function hint(rules: Rules, position: Position): Move | 'stock' | null {
  const empty = firstEmpty(rules, position);
  // One empty column is as good as another.
  const moves = legalMoves(rules, position).filter(
    ({ to }) => to === empty || !isEmpty(position, to),
  );
  const completes = (move: Move): boolean =>
    cardsHome(afterMove(rules, position, move)) > cardsHome(position);
  const turning = moves.filter((move) => turnsCard(position, move));
  const now = prospects(rules, position);
  const found =
    moves.find(completes) ??
    best(turning, (move) => order(rules, afterMove(rules, position, move))) ??
    best(moves, (move) => prospects(rules, afterMove(rules, position, move)) - now);
  if (found || isEmpty(position, STOCK)) return found;
  const dealt = dealRow(rules, position);
  if (!isRefusal(dealt)) return 'stock';
  return dealt.refused === 'empty-column' ? bestFill(rules, position) : null;
}

const WEIGHT = { cardHome: 1e7, cardUp: 1e6, suitLink: 1e4, runSquare: 10, link: 3, room: 4 };

/** How tidy the face-up cards are. It reads no card that is face down, nor one just turned. */
function order({ columns }: Rules, position: Position): number {
  let score = (cardsHome(position) + SUIT_SIZE) * WEIGHT.cardHome;
  for (const column of columns) {
    const cards = cardsIn(position, column);
    score -= downIn(position, column) * WEIGHT.cardUp;
    if (cards.length === 0) score += WEIGHT.room;
    let links = 0;
    for (let index = downIn(position, column) + 1; index < cards.length; index++) {
      const [under, card] = [cards[index - 1], cards[index]] as [Card, Card];
      links = descendsInSuit(card, under) ? links + 1 : 0;
      if (links > 0) score += WEIGHT.suitLink + links * WEIGHT.runSquare;
      else if (descends(card, under)) score += WEIGHT.link;
    }
  }
  return score;
}

function firstEmpty({ columns }: Rules, position: Position): Pile | undefined {
  return columns.find((column) => isEmpty(position, column));
}

/** The least harmful way to fill an empty column, splitting a run if need be. */
function bestFill(rules: Rules, position: Position): Move | null {
  const to = firstEmpty(rules, position);
  if (to === undefined) return null;
  const fills = rules.columns.flatMap((from) => {
    const run = runLength(position, from, descendsInSuit);
    // Moving a whole column would only move the gap. Of the splits, the top card costs least.
    if (run < sizeOf(position, from)) return [{ from, to, count: run }];
    return run > 1 ? [{ from, to, count: 1 }] : [];
  });
  return best(fills, (move) => order(rules, afterMove(rules, position, move)));
}

/**
 * The order that will be left when the next row can be dealt. Hints only ever raise it, so one
 * cannot empty a column that the next must fill the same way again.
 */
function prospects(rules: Rules, position: Position): number {
  const fill = isEmpty(position, STOCK) ? null : bestFill(rules, position);
  if (!fill || turnsCard(position, fill)) {
    return order(rules, fill ? afterMove(rules, position, fill) : position);
  }
  return prospects(rules, afterMove(rules, position, fill));
}
