import type { Card } from '../../engine/cards.ts';
import { play, refuseMove } from '../../engine/moves.ts';
import { isMove, type Move, type Play } from '../../engine/notation.ts';
import { isCell, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { cardsIn, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { stockGoesRound } from '../../engine/stock.ts';

type Target = Card | 'home' | 'cell' | 'column';

/**
 * A play named by its card and where that should lie, so that it keeps its sense when the plays
 * before it change. `stock` is a Spider row: a stock with a waste is turned as its cards are wanted.
 */
export type Intent = Placing | 'stock';

interface Placing {
  readonly card: Card;
  readonly target: Target;
  /** Where the target was. It tells one empty column from another. */
  readonly pile: Pile;
}

export interface Outcome {
  readonly position: Position;
  /** None if the card lay there already. */
  readonly plays: readonly Play[];
}

const hasWaste = (rules: Rules): boolean => rules.waste !== NO_PILE;

/** While Spider has a row to deal, it matters which column is which. */
export const columnsDiffer = (rules: Rules, position: Position): boolean =>
  !hasWaste(rules) && !isEmpty(position, rules.stock);

export function intentsOf(rules: Rules, start: Position, plays: readonly Play[]): Intent[] {
  const intents: Intent[] = [];
  let position = start;
  for (const action of plays) {
    const next = play(rules, position, action);
    if (isRefusal(next)) break;
    if (isMove(action)) {
      const card = topOf(position, action.from, action.count) as Card;
      intents.push({
        card,
        target: targetAt(rules, position, action.to, sizeOf(position, action.to)),
        pile: action.to,
      });
    } else if (action === 'stock' && !hasWaste(rules)) {
      intents.push(action);
    }
    position = next;
  }
  return intents;
}

/** What a card lies on at that height of a pile. */
function targetAt(rules: Rules, position: Position, pile: Pile, height: number): Target {
  if (isFoundation(rules, pile)) return 'home';
  return isCell(rules, pile) ? 'cell' : (cardsIn(position, pile)[height - 1] ?? 'column');
}

/** Null if the rules do not allow it. */
export function carryOut(rules: Rules, start: Position, intent: Intent): Outcome | null {
  if (intent === 'stock') return extend(rules, start, [], 'stock');
  const { card, target } = intent;
  const pile = start.piles.findIndex((cards) => cards.includes(card));
  if (pile === rules.stock || pile === rules.waste) return playFromStock(rules, start, intent);
  const height = cardsIn(start, pile).indexOf(card);
  const needsOwnColumn = target === 'column' && columnsDiffer(rules, start);
  const isThere =
    targetAt(rules, start, pile, height) === target && (!needsOwnColumn || pile === intent.pile);
  if (isThere) return { position: start, plays: [] };
  const move = moveTo(rules, start, pile, sizeOf(start, pile) - height, intent);
  return move && extend(rules, start, [], move);
}

function playFromStock(rules: Rules, start: Position, placing: Placing): Outcome | null {
  const { card } = placing;
  if (!hasWaste(rules)) return null;
  const isBuried = cardsIn(start, rules.waste).slice(0, -1).includes(card);
  if (isBuried && !stockGoesRound(rules)) return null;
  // Turning changes nothing else, so ask first, of a waste that shows the card.
  const piles = start.piles.slice();
  piles[rules.waste] = [card];
  const showing = { ...start, piles };
  const move = moveTo(rules, showing, rules.waste, 1, placing);
  if (!move) return null;
  const turns: Play[] = [];
  let position = start;
  for (let passes = 0; topOf(position, rules.waste) !== card; turns.push('stock')) {
    if (isEmpty(position, rules.stock) && ++passes > 1) return null;
    position = play(rules, position, 'stock') as Position;
  }
  return extend(rules, position, turns, move);
}

/** Where the very place that was meant is taken, another of its sort will do. */
function moveTo(
  rules: Rules,
  position: Position,
  from: Pile,
  count: number,
  placing: Placing,
): Move | null {
  const { target, pile } = placing;
  const offered = (to: Pile): Target => targetAt(rules, position, to, sizeOf(position, to));
  const isLegal = (to: Pile): boolean => !refuseMove(rules, position, { from, to, count });
  const isMeant = (to: Pile): boolean => offered(to) === target && isLegal(to);
  const isOtherCard = (to: Pile): boolean => !isEmpty(position, to) && isLegal(to);
  let to = isMeant(pile) ? pile : rules.piles.find(isMeant);
  if (typeof target === 'number') to ??= rules.columns.find(isOtherCard);
  return to === undefined ? null : { from, to, count };
}

function extend(rules: Rules, start: Position, before: Play[], last: Play): Outcome | null {
  const position = play(rules, start, last);
  return isRefusal(position) ? null : { position, plays: [...before, last] };
}
