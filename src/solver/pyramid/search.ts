import { type Card, KING, rankOf } from '../../engine/cards.ts';
import { refuseLift } from '../../engine/moves.ts';
import type { Play } from '../../engine/notation.ts';
import { specOf } from '../../engine/pile-specs.ts';
import { cardsIn, findCard, type Position, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { searchClearing } from '../clearing/search.ts';
import { LineWriter } from '../line-writer.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Solution } from '../search.ts';
import { talonOf } from '../talon.ts';
import { Board, type Layout, type Spot, type Step, spotsOf, TALON } from './board.ts';

const needsPartner = (card: Card): boolean => rankOf(card) !== KING;

export function solvePyramid(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const layout: Layout = {
    places: rules.places.map((place) => topOf(position, place)),
    coveredBy: rules.places.map((place) =>
      specOf(rules, place).coveredBy.reduce((bits, cover) => bits | (1 << cover), 0),
    ),
    talon: talonOf(rules, position).filter(needsPartner),
    wasteSize: cardsIn(position, rules.waste).filter(needsPartner).length,
    turnOversLeft: rules.turnOverLimit - position.turnOvers,
  };
  const outcome = searchClearing(new Board(layout), budget);
  return budget.conclude(outcome, (steps) => spellOut(rules, position, layout, steps));
}

/** Adds the turns of the stock, and takes the kings that show on the way. */
function spellOut(rules: Rules, start: Position, layout: Layout, steps: readonly Step[]): Play[] {
  const line = new LineWriter(rules, start);
  const cardAt = (spot: Spot): Card =>
    (spot < TALON ? layout.places[spot] : layout.talon[spot - TALON]) as Card;
  const isFree = (card: Card): boolean =>
    !refuseLift(rules, line.position, findCard(line.position, card));

  for (const step of steps) {
    const take = spotsOf(step).map(cardAt);
    while (!take.every(isFree)) {
      const king = [rules.waste, rules.stock]
        .map((pile) => topOf(line.position, pile))
        .find((card) => card !== undefined && !needsPartner(card));
      line.add(king === undefined ? 'stock' : { take: [king] });
    }
    line.add({ take });
  }
  return line.plays;
}
