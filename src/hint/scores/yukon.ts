import { alternates, type Card, KING, rankOf } from '../../engine/cards.ts';
import { cardsHome } from '../../engine/home.ts';
import { cardsIn, downIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Style } from '../building/style.ts';
import { unevenness } from './home.ts';

const WORTH = { cardHome: 4, columnForKing: 8 };
const COST = {
  faceDown: 20,
  /** By the square of a column's face-down cards, so the deepest is dug first. */
  depth: 1,
  uneven: 1,
  /** A card on one that it does not fit. */
  misfit: 4,
  misfitOverFaceDown: 5,
};

export const yukon: Style = { effort: 300, moveCost: 1, score };

function score(rules: Rules, position: Position): number {
  let total =
    WORTH.cardHome * cardsHome(rules, position) - COST.uneven * unevenness(rules, position);
  for (const column of rules.columns) {
    const cards = cardsIn(position, column);
    const down = downIn(position, column);
    total -= COST.faceDown * down + COST.depth * down ** 2;
    if (cards.length === 0 || rankOf(cards[0] as Card) === KING) total += WORTH.columnForKing;
    for (let index = down + 1; index < cards.length; index++) {
      if (alternates(cards[index] as Card, cards[index - 1] as Card)) continue;
      total -= down > 0 ? COST.misfitOverFaceDown : COST.misfit;
    }
  }
  return total;
}
