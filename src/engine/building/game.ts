// What games that build on columns and foundations have in common.
import { type Card, type Fit, freshDeck, isRedSuit, rankOf, SUITS, suitOf } from '../cards.ts';
import type { GameId } from '../games.ts';
import { cardsHome, homeFor, rankHome } from '../home.ts';
import type { Move } from '../notation.ts';
import { isFoundation, numberPiles, type PileSpec, specOf } from '../pile-specs.ts';
import { NO_PILE, type Pile } from '../piles.ts';
import { type Position, runLength, shift, sizeOf, topOf } from '../position.ts';
import type { Refusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';
import { turnStock } from '../stock.ts';
import { LONG_COUNTS, moveNotation } from './notation.ts';

type RuleValues = 'dealtDown' | 'describesWaste' | 'draw' | 'turnOverLimit';

/** What a building game declares. Whatever shares a name with a part of `Rules` is that part. */
interface BuildingGame extends Partial<Pick<Rules, RuleValues | 'tapBonus'>> {
  readonly id: GameId;
  /** The suits of the fresh deck, in order. */
  readonly suits: string;
  readonly columns: readonly PileSpec[];
  /** The other piles, in reading order. */
  readonly side: readonly PileSpec[];
  readonly dealOrder: readonly Pile[];
  /** The highest count that a word may have. */
  readonly mostCounted?: number;
  useStock?(rules: Rules, position: Position): Position | Refusal;
  /** What happens by itself after cards land on a pile. */
  afterLanding?(rules: Rules, position: Position, pile: Pile): Position;
  isSafeHome?(rules: Rules, position: Position, move: Move): boolean;
  offersFinish?(rules: Rules, position: Position): boolean;
}

export function buildingGame(game: BuildingGame): Rules {
  const { useStock = turnStock, isSafeHome = noOtherColourNeeds, afterLanding } = game;
  const piles = numberPiles(game.columns, game.side);
  const hasTwins = piles.foundations.length > SUITS.length;
  const rules: Rules = {
    ...piles,
    ...moveNotation(piles, game.mostCounted ?? LONG_COUNTS),
    id: game.id,
    kind: 'building',
    deck: freshDeck(game.suits),
    dealOrder: game.dealOrder,
    dealtDown: game.dealtDown ?? [],
    describesWaste: game.describesWaste ?? piles.waste !== NO_PILE,
    draw: game.draw ?? 1,
    turnOverLimit: game.turnOverLimit ?? 0,
    useStock: (position) => useStock(rules, position),
    moveOf: (position, move: Move) => (hasTwins ? chooseFoundation(rules, position, move) : move),
    playOf: (_, move) => move,
    afterMove(position, move) {
      const next = shift(position, move);
      return afterLanding ? afterLanding(rules, next, move.to) : next;
    },
    isPaced: ({ to }: Move) => !isFoundation(rules, to),
    isWon: (position) => isAllHome(rules, position),
    progress: (position) => shareDone(rules, position),
    hasFinish: 'offersFinish' in game,
    offersFinish: (position) => game.offersFinish?.(rules, position) ?? false,
    tapBonus: game.tapBonus,
    isSafeHome: (position, move) => isSafeHome(rules, position, move),
  };
  return rules;
}

/** Whether each column is one run with no card face down. An empty column is one. */
export function isAllRuns(rules: Rules, position: Position, fits: Fit): boolean {
  return rules.columns.every(
    (column) => runLength(position, column, fits) === sizeOf(position, column),
  );
}

/** It is asked at every action, so it stops at the first foundation that is not full. */
function isAllHome({ deck, foundations }: Rules, position: Position): boolean {
  for (let index = 0; index < foundations.length; index++) {
    if (sizeOf(position, foundations[index] as Pile) * foundations.length < deck.length)
      return false;
  }
  return true;
}

/** A word names a foundation only by its suit, and means whichever of that suit takes the card. */
function chooseFoundation(rules: Rules, position: Position, move: Move): Move {
  const { from, to, count } = move;
  const card = isFoundation(rules, to) ? topOf(position, from) : undefined;
  if (card === undefined || specOf(rules, to).suit !== suitOf(card)) return move;
  const home = homeFor(rules, position, card);
  return home === NO_PILE || home === to ? move : { from, to: home, count };
}

/** Cards turned up count too, or Spider would sit at 0 for minutes. */
function shareDone(rules: Rules, position: Position): number {
  const sum = (counts: readonly number[]): number => counts.reduce((all, each) => all + each, 0);
  const dealtDown = sum(rules.dealtDown);
  const turned = dealtDown - sum(position.down);
  return (cardsHome(rules, position) + turned) / (rules.deck.length + dealtDown);
}

/** No card that is still out could need to lie on it. (An ace never needs a two.) */
function noOtherColourNeeds(rules: Rules, position: Position, { from }: Move): boolean {
  // When turning three, taking a waste card changes which cards come up on the next pass.
  if (from === rules.waste && rules.draw > 1) return false;
  const card = topOf(position, from) as Card;
  const couldLieOnIt = (suit: number): boolean =>
    isRedSuit(suit) !== isRedSuit(suitOf(card)) &&
    rankHome(rules, position, suit) < rankOf(card) - 1;
  return rankOf(card) <= 2 || ![...SUITS].some((_, suit) => couldLieOnIt(suit));
}
