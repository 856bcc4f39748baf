import type { Card } from '../../engine/cards.ts';
import type { Play } from '../../engine/notation.ts';
import { specOf } from '../../engine/pile-specs.ts';
import { cardsIn, isEmpty, type Position, sizeOf, topOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { searchClearing } from '../clearing/search.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Solution } from '../search.ts';
import { talonOf } from '../talon.ts';
import { Board, type Layout, type Spot, type Step, spotOf, timeOf } from './board.ts';

/** The layout's key has a digit for the height of each column. */
const BITS_A_COLUMN = 3;

export function solveGolf(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const spots: Spot[] = [];
  for (const column of rules.columns) {
    for (const [depth, card] of cardsIn(position, column).entries()) {
      const covers = depth > 0 ? [spots.length - 1] : [];
      spots.push({ card, covers, key: 1 << (BITS_A_COLUMN * column) });
    }
  }
  return solveLayout({ spots, talon: talonInPlay(rules, position), wraps: false }, budget);
}

export function solveTriPeaks(rules: Rules, position: Position, budget: NodeBudget): Solution {
  const places = rules.places.filter((place) => !isEmpty(position, place));
  const spots = places.map((place) => ({
    card: topOf(position, place) as Card,
    covers: places.flatMap((other, spot) =>
      specOf(rules, other).coveredBy.includes(place) ? [spot] : [],
    ),
    key: 1 << place,
  }));
  return solveLayout({ spots, talon: talonInPlay(rules, position), wraps: true }, budget);
}

/** What is buried in the waste never comes back. */
function talonInPlay(rules: Rules, position: Position): Card[] {
  return talonOf(rules, position).slice(sizeOf(position, rules.waste) - 1);
}

function solveLayout(layout: Layout, budget: NodeBudget): Solution {
  const outcome = searchClearing(new Board(layout), budget);
  return budget.conclude(outcome, (steps) => spellOut(layout.spots, steps));
}

function spellOut(spots: readonly Spot[], steps: readonly Step[]): Play[] {
  const plays: Play[] = [];
  let time = 0;
  for (const step of steps) {
    for (; time < timeOf(step); time++) plays.push('stock');
    plays.push({ take: [(spots[spotOf(step)] as Spot).card] });
  }
  return plays;
}
