// The rules of a game that is won by taking cards off the table.
import { type Card, DECK_SIZE, freshDeck, parseCard, SUITS } from '../cards.ts';
import { inRows } from '../deal.ts';
import type { ClearingGame } from '../declaration.ts';
import { type CardPlay, isMove, type Move } from '../notation.ts';
import { isColumn, isCovered, type PileSet, takenTo } from '../pile-specs.ts';
import type { Pile } from '../piles.ts';
import {
  cardsIn,
  countCards,
  downIn,
  findCard,
  type Position,
  shift,
  sizeOf,
  topOf,
} from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { KindRules } from '../rules.ts';
import { pilesOf } from './piles.ts';

export function clearingRules(game: ClearingGame): KindRules {
  const set = pilesOf(game);
  const layout = [...set.columns, ...set.places];
  const toLayout = 'columns' in game.layout ? inRows(game.layout.columns) : layout;
  const takenOut = game.startsWaste === 'ace-of-spades' ? [parseCard('AS')] : [];
  const toWaste = game.startsWaste === 'dealt-card' ? [set.waste] : [];
  const coveredAreDown = 'places' in game.layout && game.layout.coveredAreDown;
  const takesPairs = game.takes === 'thirteen';
  /** One that is put on another column, and not paired with its card. */
  const movesCard = ({ to }: Move): boolean => !takesPairs && isColumn(set, to);
  const progress = (position: Position): number =>
    game.takes === 'outranked'
      ? sizeOf(position, set.discard) / (DECK_SIZE - SUITS.length)
      : 1 - countCards(position, layout) / toLayout.length;

  return {
    ...set,
    deck: freshDeck(SUITS),
    takenOut,
    dealOrder: [...takenOut.map(() => set.waste), ...toLayout, ...toWaste],
    dealtDown: set.specs.map(({ coveredBy }) => (coveredAreDown && coveredBy.length > 0 ? 1 : 0)),
    liesOn: () => false,
    travelsWith: () => false,
    moveOf(position, play) {
      if (!isMove(play)) return moveOfTake(set, position, play.take, takesPairs);
      return movesCard(play) ? play : { refused: 'no-such-move' };
    },
    playOf: (position, move) => (movesCard(move) ? move : takeOf(set, position, move)),
    afterMove: (position, move) =>
      movesCard(move) ? shift(position, move) : afterTake(set, position, move),
    settle: (position) => position,
    isWon: (position) => progress(position) === 1,
    progress,
    hasFinish: false,
    offersFinish: () => false,
  };
}

function moveOfTake(
  set: PileSet,
  position: Position,
  [card, other]: readonly Card[],
  takesPairs: boolean,
): Move | Refusal {
  const { from, count } = findCard(position, card as Card);
  if (other === undefined) return { from, to: takenTo(set), count };
  const partner = findCard(position, other);
  if (!takesPairs || partner.from === set.discard) return { refused: 'no-such-move' };
  return partner.count > 1 ? { refused: 'covered' } : { from, to: partner.from, count };
}

function takeOf(set: PileSet, position: Position, { from, to }: Move): CardPlay {
  const sources = to === takenTo(set) ? [from] : [from, to];
  return { take: sources.map((pile) => topOf(position, pile) as Card) };
}

function afterTake(set: PileSet, position: Position, move: Move): Position {
  const to = takenTo(set);
  let next = shift(position, { from: move.from, to, count: 1 });
  if (move.to !== to) next = shift(next, { from: move.to, to, count: 1 });
  for (const place of set.places) {
    if (downIn(next, place) > 0 && !isCovered(set, next, place)) next = turnUp(next, place);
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
