import { best } from '../best.ts';
import { buildingGame } from '../building/game.ts';
import { columns, foundations } from '../building/piles.ts';
import { SHORT_COUNTS } from '../building/words.ts';
import { ACE, type Card, descends, descendsInSuit, rankOf, SUIT_SIZE, SUITS } from '../cards.ts';
import { inRows } from '../deal.ts';
import type { GameId } from '../games.ts';
import { cardsHome, foundationOf } from '../home.ts';
import { legalMoves } from '../moves.ts';
import type { Move } from '../notation.ts';
import { type PileSpec, stock } from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import {
  cardsIn,
  countCards,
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
import { isRefusal, type Refusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';

const HEIGHTS = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];
const STOCK_ROWS = 5;
const WEIGHT = { cardHome: 1e7, cardUp: 1e6, suitLink: 1e4, runSquare: 10, link: 3, room: 4 };

export const spider1 = withSuits('spider1', 'SSSSSSSS');
export const spider2 = withSuits('spider2', 'HSHSHSHS');
export const spider4 = withSuits('spider4', 'CDHSCDHS');

function withSuits(id: GameId, suits: string): Rules {
  const rows = { slots: STOCK_ROWS, step: 0.22, packet: HEIGHTS.length };
  return buildingGame({
    id,
    suits,
    columns: columns(HEIGHTS.length, { liesOn: descends, travelsWith: descendsInSuit }),
    side: [stock({ seat: { area: 'reserve', fan: rows } }), ...runFoundations(suits)],
    dealOrder: inRows(HEIGHTS),
    dealtDown: HEIGHTS.map((height) => height - 1),
    draw: HEIGHTS.length,
    mostCounted: SHORT_COUNTS,
    useStock: dealRow,
    afterLanding: sendRunHome,
    tapBonus: suitRunJoined,
    hint,
  });
}

/** One for each suit in play, which holds all its finished runs. */
function runFoundations(suits: string): PileSpec[] {
  const inPlay = [...SUITS].filter((suit) => suits.includes(suit)).join('');
  const fan = { slots: suits.length / inPlay.length, step: 0.3, packet: SUIT_SIZE };
  return foundations(inPlay).map((spec) => ({
    ...spec,
    seat: { area: 'home', fan },
    accepts: () => ({ refused: 'runs-go-home' }),
  }));
}

function sendRunHome(rules: Rules, position: Position, column: Pile): Position {
  const top = topOf(position, column) as Card;
  if (rankOf(top) !== ACE || runLength(position, column, descendsInSuit) < SUIT_SIZE) {
    return position;
  }
  return shift(position, { from: column, to: foundationOf(rules, top), count: SUIT_SIZE }, true);
}

function dealRow(rules: Rules, position: Position): Position | Refusal {
  const { columns, stock } = rules;
  if (isEmpty(position, stock)) return { refused: 'stock-empty' };
  if (columns.some((column) => isEmpty(position, column))) {
    const canFill = countCards(position, columns) >= columns.length;
    return { refused: canFill ? 'empty-column' : 'too-few-cards' };
  }
  let dealt = dealTo(position, stock, columns);
  for (const column of columns) dealt = sendRunHome(rules, dealt, column);
  return dealt;
}

/** The length of the run in its own suit that a move lands on. */
function suitRunJoined(position: Position, { from, to, count }: Move): number {
  const joins = descendsInSuit(topOf(position, from, count) as Card, topOf(position, to) as Card);
  return joins ? runLength(position, to, descendsInSuit) : 0;
}

function hint(rules: Rules, position: Position): Move | 'stock' | null {
  const empty = firstEmpty(rules, position);
  // One empty column is as good as another.
  const moves = legalMoves(rules, position).filter(
    ({ to }) => to === empty || !isEmpty(position, to),
  );
  const completes = (move: Move): boolean =>
    cardsHome(rules, rules.afterMove(position, move)) > cardsHome(rules, position);
  const turning = moves.filter((move) => turnsCard(position, move));
  const now = prospects(rules, position);
  const found =
    moves.find(completes) ??
    best(turning, (move) => order(rules, rules.afterMove(position, move))) ??
    best(moves, (move) => prospects(rules, rules.afterMove(position, move)) - now);
  if (found || isEmpty(position, rules.stock)) return found;
  const dealt = dealRow(rules, position);
  if (!isRefusal(dealt)) return 'stock';
  return dealt.refused === 'empty-column' ? bestFill(rules, position) : null;
}

/** How tidy the face-up cards are. It reads no card that is face down, nor one just turned. */
function order(rules: Rules, position: Position): number {
  let score = (cardsHome(rules, position) + SUIT_SIZE) * WEIGHT.cardHome;
  for (const column of rules.columns) {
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
  return best(fills, (move) => order(rules, rules.afterMove(position, move)));
}

/**
 * The order that will be left when the next row can be dealt. Hints only ever raise it, so one
 * cannot empty a column that the next must fill the same way again.
 */
function prospects(rules: Rules, position: Position): number {
  const fill = isEmpty(position, rules.stock) ? null : bestFill(rules, position);
  if (!fill || turnsCard(position, fill)) {
    return order(rules, fill ? rules.afterMove(position, fill) : position);
  }
  return prospects(rules, rules.afterMove(position, fill));
}
