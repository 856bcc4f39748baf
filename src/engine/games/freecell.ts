import { buildingGame, isAllRuns } from '../building/game.ts';
import { SHORT_COUNTS } from '../building/notation.ts';
import { cells, columns, foundations, singleMovesCarry } from '../building/piles.ts';
import { alternates } from '../cards.ts';
import { inRows } from '../deal.ts';
import type { Rules } from '../rules.ts';

export const freecell: Rules = buildingGame({
  id: 'freecell',
  suits: 'CDHS',
  columns: columns(8, { liesOn: alternates, runLimit: singleMovesCarry }),
  side: [...cells('abcd'), ...foundations('CDHS')],
  dealOrder: inRows([7, 7, 7, 7, 6, 6, 6, 6]),
  mostCounted: SHORT_COUNTS,
  offersFinish: (rules, position) => isAllRuns(rules, position, alternates),
});
