import type { Card } from '../../engine/cards.ts';
import { play, refuseMove } from '../../engine/moves.ts';
import type { Move, Play } from '../../engine/notation.ts';
import { isCell, isColumn, isFoundation } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../../engine/piles.ts';
import { cardsIn, findCard, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { columnsThatDiffer } from '../../search/seen.ts';
import { stepsOf } from '../steps.ts';
import { afterTurns, comingUp } from '../talon.ts';

type Target = Card | 'home' | 'cell' | 'column';

/**
 * A play named by its card and where that should lie, so that it keeps its sense when the plays
 * before it change. `stock` deals a row: a stock with a waste is turned as its cards are wanted.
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

export function intentsOf(rules: Rules, start: Position, plays: readonly Play[]): Intent[] {
  return stepsOf(rules, start, plays).flatMap(({ play: action, before, move }): Intent[] => {
    if (!move) return action === 'stock' && rules.waste === NO_PILE ? [action] : [];
    const target = targetAt(rules, before, move.to, sizeOf(before, move.to));
    return target === null ? [] : [{ card: move.card, target, pile: move.to }];
  });
}

/** What a card lies on at that height of a pile. Null where none is ever put. */
function targetAt(rules: Rules, position: Position, pile: Pile, height: number): Target | null {
  if (isColumn(rules, pile)) return cardsIn(position, pile)[height - 1] ?? 'column';
  if (isCell(rules, pile)) return 'cell';
  return isFoundation(rules, pile) || pile === rules.discard ? 'home' : null;
}

/** Null if the rules do not allow it. */
export function carryOut(rules: Rules, position: Position, intent: Intent): Outcome | null {
  if (intent === 'stock') return outcomeOf(rules, position, intent);
  const { from, count } = findCard(position, intent.card);
  if (from === rules.stock || from === rules.waste) return playFromStock(rules, position, intent);
  const liesOn = targetAt(rules, position, from, sizeOf(position, from) - count);
  const isOtherColumn =
    liesOn === 'column' &&
    from !== intent.pile &&
    Math.min(from, intent.pile) < columnsThatDiffer(rules, position);
  if (liesOn === intent.target && !isOtherColumn) return { position, plays: [] };
  const move = moveTo(rules, position, from, count, intent);
  return move && outcomeOf(rules, position, rules.playOf(position, move));
}

function playFromStock(rules: Rules, position: Position, placing: Placing): Outcome | null {
  const { card } = placing;
  if (rules.waste === NO_PILE) return null;
  // Turning changes nothing else, so ask first, of a waste that shows the card.
  const piles = position.piles.slice();
  piles[rules.waste] = [card];
  const move = moveTo(rules, { ...position, piles }, rules.waste, 1, placing);
  if (!move) return null;
  const turns =
    topOf(position, rules.waste) === card
      ? 0
      : comingUp(rules, position).find((each) => each.card === card)?.turns;
  if (turns === undefined) return null;
  return {
    position: rules.afterMove(afterTurns(rules, position, turns), move),
    plays: [...Array<Play>(turns).fill('stock'), move],
  };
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
  const isLegal = (to: Pile): boolean => !refuseMove(rules, position, { from, to, count });
  const isMeant = (to: Pile): boolean =>
    targetAt(rules, position, to, sizeOf(position, to)) === target && isLegal(to);
  const isOtherCard = (to: Pile): boolean => !isEmpty(position, to) && isLegal(to);
  let to = isMeant(pile) ? pile : rules.piles.find(isMeant);
  if (typeof target === 'number') to ??= rules.columns.find(isOtherCard);
  return to === undefined ? null : { from, to, count };
}

function outcomeOf(rules: Rules, start: Position, action: Play): Outcome | null {
  const position = play(rules, start, action);
  return isRefusal(position) ? null : { position, plays: [action] };
}
