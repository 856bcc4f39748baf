import { best } from '../best.ts';
import { alternates, type Card, KING, rankOf } from '../cards.ts';
import { afterMove, legalMoves, moveHome, movesFrom } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isColumn, isFoundation, STOCK, WASTE } from '../piles.ts';
import {
  cardsIn,
  clearsColumn,
  downIn,
  isEmpty,
  type Position,
  shift,
  sizeOf,
  topOf,
  turnsCard,
} from '../position.ts';
import { equip, isRefusal, type Refusal, type Rules } from '../rules.ts';

export function klondike(draw: 1 | 3): Rules {
  const rules: Rules = {
    ...equip('CDHS', 'swCDHS0123456'),
    family: 'klondike',
    heights: [1, 2, 3, 4, 5, 6, 7],
    dealsFaceDown: true,
    draw,
    liesOn: alternates,
    travelsWith: alternates,
    takesBack: true,
    objection,
    useStock: (position) => turnStock(position, draw),
    // Turning one reaches every card of the stock; turning three may not.
    offersFinish: (position) =>
      position.down.every((count) => count === 0) &&
      (draw === 1 || (isEmpty(position, STOCK) && isEmpty(position, WASTE))),
    hint: (position) => hint(rules, position),
  };
  return rules;
}

function objection(position: Position, { from, to, count }: Move): Refusal | null {
  if (!isColumn(to) || !isEmpty(position, to)) return null;
  return rankOf(topOf(position, from, count) as Card) === KING ? null : { refused: 'kings-only' };
}

function turnStock(position: Position, draw: number): Position | Refusal {
  const count = Math.min(draw, sizeOf(position, STOCK));
  if (count > 0) return shift(position, { from: STOCK, to: WASTE, count }, true);
  if (isEmpty(position, WASTE)) return { refused: 'stock-empty' };
  const turnOver = { from: WASTE, to: STOCK, count: sizeOf(position, WASTE) };
  return { ...shift(position, turnOver, true), stockSeen: true };
}

/** Each hinted move sends a card home, turns one, shortens the stock or leads to that. */
function hint(rules: Rules, position: Position): Move | 'stock' | null {
  const move = best(legalMoves(rules, position), (each) => worth(rules, position, each));
  return move ?? (stockMayHelp(rules, position) ? 'stock' : null);
}

function worth(rules: Rules, position: Position, move: Move): number {
  if (isFoundation(move.from)) return 0;
  if (isFoundation(move.to)) return turnsCard(position, move) ? 21 : 20;
  if (turnsCard(position, move)) return 10 + downIn(position, move.from);
  if (move.from === WASTE) return 3;
  if (clearsColumn(position, move)) {
    return !isEmpty(position, move.to) && kingNeedsRoom(rules, position) ? 1 : 0;
  }
  return moveHome(rules, afterMove(rules, position, move), move.from) ? 2 : 0;
}

/** Counts the kings that are settled, since those are the ones that the player can see. */
function kingNeedsRoom(rules: Rules, position: Position): boolean {
  const served = rules.piles.filter((pile) => {
    if (isFoundation(pile)) return sizeOf(position, pile) === KING;
    if (!isColumn(pile) || downIn(position, pile) > 0) return false;
    const [base] = cardsIn(position, pile);
    return base === undefined || rankOf(base) === KING;
  });
  return served.length < 4;
}

/** Unseen cards may always help. Once all are seen, one must come up that can be played. */
function stockMayHelp(rules: Rules, start: Position): boolean {
  if (!start.stockSeen && !isEmpty(start, STOCK)) return true;
  const twoPasses = 2 * (sizeOf(start, STOCK) + sizeOf(start, WASTE) + 1);
  let position = start;
  for (let turn = 0; turn < twoPasses; turn++) {
    const next = turnStock(position, rules.draw);
    if (isRefusal(next)) return false;
    if (movesFrom(rules, next, WASTE).length > 0) return true;
    position = next;
  }
  return false;
}
