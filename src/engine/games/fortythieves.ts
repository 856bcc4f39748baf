import { buildingGame, isAllRuns } from '../building/game.ts';
import { columns, foundations, singleMovesCarry, waste } from '../building/piles.ts';
import { type Card, descendsInSuit, rankOf, suitOf } from '../cards.ts';
import { inRows } from '../deal.ts';
import { rankHome } from '../home.ts';
import type { Move } from '../notation.ts';
import { stock } from '../pile-specs.ts';
import { type Position, topOf } from '../position.ts';
import type { Rules } from '../rules.ts';
import { cardsInReserve } from '../stock.ts';

export const fortythieves: Rules = buildingGame({
  id: 'fortythieves',
  suits: 'CDHSCDHS',
  columns: columns(10, { liesOn: descendsInSuit, runLimit: singleMovesCarry }),
  side: [stock(), waste(1), ...foundations('CCDDHHSS')],
  dealOrder: inRows([4, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
  isSafeHome,
  offersFinish: (rules, position) =>
    cardsInReserve(rules, position) === 0 && isAllRuns(rules, position, descendsInSuit),
});

/** Both cards of the rank below are home, so neither needs it, and its twin still has a place. */
function isSafeHome(rules: Rules, position: Position, { from }: Move): boolean {
  const card = topOf(position, from) as Card;
  return rankHome(rules, position, suitOf(card)) >= rankOf(card) - 1;
}
