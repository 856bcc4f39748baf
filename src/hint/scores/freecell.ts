import { alternates, type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import { cardsIn, countCards, type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Style } from '../building/style.ts';
import { disorder } from './disorder.ts';
import { unevenness } from './home.ts';

/** Room is worth its logarithm, since the last free cell matters most. */
const WORTH = { cardHome: 6, room: 250 };
const CELLS_IN_A_COLUMN = 1.3;
const COST = {
  misfit: 11,
  overLower: 8,
  lowBase: 0.5,
  uneven: 0.2,
  /** Each card above one that could go home next. */
  overNext: 10,
};

export const freecell: Style = { effort: 2_000, moveCost: 1, score };

function score(rules: Rules, position: Position): number {
  const homes = rules.foundations.map((pile) => sizeOf(position, pile));
  let total =
    WORTH.cardHome * cardsHome(rules, position) - COST.uneven * unevenness(rules, position);
  let room = rules.cells.length - countCards(position, rules.cells);
  for (const column of rules.columns) {
    const cards = cardsIn(position, column);
    if (cards.length === 0) room += CELLS_IN_A_COLUMN;
    total -= disorder(cards, alternates, COST);
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index] as Card;
      const isNext = homes[suitOf(card)] === rankOf(card) - 1;
      if (isNext) total -= COST.overNext * (cards.length - 1 - index);
    }
  }
  return total + WORTH.room * Math.log1p(room);
}
