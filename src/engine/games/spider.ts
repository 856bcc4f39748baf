import { buildingGame } from '../building/game.ts';
import { SHORT_COUNTS } from '../building/notation.ts';
import { columns, foundations } from '../building/piles.ts';
import { ACE, type Card, descends, descendsInSuit, rankOf, SUIT_SIZE, SUITS } from '../cards.ts';
import { inRows } from '../deal.ts';
import type { GameId } from '../games.ts';
import { foundationOf } from '../home.ts';
import type { Move } from '../notation.ts';
import { type PileSpec, stock } from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import {
  countCards,
  dealTo,
  isEmpty,
  type Position,
  runLength,
  shift,
  topOf,
} from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';

const HEIGHTS = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];
const STOCK_ROWS = 5;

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
