// What games that are won by clearing the layout have in common.
import { type Card, freshDeck, SUITS } from '../cards.ts';
import type { GameId } from '../games.ts';
import type { Move, Take } from '../notation.ts';
import { isCovered, numberPiles, type PileSpec } from '../pile-specs.ts';
import { NO_PILE, type Pile } from '../piles.ts';
import {
  cardsIn,
  countCards,
  downIn,
  findCard,
  isEmpty,
  type Position,
  shift,
  topOf,
} from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';
import { turnStock } from '../stock.ts';
import { TAKE_NOTATION } from './notation.ts';

/** What a clearing game declares. Whatever shares a name with a part of `Rules` is that part. */
interface ClearingGame extends Partial<Pick<Rules, 'dealtDown' | 'turnOverLimit'>> {
  readonly id: GameId;
  /** The columns or places to clear. */
  readonly layout: readonly PileSpec[];
  /** The other piles. With a discard, cards are taken to it, alone or in pairs; else to the waste. */
  readonly side: readonly PileSpec[];
  /** For the layout. */
  readonly dealOrder: readonly Pile[];
  /** The next card after those starts the waste. */
  readonly startsWaste?: boolean;
}

export function clearingGame(game: ClearingGame): Rules {
  const piles = numberPiles(game.layout, game.side);
  const layout = [...piles.columns, ...piles.places];
  const isWon = (position: Position): boolean => layout.every((pile) => isEmpty(position, pile));
  const rules: Rules = {
    ...piles,
    ...TAKE_NOTATION,
    id: game.id,
    kind: 'clearing',
    deck: freshDeck(SUITS),
    dealOrder: game.startsWaste ? [...game.dealOrder, piles.waste] : game.dealOrder,
    dealtDown: game.dealtDown ?? [],
    describesWaste: true,
    draw: 1,
    turnOverLimit: game.turnOverLimit ?? 0,
    useStock: (position) => turnStock(rules, position),
    moveOf: (position, take: Take) => moveOf(rules, position, take),
    playOf: (position, move) => takeOf(rules, position, move),
    afterMove: (position, move) => afterMove(rules, position, move),
    isPaced: () => true,
    isWon,
    progress: (position) => 1 - countCards(position, layout) / game.dealOrder.length,
    hasFinish: false,
    offersFinish: () => false,
    isSafeHome: () => false,
  };
  return rules;
}

const takesPairs = (rules: Rules): boolean => rules.discard !== NO_PILE;
const takenTo = (rules: Rules): Pile => (takesPairs(rules) ? rules.discard : rules.waste);

function moveOf(rules: Rules, position: Position, { take }: Take): Move | Refusal {
  const { from, count } = findCard(position, take[0] as Card);
  if (take.length === 1) return { from, to: takenTo(rules), count };
  const partner = findCard(position, take[1] as Card);
  if (!takesPairs(rules) || partner.from === rules.discard) return { refused: 'no-such-move' };
  return partner.count > 1 ? { refused: 'covered' } : { from, to: partner.from, count };
}

function takeOf(rules: Rules, position: Position, { from, to }: Move): Take {
  const sources = to === takenTo(rules) ? [from] : [from, to];
  return { take: sources.map((pile) => topOf(position, pile) as Card) };
}

function afterMove(rules: Rules, position: Position, move: Move): Position {
  const to = takenTo(rules);
  let next = shift(position, { from: move.from, to, count: 1 });
  if (move.to !== to) next = shift(next, { from: move.to, to, count: 1 });
  for (const place of rules.places) {
    if (downIn(next, place) > 0 && !isCovered(rules, next, place)) next = turnUp(next, place);
  }
  return next;
}

function turnUp(position: Position, place: Pile): Position {
  const piles = position.piles.slice();
  const down = position.down.slice();
  // A copy, since positions share only the piles that look the same in both.
  piles[place] = cardsIn(position, place).slice();
  down[place] = 0;
  return { piles, down, turnOvers: position.turnOvers };
}
