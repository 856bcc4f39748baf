import { buildingGame, isAllRuns } from '../building/game.ts';
import { columns, foundations } from '../building/piles.ts';
import { alternates, type Card, isRedSuit, rankOf, SUITS, suitOf } from '../cards.ts';
import { inRows } from '../deal.ts';
import { rankHome } from '../home.ts';
import type { Move } from '../notation.ts';
import { type Position, topOf } from '../position.ts';
import type { Rules } from '../rules.ts';

export const yukon: Rules = buildingGame({
  id: 'yukon',
  suits: 'CDHS',
  columns: columns(7, { liesOn: alternates, travelsWith: () => true, kingsOnly: true }),
  side: foundations('CDHS', { takesBack: true }),
  dealOrder: [...inRows([1, 2, 3, 4, 5, 6, 7]), ...inRows([0, 4, 4, 4, 4, 4, 4])],
  dealtDown: [0, 1, 2, 3, 4, 5, 6],
  isSafeHome,
  offersFinish: (rules, position) => isAllRuns(rules, position, alternates),
});

/** Even an ace may need a two, to carry off what lies on it, so all that could build on it is home. */
function isSafeHome(rules: Rules, position: Position, { from }: Move): boolean {
  const card = topOf(position, from) as Card;
  return [...SUITS].every((_, suit) => {
    const below = isRedSuit(suit) === isRedSuit(suitOf(card)) ? 2 : 1;
    return rankHome(rules, position, suit) >= rankOf(card) - below;
  });
}
