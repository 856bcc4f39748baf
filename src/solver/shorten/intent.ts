import type { Card } from '../../engine/cards.ts';
import { play, refuseMove } from '../../engine/moves.ts';
import type { Move, Play } from '../../engine/notation.ts';
import {
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  STOCK,
  WASTE,
} from '../../engine/piles.ts';
import { cardsIn, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import { isRefusal, type Rules } from '../../engine/rules.ts';

type Target = Card | 'home' | 'cell' | 'column';

/**
 * A play named by its card and where that should lie, so that it keeps its sense when the plays
 * before it change. `stock` is a Spider row: Klondike's stock is turned as its cards are wanted.
 */
export type Intent = { readonly card: Card; readonly target: Target } | 'stock';

export interface Outcome {
  readonly position: Position;
  /** None if the card lay there already. */
  readonly plays: readonly Play[];
}

export const hasWaste = (rules: Rules): boolean => rules.piles.includes(WASTE);

export function intentOf(position: Position, { from, to, count }: Move): Intent {
  return {
    card: topOf(position, from, count) as Card,
    target: targetAt(position, to, sizeOf(position, to)),
  };
}

/** What a card lies on at that height of a pile. */
function targetAt(position: Position, pile: Pile, height: number): Target {
  if (isFoundation(pile)) return 'home';
  return isCell(pile) ? 'cell' : (cardsIn(position, pile)[height - 1] ?? 'column');
}

/** Null if the rules do not allow it. */
export function carryOut(rules: Rules, start: Position, intent: Intent): Outcome | null {
  if (intent === 'stock') return extend(rules, start, [], 'stock');
  const { card, target } = intent;
  const pile = start.piles.findIndex((cards) => cards.includes(card));
  if (pile === STOCK || pile === WASTE) return playFromStock(rules, start, card, target);
  const height = cardsIn(start, pile).indexOf(card);
  if (targetAt(start, pile, height) === target) return { position: start, plays: [] };
  const move = moveTo(rules, start, pile, sizeOf(start, pile) - height, target);
  return move && extend(rules, start, [], move);
}

function playFromStock(rules: Rules, start: Position, card: Card, target: Target): Outcome | null {
  if (!hasWaste(rules)) return null;
  // Turning changes nothing else, so ask first, of a waste that shows the card.
  const move = moveTo(
    rules,
    { ...start, piles: start.piles.with(WASTE, [card]) },
    WASTE,
    1,
    target,
  );
  if (!move) return null;
  const turns: Play[] = [];
  let position = start;
  for (let passes = 0; topOf(position, WASTE) !== card; turns.push('stock')) {
    if (isEmpty(position, STOCK) && ++passes > 1) return null;
    position = play(rules, position, 'stock') as Position;
  }
  return extend(rules, position, turns, move);
}

/** Where the card that was meant is covered, another that fits will do. */
function moveTo(
  rules: Rules,
  position: Position,
  from: Pile,
  count: number,
  target: Target,
): Move | null {
  const first = (suits: (pile: Pile) => boolean): Pile | undefined =>
    rules.piles.find((to) => suits(to) && !refuseMove(rules, position, { from, to, count }));
  let to: Pile | undefined;
  if (target === 'home') {
    const home = foundationOf(topOf(position, from, count) as Card);
    to = first((pile) => pile === home);
  } else if (target === 'cell') {
    to = first(isCell);
  } else if (target === 'column') {
    to = first((pile) => isColumn(pile) && isEmpty(position, pile));
  } else {
    to =
      first((pile) => isColumn(pile) && topOf(position, pile) === target) ??
      first((pile) => isColumn(pile) && !isEmpty(position, pile));
  }
  return to === undefined ? null : { from, to, count };
}

function extend(rules: Rules, start: Position, before: Play[], last: Play): Outcome | null {
  const position = play(rules, start, last);
  return isRefusal(position) ? null : { position, plays: [...before, last] };
}
