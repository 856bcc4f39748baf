import { buildingGame } from '../building/game.ts';
import { SHORT_COUNTS } from '../building/notation.ts';
import { columns, foundations, waste } from '../building/piles.ts';
import { alternates } from '../cards.ts';
import { inRows } from '../deal.ts';
import type { GameId } from '../games.ts';
import { stock } from '../pile-specs.ts';
import type { Rules } from '../rules.ts';
import { cardsInReserve } from '../stock.ts';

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
  });
}
