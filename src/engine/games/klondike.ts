import { best } from '../best.ts';
import { buildingGame } from '../building/game.ts';
import { columns, foundations, waste } from '../building/piles.ts';
import { SHORT_COUNTS } from '../building/words.ts';
import { alternates, KING, rankOf } from '../cards.ts';
import { inRows } from '../deal.ts';
import type { GameId } from '../games.ts';
import { clearsColumn, legalMoves, moveHome, movesFrom } from '../moves.ts';
import type { Move } from '../notation.ts';
import { isColumn, isFoundation, stock } from '../pile-specs.ts';
import { cardsIn, downIn, isEmpty, type Position, sizeOf, turnsCard } from '../position.ts';
import { isRefusal } from '../refusals.ts';
import type { Rules } from '../rules.ts';
import { cardsInReserve, unseenInStock } from '../stock.ts';

export const klondike = turning('klondike', 1);
export const klondike3 = turning('klondike3', 3);

function turning(id: GameId, draw: number): Rules {
  return buildingGame({
    id,
    suits: 'CDHS',
    columns: columns(7, { liesOn: alternates, kingsOnly: true }),
    side: [stock(), waste(draw), ...foundations('CDHS', { takesBack: true })],
    dealOrder: inRows([1, 2, 3, 4, 5, 6, 7]),
    dealtDown: [0, 1, 2, 3, 4, 5, 6],
    draw,
    turnOverLimit: Infinity,
    mostCounted: SHORT_COUNTS,
    describesWaste: false,
    // Turning one reaches every card of the stock; turning three may not.
    offersFinish: (rules, position) =>
      position.down.every((count) => count === 0) &&
      (draw === 1 || cardsInReserve(rules, position) === 0),
    hint,
  });
}

/** Each hinted move sends a card home, turns one, shortens the stock or leads to that. */
function hint(rules: Rules, position: Position): Move | 'stock' | null {
  const move = best(legalMoves(rules, position), (each) => worth(rules, position, each));
  return move ?? (stockMayHelp(rules, position) ? 'stock' : null);
}

function worth(rules: Rules, position: Position, move: Move): number {
  if (isFoundation(rules, move.from)) return 0;
  if (isFoundation(rules, move.to)) return turnsCard(position, move) ? 21 : 20;
  if (turnsCard(position, move)) return 10 + downIn(position, move.from);
  if (move.from === rules.waste) return 3;
  if (clearsColumn(rules, position, move)) {
    return !isEmpty(position, move.to) && kingNeedsRoom(rules, position) ? 1 : 0;
  }
  return moveHome(rules, rules.afterMove(position, move), move.from) ? 2 : 0;
}

/** Counts the kings that are settled, since those are the ones that the player can see. */
function kingNeedsRoom(rules: Rules, position: Position): boolean {
  const served = rules.piles.filter((pile) => {
    if (isFoundation(rules, pile)) return sizeOf(position, pile) === KING;
    if (!isColumn(rules, pile) || downIn(position, pile) > 0) return false;
    const [base] = cardsIn(position, pile);
    return base === undefined || rankOf(base) === KING;
  });
  return served.length < 4;
}

/** Unseen cards may always help. Once all are seen, one must come up that can be played. */
function stockMayHelp(rules: Rules, start: Position): boolean {
  if (unseenInStock(rules, start) > 0) return true;
  const twoPasses = 2 * (cardsInReserve(rules, start) + 1);
  let position = start;
  for (let turn = 0; turn < twoPasses; turn++) {
    const next = rules.useStock(position);
    if (isRefusal(next)) return false;
    if (movesFrom(rules, next, rules.waste).length > 0) return true;
    position = next;
  }
  return false;
}
