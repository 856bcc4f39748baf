import { descendsInSuit } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import { cardsIn, isEmpty, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Style } from '../building/style.ts';
import { disorder } from './disorder.ts';

/** Room is worth its logarithm, since the last empty column matters most. */
const WORTH = { cardHome: 4, room: 25 };
const COST = { cardInWaste: 8, misfit: 6, overLower: 2, lowBase: 0.3 };

export const fortythieves: Style = { effort: 150, moveCost: 1, score };

function score(rules: Rules, position: Position): number {
  let total = WORTH.cardHome * cardsHome(rules, position);
  total -= COST.cardInWaste * sizeOf(position, rules.waste);
  let room = 0;
  for (const column of rules.columns) {
    if (isEmpty(position, column)) room++;
    total -= disorder(cardsIn(position, column), descendsInSuit, COST);
  }
  return total + WORTH.room * Math.log1p(room);
}
