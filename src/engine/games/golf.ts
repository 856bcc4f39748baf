import { clearingGame } from '../clearing/game.ts';
import { neighbourWaste } from '../clearing/neighbours.ts';
import { inRows } from '../deal.ts';
import { declarePile, givesTop, stock } from '../pile-specs.ts';
import type { Rules } from '../rules.ts';

const HEIGHTS = [5, 5, 5, 5, 5, 5, 5];

export const golf: Rules = clearingGame({
  id: 'golf',
  layout: HEIGHTS.map((_, column) =>
    declarePile('column', `${column}`, {
      seat: { area: 'columns' },
      gives: givesTop,
      whyNoMore: 'covered',
    }),
  ),
  side: [stock(), neighbourWaste([1])],
  dealOrder: inRows(HEIGHTS),
  startsWaste: true,
});
