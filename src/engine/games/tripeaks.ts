import { ACE, KING } from '../cards.ts';
import { clearingGame } from '../clearing/game.ts';
import { neighbourWaste } from '../clearing/neighbours.ts';
import { places, row } from '../clearing/places.ts';
import { stock } from '../pile-specs.ts';
import type { Rules } from '../rules.ts';

const PEAKS = places([[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], row(0.5, 9), row(0, 10)]);

export const tripeaks: Rules = clearingGame({
  id: 'tripeaks',
  layout: PEAKS,
  side: [stock(), neighbourWaste([1, KING - ACE])],
  dealOrder: PEAKS.map((_, place) => place),
  dealtDown: PEAKS.map(({ coveredBy }) => (coveredBy.length > 0 ? 1 : 0)),
  startsWaste: true,
});
