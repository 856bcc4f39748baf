// What a player can see of a position, for the board and the screen reader.
import { KING } from './cards.ts';
import type { BuildingGame } from './declaration.ts';
import { firstRank } from './home.ts';
import { liftable } from './liftable.ts';
import { givesTop, isColumn, isCovered, isDropTarget, isFoundation, specOf } from './pile-specs.ts';
import { NO_PILE, type Pile } from './piles.ts';
import { cardsIn, downIn, isEmpty, type Position, sizeOf } from './position.ts';
import type { Rules } from './rules.ts';
import { faceDownInStock, stockGoesRound } from './stock.ts';

export interface PileView {
  /** How many cards, from the bottom, lie face down. */
  readonly faceDown: number;
  /** How many cards, from the top, can be read. */
  readonly shown: number;
  /** How many cards, from the top, can be picked up together. */
  readonly liftable: number;
  /** It holds a card that other piles cover. */
  readonly isCovered: boolean;
}

export function viewPile(rules: Rules, position: Position, pile: Pile): PileView {
  const { seat } = specOf(rules, pile);
  const faceDown = pile === rules.stock ? faceDownInStock(rules, position) : downIn(position, pile);
  const faceUp = sizeOf(position, pile) - faceDown;
  const spread = 'fan' in seat ? (seat.fan.packet ? 1 : seat.fan.slots) : faceUp;
  return {
    faceDown,
    shown: Math.min(faceUp, spread),
    liftable: liftable(rules, position, pile),
    isCovered: isCovered(rules, position, pile),
  };
}

/**
 * The one rank that a pile takes while it is empty, where a player could not take it for granted:
 * a foundation's ace goes without saying.
 */
export function openingRank(rules: Rules, position: Position, pile: Pile): number | null {
  if (isFoundation(rules, pile)) return rules.wraps ? firstRank(rules, position) : null;
  return emptyColumnTakes(rules, pile) === 'king' ? KING : null;
}

/** Whether it is a column that no card can be moved to once it is empty. */
export function staysEmpty(rules: Rules, pile: Pile): boolean {
  return emptyColumnTakes(rules, pile) === 'nothing';
}

function emptyColumnTakes(rules: Rules, pile: Pile): BuildingGame['emptyColumn'] | null {
  const { declared } = rules;
  if (!isColumn(rules, pile)) return null;
  if (declared.kind === 'building') return declared.emptyColumn;
  return isDropTarget(rules, pile) ? 'anything' : 'nothing';
}

export interface StockView {
  /** What using it does: turn cards onto the waste, or deal a row onto the columns. */
  readonly unit: 'cards' | 'rows';
  /** In that unit. */
  readonly left: number;
  /** Using it now would turn the waste over. */
  readonly turnsOver: boolean;
  /** Which pass this is and of how many, where there are several but not without end. */
  readonly pass: readonly [number, number] | null;
  /** Quick presses are no double click, since a card that is passed comes round again. */
  readonly takesQuickPresses: boolean;
  /** Its top card shows and a tap plays it, so the cards under it lie apart, to draw from. */
  readonly playsTopCard: boolean;
}

/** Null in a game with no stock. */
export function viewStock(rules: Rules, position: Position): StockView | null {
  const { stock, waste } = rules;
  if (stock === NO_PILE) return null;
  const dealsRows = waste === NO_PILE;
  const { turnOvers } = position;
  const limit = rules.turnOverLimit;
  return {
    unit: dealsRows ? 'rows' : 'cards',
    left: Math.ceil(sizeOf(position, stock) / (dealsRows ? rules.draw : 1)),
    turnsOver: turnOvers < limit && isEmpty(position, stock) && !isEmpty(position, waste),
    pass: limit > 0 && limit < Infinity ? [turnOvers + 1, limit + 1] : null,
    takesQuickPresses: stockGoesRound(rules),
    playsTopCard: specOf(rules, stock).gives === givesTop,
  };
}

/** The piles that look different: by their cards, by what covers them, or by what the stock would do. */
export function changedPiles(rules: Rules, before: Position, after: Position): Pile[] {
  const differs = (ask: (position: Position) => unknown): boolean => ask(before) !== ask(after);
  return rules.piles.filter(
    (pile) =>
      differs((position) => cardsIn(position, pile)) ||
      differs((position) => isCovered(rules, position, pile)) ||
      (pile === rules.stock && differs((position) => viewStock(rules, position)?.turnsOver)),
  );
}

/** The `data-at` mark of the card at `index` from the bottom of a pile. */
export function markOfCard(rules: Rules, pile: Pile, index: number): string {
  const { kind, name } = specOf(rules, pile);
  return kind === 'place' ? `p:${pile}` : `${name}:${index}`;
}

export function canFinish(rules: Rules, position: Position): boolean {
  return !rules.isWon(position) && rules.offersFinish(position);
}
